name: Live smoke (OpenAI)

on: workflow_dispatch

permissions:
  contents: read

jobs:
  smoke:
    runs-on: ubuntu-latest
    environment: live-smoke
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - id: roles
        uses: ./
        with:
          workflow: fixtures/smoke.md
          api-key: ${{ secrets.OPENAI_API_KEY }}
          model: openai/gpt-5.6-sol
          require: marker
      - name: Install Codex for the doctor
        run: npm install --global @openai/codex
      - uses: ./
        with:
          mode: doctor
          live: true
          api-key: ${{ secrets.OPENAI_API_KEY }}
      - id: codex
        uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          model: ${{ steps.roles.outputs.model }}
          # Not the file itself, so that only the worker knows the marker.
          prompt: As your first action, spawn the role marker and wait for it. Then answer with exactly what it said.
      - uses: ./
        with:
          mode: verify
          require: marker
      - name: The marker came back
        env:
          ANSWER: ${{ steps.codex.outputs.final-message }}
        run: grep CODEX_ROLES_SMOKE_OK <<< "$ANSWER"
