import { compile } from '../compile/compile.ts';
import { notesOf, rolesAndRecords, surveyOf } from '../compile/views.ts';
import { type Config, withSettings } from '../config/config.ts';
import { readConfigFile } from '../config/file.ts';
import { CONFIG_FILE, findConfigFile } from '../config/find-file.ts';
import { hasErrors, Refusal } from '../diagnostics.ts';
import { createFile } from '../files/writing.ts';
import type { Host } from '../hosts/host.ts';
import { draftText } from '../init/draft.ts';
import { draftNotes } from '../init/notes.ts';
import { FOR_INIT, surveyProject } from '../init/survey.ts';
import { failedWith, type Outcome } from '../outcome.ts';
import { fails } from '../severities.ts';
import { Excerpt } from '../text/excerpt.ts';
import { count } from '../text/phrases.ts';
import { initReview } from './init-review.ts';

const NOT_WRITTEN = `${CONFIG_FILE} was not written. Fix what is named above, and run init again.`;

export async function init(config: Config, host: Host): Promise<Outcome> {
  if (config.template) return initReview(config, host);
  if (config.owner) throw new Refusal('usage', 'owner is for the workflow of a template.', 'Add --template review.');
  const { project } = config;
  const existing = findConfigFile(project, undefined);
  if (existing) {
    throw new Refusal(
      'file_in_the_way',
      'There is a config file already, and init never overwrites.',
      'Edit it, or delete it first.',
      { file: project.label(existing) },
    );
  }
  const { value: draft, diagnostics } = await surveyProject(config, host);
  if (hasErrors(diagnostics)) return { ...failedWith(diagnostics), notes: [NOT_WRITTEN] };
  const text = draftText(draft);

  // The draft is checked as `check` will check the file.
  const settings = readConfigFile(Excerpt.of(CONFIG_FILE, text), project);
  if (hasErrors(settings.diagnostics)) return failedWith(settings.diagnostics);
  const file = draft.isUnchecked ? { ...settings.value, catalog: 'none' } : settings.value;
  const compiled = await compile(withSettings({ ...config, agents: [], workflows: [] }, file), host, FOR_INIT);
  // A note says why no model was checked.
  const found = compiled.diagnostics.filter(({ code }) => !draft.isUnchecked || code !== 'catalog_skipped');
  const outcome = { ...rolesAndRecords(compiled), survey: surveyOf(compiled), diagnostics: found };
  if (fails(outcome.diagnostics, config.severities)) return { ...outcome, done: '', notes: [NOT_WRITTEN] };

  createFile(project.resolve(CONFIG_FILE), text);
  return {
    ...outcome,
    done: `wrote ${CONFIG_FILE} for ${count(outcome.roles.length, 'agent')}`,
    notes: [...notesOf(compiled), ...draftNotes(draft, config)],
    next: draft.isUnchecked ? 'codex-roles check --catalog none' : 'codex-roles check',
  };
}
