name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2
      - name: Allow the namespaces without which the tests of the hard stop and on the real runner are skipped
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
      - id: roles
        uses: ./
        with:
          workflow: fixtures/review.md
          catalog: fixtures/catalogs/openai.json
          policy-file: fixtures/policy.yml
          # No Codex runs in this job.
          verify: "off"
      - name: The roles are in the exported home
        env:
          ROLES: ${{ steps.roles.outputs.roles }}
        run: |
          test "$ROLES" = '["reviewer","triager","writer"]'
          grep 'model = "gpt-5-mini-2025-08-07"' "$CODEX_HOME/agents/triager.toml"
