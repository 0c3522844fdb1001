package: schedule==1.2.2
sha256: 15fe9c75fe5fd9b9627f3f19cc0ef1420508f9f9a46f45cd0769ef75ede5f0b7
framework: unittest
tasks:
  skipped-job:
    request: fix run_all() skipping the job that follows one that cancels itself
    file: schedule/__init__.py
    line: 118
    right: "[:]"
    wrong: ""
  next-run-tag:
    request: fix next_run("tag") giving the time of a job that doesn't have that tag
    file: schedule/__init__.py
    line: 193
    right: jobs_filtered
    wrong: self.jobs
  tags:
    request: fix get_jobs("x") and clear("x") not finding jobs that I tagged with .tag("x")
    file: schedule/__init__.py
    line: 468
    right: update
    wrong: add
