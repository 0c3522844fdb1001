# As comments.yml, but as your own GitHub App: checks on its pull requests start without approval.
# Install an App that has the permissions below, and store its id and private key.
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
      queue: max
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: app
        uses: actions/create-github-app-token@v3
        with:
          app-id: ${{ vars.GEMPILOT_APP_ID }}
          private-key: ${{ secrets.GEMPILOT_APP_KEY }}
          permission-contents: write
          permission-issues: write
          permission-pull-requests: write
          permission-actions: read
          permission-checks: read
          permission-statuses: read
      - id: gempilot
        uses: _owner/gempilot@v1
        with:
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }}
          github-token: ${{ steps.app.outputs.token }}
          sign-commits: true
      - if: always() && steps.gempilot.outputs.patch-path
        uses: actions/upload-artifact@v7
        with:
          name: gempilot-patch
          path: ${{ steps.gempilot.outputs.patch-path }}
