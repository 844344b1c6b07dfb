// All that the doctor checks once it has a Codex and a staging.
import { namesMainModel, providerOf, readSetUp, unusableProvider } from '../codex/rehearsal-layers.ts';
import { withConfig } from '../codex/rehearsal-settings.ts';
import type { Config } from '../config/config.ts';
import type { Host } from '../hosts/host.ts';
import { quote } from '../text/phrases.ts';
import { redactor } from '../text/redact.ts';
import { type Checked, checked, fault, redacted, together } from './checkpoint.ts';
import type { InstalledCodex } from './installed-codex.ts';
import { limitsCheck } from './limits-check.ts';
import { modelChecks } from './model-checks.ts';
import { RUNS, rehearse } from './rehearse.ts';
import type { Subject } from './subject.ts';

export async function examine(config: Config, host: Host, codex: InstalledCodex, subject: Subject): Promise<Checked> {
  const { home, roles, hook, sources, wasStaged, mainModel: declared } = subject;
  const { directory } = config.project;
  const { variables } = config.environment;
  const [team] = sources.teams;
  const hostConfig = host.codexConfig(team?.workflow, team?.file ?? '').value;
  const command = hostConfig ? withConfig(codex.command, hostConfig.values) : codex.command;
  const setUp = readSetUp(command, home.given, directory);
  const hideProviders = redactor({}, providerOf(setUp, variables)?.secrets);
  const redact = (text: string) => hideProviders(config.redact(text));

  // The rehearsal has a provider of its own, so Codex would not say this. A host that starts Codex defines more.
  const unusable = host.startsCodex || command.usesOss ? undefined : unusableProvider(setUp);
  if (unusable) {
    const problem = `Codex cannot use the model_provider of ${quote(unusable.file, 1000)}: ${unusable.whyUnknown}.`;
    return checked(RUNS, [fault('rehearsal_failed', problem, 'Define that provider, or name another.')]);
  }

  const rehearsal = await rehearse({
    version: codex.version,
    setUp,
    home: home.path,
    directory,
    variables: { ...variables, ...subject.variables },
    roles,
    hook,
    model: declared,
    redact,
  });
  const { mainModel } = rehearsal;
  if (mainModel === undefined) return redacted(rehearsal, redact);
  const isCertain = config.command !== undefined || declared !== undefined || namesMainModel(setUp);
  const limits = limitsCheck(subject.policy, command, { model: mainModel, isCertain });
  const models = await modelChecks(config, host, { mainModel, roles, setUp, sources, wasStaged, declared, redact });
  return redacted(together(rehearsal, limits, models), redact);
}
