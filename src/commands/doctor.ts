import { readSources } from '../compile/sources.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, hasErrors, unlessRefused } from '../diagnostics.ts';
import { type Checked, redacted, together } from '../doctor/checkpoint.ts';
import { examine } from '../doctor/examine.ts';
import { flagsCheck } from '../doctor/flags-check.ts';
import { findCodex } from '../doctor/installed-codex.ts';
import { undoneOnInterrupt } from '../doctor/interrupt.ts';
import { type Prepared, prepare, type Subject } from '../doctor/subject.ts';
import type { Host } from '../hosts/host.ts';
import { type Outcome, outcomeOf } from '../outcome.ts';
import { count } from '../text/phrases.ts';

export async function doctor(config: Config, host: Host): Promise<Outcome> {
  const found = await findCodex(commandOf(config, host), config.project.directory, config.environment.variables);
  const { codex } = found;
  const installed = codex ? together(found, await flagsCheck(config)) : found;
  if (!codex || hasErrors(installed.diagnostics)) return withChecklist(outcomeOf(''), config, installed);

  // Watched from before the staging, so that no signal falls between the two.
  let prepared: Prepared | undefined;
  const clean = () => prepared?.subject?.clean?.() ?? [];
  return undoneOnInterrupt(clean, async () => {
    prepared = await prepare(config, host);
    const { outcome, check, subject } = prepared;
    if (!subject) return withChecklist(outcome, config, installed, check);

    let examined: Checked;
    let leftovers: Diagnostic[] = [];
    try {
      examined = await examine(config, host, codex, subject);
    } finally {
      leftovers = clean();
    }
    const done = `Codex ${codex.version} rehearsed ${count(subject.roles.length, 'role')}`;
    const diagnostics = [...outcome.diagnostics, ...leftovers];
    const next = nextStep(config, subject);
    return withChecklist({ ...outcome, done, diagnostics, next }, config, installed, check, examined);
  });
}

/** After a doctor with flags, no command without them would do the same. */
function nextStep({ agents, workflows, command }: Config, { wasStaged }: Subject): string | undefined {
  if (command || agents.length + workflows.length > 0) return undefined;
  return wasStaged ? 'codex exec "<your task>" && codex-roles verify' : 'codex-roles stage -- codex exec "<your task>"';
}

function commandOf(config: Config, host: Host): string[] {
  if (config.command) return config.command;
  const sources = host.startsCodex ? unlessRefused(() => readSources(config, host).value) : undefined;
  return ['codex', ...host.codexFlags(sources?.teams[0]?.workflow)];
}

function withChecklist(outcome: Outcome, { redact }: Config, ...checks: Checked[]): Outcome {
  const { value: checklist, diagnostics } = redacted(together(...checks), redact);
  return { ...outcome, checklist, diagnostics: [...outcome.diagnostics, ...diagnostics] };
}
