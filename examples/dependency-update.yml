# Updates dependencies each week, and mends what the update breaks.
name: GemPilot dependencies

on:
  schedule:
    - cron: "17 4 * * 2"
  workflow_dispatch:

jobs:
  gempilot:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    concurrency:
      group: gempilot-dependencies
      queue: max
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - id: gempilot
        uses: _owner/gempilot@v1
        with:
          gemini-api-key: ${{ secrets.GEMINI_API_KEY }}
          task: Update the outdated packages in package.json, and adapt the code to them.
          # With the network, setup-command runs again after the edits, and the new lockfile is part of the change.
          sandbox: network
          setup-command: npm install
          test-command: npm test
      - if: always() && steps.gempilot.outputs.patch-path
        uses: actions/upload-artifact@v7
        with:
          name: gempilot-patch
          path: ${{ steps.gempilot.outputs.patch-path }}
