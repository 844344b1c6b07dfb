// Settings that are written in a place where they would have no effect, and where each belongs.
import type { Code } from '../codes.ts';
import { type Diagnostic, error, unlessRefused } from '../diagnostics.ts';
import policySchema from '../policy/policy.schema.ts';
import { quote } from '../text/phrases.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { inInput, parseYamlInput } from '../text/yaml-input.ts';
import { asMapping } from '../values.ts';
import json from './config.schema.json' with { type: 'json' };
import { INPUT_NAMES } from './inputs.ts';

const FOR_INPUTS_ONLY = /key|token|secret|header|command|home|url/i;
const ABOVE_THE_FILE = ['rules-from', 'org-policy', 'base'];
const OTHER_INPUTS = ['hook', 'verify', 'live', 'sarif', 'memory', 'transcript', 'mode', 'working-directory'];

/** Undefined for a key of the config file, and for an unknown one, which the schema refuses. */
export function whyKeyIsRefused(key: string): string | undefined {
  if (ABOVE_THE_FILE.includes(key)) return 'A pull request can change this file. Give it as an input or a flag.';
  if (key === 'policy-file') return 'Write the policy under "policy", or give the file as an input.';
  if (OTHER_INPUTS.includes(key)) return 'Give it as an input or a flag.';
  if (Object.hasOwn(policySchema.properties, key) && key !== 'require') return 'It belongs under "policy".';
  if (key in json.properties || !FOR_INPUTS_ONLY.test(key) || key.startsWith('max-')) return undefined;
  return 'A pull request can change this file, so it can name no URL, key, header, command or home. Give those as inputs or flags.';
}

/** An input of one word, such as "base", is a likely name for an alias. */
const SETTINGS: [owner: string, fix: string, keys: string[]][] = [
  ['a key of the config file', 'Unindent it.', Object.keys(json.properties)],
  ['a key of the policy', 'Move it under "policy".', Object.keys(policySchema.properties)],
  ['a rule for a role', 'Move it under its role in "policy".', Object.keys(policySchema.definitions.rules.properties)],
  ['an input', 'Give it beside "aliases", as an input or a flag.', INPUT_NAMES.filter((name) => name.includes('-'))],
];

/** A line that is indented too far would be taken for an alias, and its setting would be lost. */
export function settingsAsAliases({ value, placeOf }: YamlDocument, code: Code): Diagnostic[] {
  return Object.keys(asMapping(value)).flatMap((name) => {
    const key = name.toLowerCase().replaceAll('_', '-');
    const [owner, fix] = SETTINGS.find(([, , keys]) => keys.includes(key)) ?? [];
    return fix ? error(code, `${quote(name)} is ${owner}, but it is under "aliases".`, fix, placeOf(name)) : [];
  });
}

/** Its other mistakes are reported when the aliases are read. */
export function checkAliasesInput(text: string): Diagnostic[] {
  const document = unlessRefused(() => parseYamlInput(text, 'invalid_aliases'));
  if (!document) return [];
  return settingsAsAliases(document, 'invalid_aliases').map((each) => inInput('aliases', each));
}
