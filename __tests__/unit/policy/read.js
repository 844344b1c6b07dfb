import { collect } from '../../../src/diagnostics.ts';
import { readPolicy } from '../../../src/policy/read-policy.ts';
import { parseYaml } from '../../../src/text/yaml.ts';

export const agent = (name, restrictions = []) => ({ name, restrictions, place: { file: `${name}.md`, line: 1 } });

const parse = (text, file) =>
  parseYaml(text, { code: 'invalid_policy', typed: true, placeOfLine: (line) => ({ file, line }) });

/** Reads a policy from its text, beside the organisation's in `org`. */
export function read(text, { org, require = [], hasHook = true, agents = [agent('a'), agent('b')] } = {}) {
  const parsed = collect(() => parse(text, 'policy.yml'));
  if (!parsed.value) return parsed;
  const orgDocument = org === undefined ? undefined : parse(org, 'org.yml');
  const { value, diagnostics } = readPolicy({ document: parsed.value, orgDocument, require, hasHook }, agents);
  return { ...value, diagnostics };
}
