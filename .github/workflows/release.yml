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
      - name: The tag is the shipped version
        run: |
          shipped="v$(node dist/cli.cjs --version)"
          if [ "$TAG" != "$shipped" ]; then
            echo "::error::The tag is $TAG, but dist/ is $shipped. Raise the version, bundle, and release again."
            exit 1
          fi
      - name: Move the major tag
        run: |
          newest=$(git tag --list "${TAG%%.*}.*" --sort=version:refname | grep -v -e - | tail -n 1)
          if [ "$TAG" != "$newest" ]; then
            echo "::notice::$newest is newer than $TAG, so ${TAG%%.*} stays where it is."
            exit 0
          fi
          git tag --force "${TAG%%.*}" "$TAG^{commit}"
          git push --force origin "refs/tags/${TAG%%.*}"
