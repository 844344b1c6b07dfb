// What the user must still do to get a required review.
import { INSTALL_CODEX } from '../../codex/program.ts';
import type { Settings } from '../../config/config.ts';
import { asMapping } from '../../values.ts';
import { WORKFLOW_PATH } from './template.ts';

export interface Remaining {
  /** A config file that was kept and requires no review: its name, and the lines that it needs. */
  config?: { file: string; lines: string };
  /** The path of the template's workflow, if another was kept in its place. */
  workflow?: string;
  lacksOwner: boolean;
}

/** The roles that must read the changed files, and can fail the job. */
export function requiredReviewers({ policy }: Settings): string[] {
  const { defaults, roles } = asMapping(policy?.value);
  return Object.entries({ defaults, ...asMapping(roles) }).flatMap(([name, own]) => {
    const rules = { ...asMapping(defaults), ...asMapping(own) };
    return rules.covers && rules['fail-at'] ? name : [];
  });
}

const indented = (text: string): string => text.trimEnd().replace(/^(?=.)/gm, '     ');

export function stepsLeft({ config, workflow, lacksOwner }: Remaining): string[] {
  const steps = [
    config &&
      `${config.file} has no role with covers and fail-at, so it requires no review. Merge these keys into it:\n${indented(config.lines)}`,
    workflow && `${WORKFLOW_PATH} differs from the workflow that we recommend. Compare it with ${workflow}.`,
    lacksOwner && `In ${WORKFLOW_PATH}, replace each OWNER with the GitHub account that hosts codex-roles.`,
    'Store your OpenAI key as the Actions secret OPENAI_API_KEY. If you use Dependabot, store it as a Dependabot secret too.',
    'A pull request can edit the workflow and the rules, so give /.github/ and /codex-roles.yml an owner in CODEOWNERS.',
    'Open a pull request with these files, wait for its check "review" to pass, and merge it. Later ones are reviewed by the merged rules.',
    'In Settings > Rules > Rulesets, require the status check "review" on your default branch, and a review from code owners.',
  ].filter(Boolean);
  return [
    'What is left to do:',
    ...steps.map((step, index) => `${index + 1}. ${step}`),
    `To review a branch on this machine, install Codex (${INSTALL_CODEX}) and set CODEX_API_KEY to the same key.`,
  ];
}
