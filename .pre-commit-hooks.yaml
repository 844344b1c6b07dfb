# dist/ is committed, so the hook needs only Node 20 or later on the machine, and installs nothing.
- id: codex-roles
  name: codex-roles check
  description: Check the Markdown sub-agents, their models, the policy, the lock and the synced roles.
  entry: dist/cli.cjs check
  language: script
  # A deleted agent matters too, and pre-commit passes no deleted files.
  always_run: true
  pass_filenames: false
