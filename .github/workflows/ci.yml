name: CI

on:
  push:
    branches: [main]
  pull_request:

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    concurrency:
      group: ci-${{ github.ref }}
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
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Install pyenv, which the sandbox must work with
        run: |
          git clone --quiet --depth 1 https://github.com/pyenv/pyenv ~/.pyenv
          ~/.pyenv/bin/pyenv install 3.12
          ~/.pyenv/bin/pyenv global 3.12
          echo "$HOME/.pyenv/bin" >> "$GITHUB_PATH"
      - run: .ci/run
