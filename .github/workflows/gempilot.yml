# Runs this repository's own action on calculator/, by comment or label.
# The system tests run this file offline with act, which knows neither `queue: max` nor actions that it must download.
# For your own repository start from examples/comments.yml, which queues commands and uploads the patch.
name: GemPilot

on:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  issues:
    types: [labeled]

jobs:
  gempilot:
    # Other comments start no runner and join no queue. GemPilot itself checks for write access.
    if: contains(github.event.comment.body || github.event.review.body, '/gempilot') || github.event.label.name == 'gempilot'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    concurrency:
      group: gempilot-${{ github.event.issue.number || github.event.pull_request.number }}
    permissions:
      contents: write
      issues: write
      pull-requests: write
      actions: read # the logs of failing jobs
      checks: read # other services' failing checks
      statuses: read # the same, from CircleCI or Jenkins
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }}
          working-directory: calculator
          test-command: python3 tests.py
          model: gemini-3.8-flash, gemini-3.5-flash-lite, offline
