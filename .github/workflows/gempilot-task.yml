# Runs this repository's own action on calculator/, each week or on demand.
# For your own repository, start from examples/schedule.yml.
name: GemPilot task

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:
    inputs:
      task:
        description: What to do in calculator/, in place of the weekly task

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
        uses: ./
        with:
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }}
          task: ${{ inputs.task || 'Fix any bug that makes a test fail. If all tests pass, change nothing.' }}
          working-directory: calculator
          test-command: python3 tests.py
          model: gemini-3.8-flash, gemini-3.5-flash-lite, offline
      - if: always() && steps.gempilot.outputs.patch-path
        uses: actions/upload-artifact@v7
        with:
          name: gempilot-patch
          path: ${{ steps.gempilot.outputs.patch-path }}
