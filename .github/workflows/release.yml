name: Release

on:
  release:
    types: [released]

permissions:
  contents: write

jobs:
  major-tag:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - name: The tag is the shipped version, and the newest of its major version
        run: |
          test "$TAG" = "v$(node dist/cli.cjs --version)"
          test "$TAG" = "$(git tag --list "${TAG%%.*}.*" --sort=version:refname | grep -v -e - | tail -n 1)"
      - name: Move the major tag
        run: |
          git tag --force "${TAG%%.*}" "$TAG^{commit}"
          git push --force origin "refs/tags/${TAG%%.*}"
