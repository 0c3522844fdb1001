# Runs several tasks side by side. Each has its own branch and pull request.
name: GemPilot tasks

on:
  schedule:
    - cron: "17 4 * * 3"
  workflow_dispatch:

jobs:
  gempilot:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      max-parallel: 2 # The jobs share one key's quota.
      matrix:
        include:
          - name: tests
            task: Add tests for one public function that has none.
          - name: deprecations
            task: Replace the calls that give deprecation warnings when the tests run.
          - name: readme
            task: Correct any example in README.md that no longer matches the code.
    runs-on: ubuntu-latest
    timeout-minutes: 60
    concurrency:
      group: gempilot-task-${{ matrix.name }}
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
          task: ${{ matrix.task }}
          branch: gempilot/${{ matrix.name }}
      - if: always() && steps.gempilot.outputs.patch-path
        uses: actions/upload-artifact@v7
        with:
          name: gempilot-patch-${{ matrix.name }}
          path: ${{ steps.gempilot.outputs.patch-path }}
