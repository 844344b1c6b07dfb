// init --template review: the reviewer, the policy and the workflow of a required check.
import type { Config } from '../config/config.ts';
import { readConfigFile } from '../config/file.ts';
import { CONFIG_FILE, findConfigFile } from '../config/find-file.ts';
import { type Diagnostic, hasErrors, Refusal, take, unlessRefused } from '../diagnostics.ts';
import { createFile } from '../files/writing.ts';
import type { Host } from '../hosts/host.ts';
import { modelNotes } from '../init/notes.ts';
import { defaultBranch, ownerOf } from '../init/review/repository.ts';
import { existingReviewer } from '../init/review/reviewer.ts';
import { requiredReviewers, stepsLeft } from '../init/review/steps.ts';
import {
  configText,
  REVIEWER,
  templatePath,
  templateText,
  WORKFLOW_PATH,
  workflowText,
} from '../init/review/template.ts';
import { surveyProject } from '../init/survey.ts';
import { failedWith, type Outcome, outcomeOf } from '../outcome.ts';
import { fails } from '../severities.ts';
import { quote } from '../text/phrases.ts';

const NOT_WRITTEN = 'Nothing was written. Fix what is named above, and run init again.';

export async function initReview(config: Config, host: Host): Promise<Outcome> {
  const { project, environment } = config;
  if (project.directory !== project.root) {
    const problem = "The template is for a whole repository, and GitHub reads workflows only at the repository's root.";
    throw new Refusal('usage', problem, `Run this in ${quote(project.root, 1000)}.`);
  }
  const owner = ownerOf(project, config.owner);
  const diagnostics: Diagnostic[] = [];
  const configFile = findConfigFile(project);
  const settings = configFile
    ? take(diagnostics, readConfigFile(project.read(project.locate(configFile)), project))
    : {};
  const required = requiredReviewers(settings);
  const needsRules = required.length === 0;
  // A workflow may have the reviewer inline.
  const needsReviewer = needsRules || (required.includes(REVIEWER.name) && !settings.workflows);
  const sources = config.agents.length > 0 ? config.agents : (settings.agents ?? []);
  const reviewer = needsReviewer ? take(diagnostics, existingReviewer(project, sources)) : undefined;
  // Only the project's own reviewer can name a model that the provider lacks.
  const draft =
    reviewer && !configFile && !hasErrors(diagnostics)
      ? take(diagnostics, await surveyProject({ ...config, agents: [reviewer.place.file], workflows: [] }, host))
      : undefined;
  if (fails(diagnostics, config.severities)) return { ...failedWith(diagnostics), notes: [NOT_WRITTEN] };

  const rules = configText(environment, reviewer, draft?.aliases);
  const workflow = workflowText(environment, owner);
  const reviewerFile = { path: reviewer?.place.file ?? REVIEWER.path, text: templateText(environment, 'reviewer.md') };
  const rulesFile = { path: configFile ? project.label(configFile) : CONFIG_FILE, text: rules };
  const files = [...(needsReviewer ? [reviewerFile] : []), rulesFile, { path: WORKFLOW_PATH, text: workflow }];
  const kept = files.filter(({ path }) => project.has(project.resolve(path)));
  const written = files.filter((file) => !kept.includes(file));
  for (const { path, text } of written) createFile(project.resolve(path), text);

  const onDisk = unlessRefused(() => project.readText(project.locate(project.resolve(WORKFLOW_PATH))));
  const steps = stepsLeft({
    config: configFile && needsRules ? { file: rulesFile.path, lines: rules } : undefined,
    workflow: onDisk?.replaceAll('\r', '') === workflow ? undefined : templatePath(environment, 'review.yml'),
    lacksOwner: onDisk?.includes('OWNER/codex-roles@') ?? false,
  });
  const base = await defaultBranch({ directory: project.root, variables: environment.variables });
  const done = written.length > 0 ? `wrote ${written.map(({ path }) => path).join(', ')}` : 'wrote nothing';
  return {
    ...outcomeOf(done, diagnostics),
    notes: [
      ...kept.map(({ path }) => `${path} is there already, and was kept.`),
      ...(draft ? modelNotes(draft) : []),
      ...steps,
    ],
    next: `codex-roles run --base ${base}`,
  };
}
