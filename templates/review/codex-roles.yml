# The rules of the review. Once they are merged, a pull request is reviewed by its base's copy, and cannot loosen them.
agents:
  - .github/agents/reviewer.md

# On a laptop, ask Codex which models are live. The workflow uses OpenAI's list.
provider: codex

policy:
  max-cost: 5 # US dollars for one run. Past it, the review is stopped and fails.
  max-seconds: 900 # Keep it below timeout-minutes in the workflow.
  dismiss: others # A writer who is not the author can dismiss a false finding. If you work alone, write "writers".
  roles:
    reviewer:
      fail-at: error # Warnings and notes are shown, and block nothing.
      covers: # Each changed line of these files must be reviewed.
        - "**"
        - "!**/*.{lock,lockfile}"
        - "!**/{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,packages.lock.json}"
        - "!**/{go.sum,go.work.sum,Package.resolved,.terraform.lock.hcl}"
