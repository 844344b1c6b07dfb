import { compile } from '../compile/compile.ts';
import { rolesAndRecords } from '../compile/views.ts';
import type { Config } from '../config/config.ts';
import type { Host } from '../hosts/host.ts';
import type { Outcome } from '../outcome.ts';

export async function lock(config: Config, host: Host): Promise<Outcome> {
  const compiled = await compile(config, host);
  return { done: 'resolved', ...rolesAndRecords(compiled), diagnostics: compiled.diagnostics };
}
