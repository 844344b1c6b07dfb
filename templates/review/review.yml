name: Review

# Require the check "review". Give that job no "if", not even for drafts: a skipped job counts as passed.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # A new base fires only "edited".
  merge_group:

concurrency:
  group: review-${{ github.event.number || github.ref }}
  # An edit of the title or the text waits for the running review, and then reuses its results.
  cancel-in-progress: ${{ github.event.action != 'edited' || github.event.changes.base != null }}

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 20 # Above max-seconds.
    permissions:
      contents: read
      pull-requests: read # For the comments that dismiss findings.
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false # The reviewer can read the disk.
      # The proxy below does not serve this list, and the step that runs Codex must not have the key.
      - name: List the live models
        env:
          KEY: ${{ secrets.OPENAI_API_KEY }}
        run: |
          : "${KEY:?The secret OPENAI_API_KEY is missing. Dependabot needs its own copy, and a fork gets none.}"
          curl -fsS --retry 3 -H "Authorization: Bearer $KEY" -o "$RUNNER_TEMP/models.json" https://api.openai.com/v1/models
      # With no prompt, it only installs Codex and keeps the key in a proxy.
      - uses: openai/codex-action@v1.11
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          codex-version: 0.177.3
          allow-bot-users: dependabot[bot],github-merge-queue[bot]
      # With the memory, a push pays only for what it changed, and running again clears no finding.
      - uses: actions/cache/restore@v4
        with:
          path: ${{ runner.temp }}/memory.json
          key: review-${{ github.event.number }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: review-${{ github.event.number }}-
      - id: review
        uses: OWNER/codex-roles@v2
        with:
          mode: run
          base: ${{ github.event.merge_group.base_sha || format('origin/{0}', github.base_ref) }}
          provider: openai
          catalog: ${{ runner.temp }}/models.json
          memory: ${{ runner.temp }}/memory.json
          github-token: ${{ github.token }}
      - uses: actions/cache/save@v4
        if: always() # Also when the review is red or cancelled.
        with:
          path: ${{ runner.temp }}/memory.json
          key: review-${{ github.event.number }}-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.review.outputs.report }}
        with:
          name: review
          path: ${{ steps.review.outputs.report }}
          overwrite: true
    outputs:
      report: ${{ steps.review.outputs.report }}

  # A job of its own, so that no agent is near a token that writes.
  comment:
    needs: review
    if: ${{ !cancelled() && needs.review.outputs.report }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: review
          path: review
      - uses: OWNER/codex-roles@v2
        with:
          mode: comment
          report: review
          github-token: ${{ github.token }}
