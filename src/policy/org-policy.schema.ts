// The JSON Schema of an organisation's policy: all keys of a policy, plus those that only an organisation can set.
import policy from './policy.schema.ts';
import { RULES } from './rules/list.ts';

export default {
  ...policy,
  title: "codex-roles organisation's policy",
  properties: Object.assign({}, policy.properties, ...RULES.map(({ orgKeys }) => orgKeys)),
};
