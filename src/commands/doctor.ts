import { compile } from '../compile/compile.ts';
import type { Config } from '../config/config.ts';
import { cleanHome } from '../home/remove.ts';
import type { Host } from '../hosts/host.ts';
import type { Outcome } from '../outcome.ts';
import { stagingOutcome } from '../staging/outcome.ts';
import { stageRoles } from '../staging/stage-roles.ts';

export async function doctor(config: Config, host: Host): Promise<Outcome> {
  const compiled = await compile(config, host);
  const { value: staging, diagnostics } = await stageRoles(config, host, compiled, { isTemporary: true });
  return stagingOutcome(compiled, staging, [...diagnostics, ...(staging ? cleanHome(staging, host) : [])]);
}
