name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci && npm run bundle
      - name: Check that dist/ is fresh
        run: |
          git status --short -- dist
          test -z "$(git status --porcelain -- dist)"

  # A job of its own, so that no dependency's code runs with a token that can write.
  tag:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - name: Move the major tag, unless a later version has it
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          newest="$(git tag --list "$major.*" --sort=-version:refname | grep -Em1 '^v[0-9]+\.[0-9]+\.[0-9]+$')"
          if [ "$newest" = "$GITHUB_REF_NAME" ]; then git push --force origin "HEAD:refs/tags/$major"; fi
