# Reviews each pull request, and each push to it, with tested suggestions.
name: GemPilot review

on:
  pull_request:
    types: [opened, reopened, ready_for_review, synchronize]

jobs:
  gempilot:
    # A fork's event has no secrets. For those, comment "/gempilot review" (comments.yml).
    if: github.event.pull_request.head.repo.full_name == github.repository && !github.event.pull_request.draft
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # No "queue: max" here: of several pushes that wait, only the last is worth a review.
    concurrency:
      group: gempilot-review-${{ github.event.pull_request.number }}
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: _owner/gempilot@v1
        with:
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }}
