# Publishing the release v1.2.3 moves the tag v1, which workflows name, if its dist/ is built from its source.
name: Release

on:
  release:
    types: [published]

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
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
      - run: npm run bundle
      - name: Check that dist/ is current
        run: |
          git add dist
          git diff --cached --stat --exit-code

  # A job of its own, so that no dependency's code runs beside a token that can write.
  tag:
    needs: check
    if: ${{ !github.event.release.prerelease }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency: release
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Move the major tag
        run: |
          version='^v[0-9]+\.[0-9]+\.[0-9]+$'
          if [[ ! $GITHUB_REF_NAME =~ $version ]]; then
            echo "::error::The release's tag must look like v1.2.3."
            exit 1
          fi
          major=${GITHUB_REF_NAME%%.*}
          newest=$(git tag --list "$major.*" --sort=version:refname | grep -E "$version" | tail -n 1)
          if [ "$newest" = "$GITHUB_REF_NAME" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          else
            echo "$major stays, since $newest is newer."
          fi
