// Settings that change a role only in some runs, and so are warnings.

import { join } from 'node:path';
import { type Diagnostic, unlessRefused, warning } from '../diagnostics.ts';
import { namesIn, readText } from '../files/read.ts';
import type { Role } from '../role.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import { asMapping, asText, isMapping } from '../values.ts';
import type { Config } from './shadowing.ts';
import { tryToml } from './toml.ts';

export function* possibleOverrides(roles: Role[], configs: Config[], home: string): Generator<Diagnostic> {
  const heirs = roles.filter(({ model }) => model === null).map(({ name }) => name);
  for (const { values, place } of configs) {
    const model = asText(asMapping(values.agents).default_subagent_model);
    if (!model || heirs.length === 0) continue;
    const message = `agents.default_subagent_model runs ${quoteAll(heirs)} on ${quote(model)}, and verify fails unless that is the parent's model. Remove the setting, or declare a model.`;
    yield warning('role_may_be_overridden', message, place);
  }

  const profiles = unlessRefused(() => namesIn(home))?.filter((name) => name.endsWith('.config.toml')) ?? [];
  for (const file of profiles.map((name) => join(home, name))) {
    const entries = asMapping(tryToml(unlessRefused(() => readText(file)) ?? '')?.agents);
    for (const { name, place } of roles.filter((role) => isMapping(entries[role.name]))) {
      const message = `The role ${quote(name)} is also defined by the profile ${quote(file, 1000)}, which wins when Codex runs with it. Remove or rename one of them.`;
      yield warning('role_may_be_overridden', message, place);
    }
  }
}
