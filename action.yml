name: codex-roles
description: Run Markdown agents as native Codex roles, enforce your policy with a hook, and verify what really ran.
branding:
  icon: shield
  color: green

inputs:
  mode:
    description: run, stage, check, doctor, verify, clean or comment. init, lock and sync write into the checkout.
    default: stage
  config:
    description: The config file, or none. Default is codex-roles.yml in working-directory, if there is one. An input overrides it.
  workflow:
    description: A Markdown file with inline agents. check takes many, and globs, one per line. In a gh-aw job it is found for you.
  agents:
    description: Files, folders or globs with one agent per file, one per line. A leading ! excludes. With no sources at all, the usual folders are searched.
  catalog:
    description: A file or URL with the live models, or none to skip the check. Default is the provider's own list, which needs api-key.
  api-key:
    description: The key for the catalog's URL. It is sent nowhere else.
  catalog-headers:
    description: 'Extra "Name: value" lines for the catalog request.'
  provider:
    description: openai, github (also copilot), or codex to ask Codex's own set-up. Default is the workflow's, else openai.
  model:
    description: The main model's selector, checked and recorded as the role main. Under run, a role with no model gets it. Default is the workflow's.
  aliases:
    description: Inline YAML, a map from alias to one entry or a list.
  require:
    description: Roles that must complete at least once, with commas or one per line. Adds to the policy's.
  policy-file:
    description: The policy, in YAML or JSON.
  org-policy:
    description: A file with the organisation's policy. It applies beside the repository's, which can tighten it and never loosen it.
  rules-from:
    description: base, checkout, or a git ref. Reads the agents, the config file, the lock and the policy from that commit, so that a pull request cannot change them. Default is base in a pull request's job whose base has covers or fail-at, except for check.
  base:
    description: The git ref that changed files are counted from, and that rules-from means by base. Default is the pull request's base.
  prices:
    description: Inline YAML, a map from model to its input, cached and output price, in dollars for a million tokens.
  fail-on:
    description: Codes of warnings that count as errors, with commas or one per line. warnings means all.
  ignore:
    description: Codes of warnings to hide, with commas or one per line.
  update:
    description: true has lock resolve every selector again.
  template:
    description: For init. review writes a reviewer, its policy and a workflow for pull requests.
  owner:
    description: For init. The GitHub account that hosts codex-roles, for the template's workflow.
  live:
    description: true has doctor also send one small request for each model to the real provider.
  hook:
    description: false installs no hook. verify then uses the rollouts alone.
    default: "true"
  verify:
    description: What errors after the run do. fail, warn, or off to skip verifying.
    default: fail
  sarif:
    description: A file to write the workers' findings to, as SARIF for code scanning.
  memory:
    description: For run. A file that keeps results and open findings from one push to the next.
  transcript:
    description: true adds each worker's task, last message and last commands to the report and the summary.
  report:
    description: For comment, the JSON report to post, or a folder that contains it.
  github-token:
    description: A token for GitHub's API. It reads the comments that dismiss findings, and comment posts with it. Codex never gets it.
  command:
    description: A command to run once staging has succeeded, split by quotes and without a shell. The run is then verified. For run and doctor, the Codex to start.
  codex-home:
    description: The Codex home. Default is gh-aw's in a gh-aw job, else $CODEX_HOME, else ~/.codex.
  working-directory:
    description: The project that Codex will run in. Relative paths start here.

outputs:
  resolutions:
    description: The model.resolution records, as JSON.
  roles:
    description: The names of the roles, as JSON.
  model:
    description: The resolved main model, or nothing when there is none.
  codex-home:
    description: The Codex home that was used.
  report:
    description: The path of a file with the JSON report. The post step updates it.
  tokens:
    description: The input and output tokens of the run, workers included, after run, verify or a command. Empty when unknown.
  cost:
    description: The estimated cost of that run in US dollars. Empty when unknown.
  answers:
    description: The answers of that run's workers, as a JSON map from role to its list of answers.
  answers-file:
    description: The path of a file with the same JSON. Scripts should read this, since a variable is limited to 128 KiB.

runs:
  using: node24
  main: dist/action.cjs
  post: dist/post.cjs
  post-if: always()
