// What the entries call. Whatever is thrown below ends here as a failed outcome.

import type { Config, Request } from '../config/config.ts';
import type { Mode } from '../config/inputs.ts';
import { readConfig } from '../config/read-config.ts';
import { diagnosticOf } from '../diagnostics.ts';
import type { Environment } from '../environment.ts';
import { detectHost } from '../hosts/detect.ts';
import type { Host } from '../hosts/host.ts';
import { failedWith, type Outcome, outcomeOf } from '../outcome.ts';
import { withSarifWritten } from '../report/sarif.ts';
import { type Finding, redactedFinding } from '../results.ts';
import { fails, withSeverities } from '../severities.ts';
import { redactedData } from '../text/redact.ts';
import { uniqueBy } from '../values.ts';
import type { Entry } from './stage.ts';

type Command = (config: Config, host: Host, entry: Entry) => Outcome | Promise<Outcome>;

/** Each is loaded on use, so that a mode pays nothing for the others. */
const COMMANDS: Record<Mode, () => Promise<Command>> = {
  init: async () => (await import('./init.ts')).init,
  check: async () => (await import('./check.ts')).check,
  lock: async () => (await import('./lock.ts')).lock,
  sync: async () => (await import('./sync.ts')).sync,
  run: async () => (await import('./run.ts')).run,
  stage: async () => (await import('./stage.ts')).stage,
  doctor: async () => (await import('./doctor.ts')).doctor,
  verify: async () => (await import('./verify.ts')).verify,
  clean: async () => (await import('./clean.ts')).clean,
  comment: async () => (await import('./comment.ts')).comment,
};

export const run = (request: Request, environment: Environment, entry: Entry): Promise<Outcome> =>
  runWith(request, environment, async (config, host) => {
    // An idle `stage` still runs its command.
    if (host.idleBecause && config.mode !== 'stage') return outcomeOf(host.idleBecause);
    const afterStaging: Entry['afterStaging'] = (outcome, ...rest) =>
      entry.afterStaging(presentable(outcome, config), ...rest);
    return (await COMMANDS[config.mode]())(config, host, { ...entry, afterStaging });
  });

export async function runWith(
  request: Request,
  environment: Environment,
  work: (config: Config, host: Host) => Promise<Outcome>,
): Promise<Outcome> {
  const failure = (thrown: unknown) => failedWith([diagnosticOf(thrown)]);
  try {
    const host = await detectHost(environment);
    // An idle job has no checkout to read rules from.
    const inputs = host.idleBecause ? { ...request.inputs, 'rules-from': '', 'org-policy': '' } : request.inputs;
    const { value: config, diagnostics } = await readConfig(
      { ...request, inputs, isIdle: Boolean(host.idleBecause) },
      environment,
    );
    if (fails(diagnostics, config.severities)) return presentable(failedWith(diagnostics), config);
    const outcome = await work(onHost(config, host), host).catch(failure);
    const whole = { ...outcome, diagnostics: [...diagnostics, ...outcome.diagnostics] };
    return withSarifWritten(presentable(whole, config));
  } catch (thrown) {
    return failure(thrown);
  }
}

/** Where Codex cannot be asked yet, `provider: codex` leaves the choice to the workflow. */
const onHost = (config: Config, host: Host): Config =>
  config.asksCodex && !host.canAskCodex ? { ...config, provider: undefined, asksCodex: false } : config;

/** These fields come from the user's own settings, and later steps act on them. No model can influence them. */
const SETTINGS = new Set<string>(['home', 'sarif', 'roles', 'resolutions', 'run'] satisfies (keyof Outcome)[]);

/** Removes duplicate diagnostics, applies the user's severities, and hides secrets. All our output is made from this. */
function presentable(outcome: Outcome, { severities, redact }: Config): Outcome {
  const distinct = uniqueBy(outcome.diagnostics, (each) => `${each.code} ${each.file} ${each.line} ${each.message}`);
  const whole = { ...outcome, diagnostics: withSeverities(distinct, severities) };
  const { findings, resolved, ...rest } = whole;
  const said = Object.entries(rest).filter(([key]) => !SETTINGS.has(key));
  const redacted = <Each extends Finding>(finding: Each) => redactedFinding(finding, redact);
  return {
    ...rest,
    ...Object.fromEntries(said.map(([key, value]) => [key, redactedData(value, redact)])),
    findings: findings?.map(redacted),
    resolved: resolved?.map(redacted),
  };
}
