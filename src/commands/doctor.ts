import { FOR_A_RUN } from '../compile/purpose.ts';
import { readSources } from '../compile/sources.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, hasErrors, unlessRefused } from '../diagnostics.ts';
import { type Checked, together } from '../doctor/checkpoint.ts';
import { examine } from '../doctor/examine.ts';
import { findCodex } from '../doctor/installed-codex.ts';
import { undoneOnInterrupt } from '../doctor/interrupt.ts';
import { type Prepared, prepare, type Subject } from '../doctor/subject.ts';
import type { Host } from '../hosts/host.ts';
import { failedWith, type Outcome } from '../outcome.ts';
import { count } from '../text/phrases.ts';
import { redactedData } from '../text/redact.ts';
import { RUN_AND_VERIFY } from './stage.ts';

export async function doctor(config: Config, host: Host): Promise<Outcome> {
  const { codex, ...installed } = await findCodex(config.command ?? hostsCommand(config, host), config);
  if (!codex || hasErrors(installed.diagnostics)) return withChecklist(failedWith([]), config, installed);

  // The signal handler is installed before staging, so that an interrupt cannot leave the staging behind.
  let prepared: Prepared | undefined;
  const clean = () => prepared?.clean?.() ?? [];
  return undoneOnInterrupt(clean, async () => {
    prepared = await prepare({ config, host, codex });
    const { outcome, check, subject } = prepared;
    if (!subject) return withChecklist(outcome, config, installed, check);

    let leftovers: Diagnostic[] = [];
    const { isRehearsed, ...examined } = await examine(subject).finally(() => {
      leftovers = clean();
    });
    const done = `Codex ${codex.version} rehearsed ${isRehearsed ? count(subject.roles.length, 'role') : 'nothing'}`;
    const diagnostics = [...outcome.diagnostics, ...leftovers];
    return withChecklist(
      { ...outcome, done, diagnostics, next: nextStep(subject) },
      subject,
      installed,
      check,
      examined,
    );
  });
}

/** No suggestion if doctor had flags, since a command without them would do something else. */
function nextStep({ config: { agents, workflows, command }, wasStaged, policy }: Subject): string | undefined {
  if (command || agents.length + workflows.length > 0) return undefined;
  if (policy.roles.some(({ covers }) => covers)) return 'codex-roles run --base <the branch to merge into>';
  if (policy.roles.some(({ forEach }) => forEach)) return 'codex-roles run';
  return wasStaged ? RUN_AND_VERIFY : 'codex-roles stage -- codex exec "<your task>"';
}

const hostsCommand = (config: Config, host: Host): string[] => [
  'codex',
  ...host.codexFlags(unlessRefused(() => readSources(config, host, FOR_A_RUN))?.value.teams[0]?.workflow),
];

function withChecklist(outcome: Outcome, { redact }: Pick<Config, 'redact'>, ...checks: Checked[]): Outcome {
  const { value, diagnostics } = together(...checks);
  return {
    ...outcome,
    checklist: redactedData(value, redact),
    diagnostics: [...outcome.diagnostics, ...redactedData(diagnostics, redact)],
  };
}
