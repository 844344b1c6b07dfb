// The JSON Schema of a policy, from the keys of the rules.
import { MAIN } from '../role.ts';
import type { Mapping } from '../values.ts';
import type { Rule } from './rule.ts';
import { RULES } from './rules/list.ts';

const gathered = (keysOf: (rule: Rule) => Mapping | undefined): Mapping => Object.assign({}, ...RULES.map(keysOf));

const closed = (properties: Mapping) => ({ type: ['object', 'null'], additionalProperties: false, properties });

const ROLE = { $ref: '#/definitions/rules' };

const mainKeys = ({ mainKeys = [], roleKeys = {} }: Rule) =>
  Object.fromEntries(mainKeys.map((key) => [key, roleKeys[key]]));

export default {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'codex-roles dispatch policy',
  type: 'object',
  additionalProperties: false,
  properties: {
    $schema: { description: 'For editors. It is not read.', type: 'string' },
    ...gathered(({ keys }) => keys),
    defaults: ROLE,
    roles: {
      description:
        'Rules for single roles, by name. A rule replaces the one under defaults, but deny-tools adds to it.',
      type: ['object', 'null'],
      properties: { [MAIN]: { description: 'Limits for the main agent.', ...closed(gathered(mainKeys)) } },
      additionalProperties: ROLE,
    },
  },
  definitions: { rules: closed(gathered(({ roleKeys }) => roleKeys)) },
};
