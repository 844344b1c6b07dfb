// All that the doctor checks once it has a Codex and a staging.
import { providerOf, readSetUp } from '../codex/rehearsal-layers.ts';
import { withConfig } from '../codex/rehearsal-settings.ts';
import type { Config } from '../config/config.ts';
import type { Host } from '../hosts/host.ts';
import { redactor } from '../text/redact.ts';
import { type Checked, redacted, together } from './checkpoint.ts';
import type { InstalledCodex } from './installed-codex.ts';
import { modelChecks } from './model-checks.ts';
import { rehearse } from './rehearse.ts';
import type { Subject } from './subject.ts';

export async function examine(config: Config, host: Host, codex: InstalledCodex, subject: Subject): Promise<Checked> {
  const { home, roles, hook, sources, mainModel: declared } = subject;
  const { directory } = config.project;
  const { variables } = config.environment;
  const [team] = sources.teams;
  const hostConfig = host.codexConfig(team?.workflow, team?.file ?? '').value;
  const command = hostConfig ? withConfig(codex.command, hostConfig.values) : codex.command;
  const setUp = readSetUp(command, home.given, directory);
  const hideProviders = redactor({}, providerOf(setUp, variables)?.secrets);
  const redact = (text: string) => hideProviders(config.redact(text));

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
  // What is staged already is rehearsed without any request, unless the user asks for one.
  const hasCatalog = !subject.wasStaged || config.catalog.location !== undefined || config.asksCodex;
  const models = await modelChecks(config, host, { mainModel, roles, setUp, sources, hasCatalog, declared, redact });
  return redacted(together(rehearsal, models), redact);
}
