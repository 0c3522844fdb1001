# The sandbox on GitHub's own runners, as they come: nothing is installed and no setting is changed.
name: Sandbox

on:
  push:
    branches: [main]
  pull_request:
  # The runners' images change every week.
  schedule:
    - cron: "17 4 * * 1"

jobs:
  canaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            tests: __tests__/workspace/sandbox
          - os: ubuntu-26.04
            tests: __tests__/workspace/sandbox
          - os: macos-latest
            tests: __tests__/workspace/sandbox/canaries __tests__/workspace/sandbox/smoke
          - os: windows-latest
            tests: __tests__/workspace/sandbox/smoke
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    concurrency:
      group: sandbox-${{ matrix.os }}-${{ github.ref }}
      cancel-in-progress: ${{ github.event_name == 'pull_request' }}
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: npx vitest run --project quick ${{ matrix.tests }}
      - if: runner.os != 'Windows'
        run: node bench/sandbox.ts
