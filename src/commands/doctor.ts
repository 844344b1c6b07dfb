import { readSources } from '../compile/sources.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, unlessRefused } from '../diagnostics.ts';
import { type Checked, redacted, together } from '../doctor/checkpoint.ts';
import { examine } from '../doctor/examine.ts';
import { findCodex } from '../doctor/installed-codex.ts';
import { prepare } from '../doctor/subject.ts';
import type { Host } from '../hosts/host.ts';
import { type Outcome, outcomeOf } from '../outcome.ts';
import { count } from '../text/phrases.ts';

export async function doctor(config: Config, host: Host): Promise<Outcome> {
  const installed = await findCodex(commandOf(config, host), config.project.directory, config.environment.variables);
  if (!installed.codex) return withChecklist(outcomeOf(''), config, installed);

  const { outcome, check, subject } = await prepare(config, host);
  if (!subject) return withChecklist(outcome, config, installed, check);

  let examined: Checked;
  let leftovers: Diagnostic[] = [];
  try {
    examined = await examine(config, host, installed.codex, subject);
  } finally {
    leftovers = subject.clean?.() ?? [];
  }
  const done = `Codex ${installed.codex.version} rehearsed ${count(subject.roles.length, 'role')}`;
  const diagnostics = [...outcome.diagnostics, ...leftovers];
  return withChecklist({ ...outcome, done, diagnostics }, config, installed, check, examined);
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
