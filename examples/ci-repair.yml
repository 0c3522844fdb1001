# When the workflow named "CI" fails on a branch of this repository, reads its logs and repairs the branch.
name: GemPilot repair

on:
  workflow_run:
    workflows: [CI]
    types: [completed]

jobs:
  gempilot:
    if: >-
      (github.event.workflow_run.conclusion == 'failure' || github.event.workflow_run.conclusion == 'timed_out')
      && github.event.workflow_run.head_repository.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # On a pull request this is the queue of comments.yml, so the two never push at once.
    concurrency:
      group: gempilot-${{ github.event.workflow_run.pull_requests[0].number || github.event.workflow_run.head_branch }}
      queue: max
    permissions:
      contents: write
      pull-requests: write
      actions: read # the logs of failing jobs
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: gempilot
        uses: _owner/gempilot@v1
        with:
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }}
      - if: always() && steps.gempilot.outputs.patch-path
        uses: actions/upload-artifact@v7
        with:
          name: gempilot-patch
          path: ${{ steps.gempilot.outputs.patch-path }}
