# Runs this repository's own action on calculator/, each week or on demand.
# The system tests run this file offline with act, which knows neither `queue: max` nor actions that it must download.
# For your own repository start from examples/schedule.yml, which queues tasks and uploads the patch.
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
      group: gempilot-task-${{ inputs.task && github.run_id || 'weekly' }}
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }}
          task: ${{ inputs.task || 'Fix any bug that makes a test fail. If all tests pass, change nothing.' }}
          working-directory: calculator
          test-command: python3 tests.py
          model: gemini-3.8-flash, gemini-3.5-flash-lite, offline
