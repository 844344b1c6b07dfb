import { providerNamed } from '../models/provider.ts';
import type { Config, Settings } from './config.ts';

export const providerFields = (name: string | undefined): Pick<Config, 'provider' | 'asksCodex'> => ({
  provider: name === 'codex' ? 'openai' : providerNamed(name),
  asksCodex: name === 'codex',
});

const unlessEmpty = (given: string[], otherwise: string[] = []): string[] => (given.length > 0 ? given : otherwise);

/** Fills in what the inputs leave open. */
export const withSettings = (inputs: Config, file: Settings): Config => ({
  ...inputs,
  ...(inputs.provider ? {} : providerFields(file.provider)),
  file,
  catalog: { ...inputs.catalog, location: inputs.catalog.location ?? file.catalog },
  model: inputs.model ?? file.model,
  require: unlessEmpty(inputs.require, file.require),
  severities: {
    failOn: unlessEmpty(inputs.severities.failOn, file.failOn),
    ignore: unlessEmpty(inputs.severities.ignore, file.ignore),
  },
});
