# Runs one task each week, or another on demand. While a task's pull request is open, no model is called for it.
name: GemPilot task

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:
    inputs:
      task:
        description: What to do, in place of the weekly task

jobs:
  gempilot:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    concurrency:
      group: gempilot-task
      queue: max
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: gempilot
        uses: _owner/gempilot@v1
        with:
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }}
          task: ${{ inputs.task || 'Add tests for one public function that has none.' }}
      - if: always() && steps.gempilot.outputs.patch-path
        uses: actions/upload-artifact@v7
        with:
          name: gempilot-patch
          path: ${{ steps.gempilot.outputs.patch-path }}
