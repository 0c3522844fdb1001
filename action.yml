name: GemPilot
description: Turns a comment, a label, a red build or a schedule into a pull request that it has tested, and reviews pull requests.
branding:
  icon: check-circle
  color: blue

inputs:
  gemini-api-key:
    description: Needed when `model` names a Gemini model. Without it, the GEMINI_API_KEY variable is used.
  github-token:
    description: The token for comments, pushes and pull requests. With an App's token, checks start without approval.
    default: ${{ github.token }}
  task:
    description: The task, for events that carry no command. It is a fix, unless it starts with another /gempilot command.
  working-directory:
    description: The only folder that the file tools reach and that may change. Tests run there.
    default: .
  test-command:
    description: The command that runs the tests. Detected when empty; `none` declares that there are no tests.
  check-command:
    description: Lint, types or format. Part of the gate, by exit status.
  setup-command:
    description: Installs dependencies, with network, on the revision to be changed.
  model:
    description: Models to try in order. Each is a Gemini id, `ollama:NAME`, `ollama` or `offline`.
    default: gemini-3.8-flash, gemini-3.5-flash-lite
  thinking:
    description: One of `low`, `medium` or `high`. Empty leaves it to the model.
  max-iterations:
    description: The most model turns.
    default: "50"
  max-cost:
    description: The most to spend, in estimated US dollars.
    default: "2"
  max-minutes:
    description: The time for the whole run, tests and report included.
    default: "50"
  sandbox:
    description: "`on`, `network` (the sandbox with the network allowed) or `off`."
    default: "on"
  pass-env:
    description: Names of variables that commands and tests may see.
  protected-paths:
    description: Globs that may not change, on top of `.github/workflows/**`.
  branch:
    description: The work branch of a new pull request. Derived from the issue or the task when empty.
  labels:
    description: Labels for a new pull request.
  sign-commits:
    description: Commit through the API, so that GitHub signs the commit.
    default: "false"
  allowed-bots:
    description: Bots that may give commands.

outputs:
  outcome:
    description: One of `pull-request`, `pushed`, `reviewed`, `answered`, `no-changes`, `skipped` or `failed`.
  verdict:
    description: One of `confirmed`, `passed`, `untested` or `failed`. Empty when nothing changed.
  summary:
    description: The answer or the account of the change, or why the run was skipped or failed.
  pull-request-number:
    description: The pull request that was opened, pushed to or reviewed, or that is still open.
  pull-request-url:
    description: The address of that pull request.
  branch:
    description: The branch that holds the change.
  patch-path:
    description: A file with the change, for `git apply`. It is written even when nothing is pushed.
  transcript-path:
    description: A JSON Lines file with every step of the run, secrets redacted.
  requests:
    description: The number of model requests.
  cost-usd:
    description: The estimated cost in US dollars.

runs:
  using: node24
  main: dist/index.js
  post: dist/index.js
