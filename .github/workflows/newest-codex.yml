name: Newest Codex

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - name: Put the newest release in the place of the pinned one
        run: |
          npm install --no-save codex-latest@npm:@openai/codex@latest
          grep '"version"' node_modules/codex-latest/package.json
      - name: Allow the namespaces without which the tests of the hard stop are skipped
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: CODEX_ROLES_MATRIX=all npm test
