import { compile } from '../compile/compile.ts';
import { notesOf, rolesAndRecords, surveyOf } from '../compile/views.ts';
import { type Config, withSettings } from '../config/config.ts';
import { readConfigFile } from '../config/file.ts';
import { CONFIG_FILE, findConfigFile } from '../config/find-file.ts';
import { hasErrors, Refusal } from '../diagnostics.ts';
import { createFile } from '../files/writing.ts';
import type { Host } from '../hosts/host.ts';
import { draftText } from '../init/draft.ts';
import { FOR_INIT, surveyProject } from '../init/survey.ts';
import { type Outcome, outcomeOf } from '../outcome.ts';
import { pricesToPaste } from '../prices/cost.ts';
import { fails } from '../severities.ts';
import { Excerpt } from '../text/excerpt.ts';
import { count } from '../text/phrases.ts';

const NOT_WRITTEN = `${CONFIG_FILE} was not written. Mend what is named above, and run init again.`;
const NO_PRICE =
  "These models, which may include Codex's default, have no price. That matters if one runs under max-cost.";
const NO_LIST =
  'It found no list of models, and wrote "catalog: none". With that line no model is checked, even in a job that has a key. To have them checked, install Codex, set OPENAI_API_KEY or give --catalog. Then delete the file, and run init again.';

export async function init(config: Config, host: Host): Promise<Outcome> {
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
  if (hasErrors(diagnostics)) return { ...outcomeOf('', diagnostics), notes: [NOT_WRITTEN] };
  const text = draftText(draft);

  // The draft is checked as `check` will check the file.
  const settings = readConfigFile(Excerpt.of(CONFIG_FILE, text), project);
  if (hasErrors(settings.diagnostics)) return outcomeOf('', settings.diagnostics);
  const compiled = await compile(
    withSettings({ ...config, agents: [], workflows: [] }, settings.value),
    host,
    FOR_INIT,
  );
  const outcome = { ...outcomeOf('', compiled.diagnostics), ...rolesAndRecords(compiled), survey: surveyOf(compiled) };
  if (fails(outcome.diagnostics, config.severities)) return { ...outcome, notes: [NOT_WRITTEN] };

  createFile(project.resolve(CONFIG_FILE), text);
  const notes = [
    ...notesOf(compiled),
    ...(draft.catalog === 'none' && !config.catalog.location ? [NO_LIST] : []),
    ...(draft.aliases.length > 0
      ? [`It gives ${count(draft.aliases.length, 'model name')} a stand-in. See that you agree.`]
      : []),
    ...(draft.unpriced.length > 0 ? [`${NO_PRICE} ${pricesToPaste(draft.unpriced)}`] : []),
    ...(draft.duplicates.length > 0
      ? [`It leaves out ${count(draft.duplicates.length, 'file')} whose agent name another file has.`]
      : []),
    ...(config.catalog.location && !draft.catalog
      ? ['It cannot name a URL, or a catalog outside the repository, so give that again each time.']
      : []),
  ];
  return {
    ...outcome,
    done: `wrote ${CONFIG_FILE} for ${count(outcome.roles.length, 'agent')}`,
    notes,
    next: 'codex-roles check',
  };
}
