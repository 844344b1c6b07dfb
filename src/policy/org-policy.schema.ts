// The JSON Schema of an organisation's policy: a policy's keys, and those of its own.
import policy from './policy.schema.ts';
import { RULES } from './rules/list.ts';

export default {
  ...policy,
  title: "codex-roles organisation's policy",
  properties: Object.assign({}, policy.properties, ...RULES.map(({ orgKeys }) => orgKeys)),
};
