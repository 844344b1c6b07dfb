import { type Place, Refusal } from './diagnostics.ts';

const MIB = 1024 * 1024;

export interface Limit {
  max: number;
  name: string;
}

export const LIMITS = {
  file: { max: 2 * MIB, name: '2 MiB for a file' },
  catalog: { max: 16 * MIB, name: '16 MiB for a catalog' },
  report: { max: 64 * MIB, name: '64 MiB for a report' },
  memory: { max: 16 * MIB, name: '16 MiB for a memory' },
  items: { max: 16 * MIB, name: '16 MiB for the list of a for-each' },
  itemDepth: { max: 100, name: 'an item of a for-each nested 100 deep' },
  item: { max: MIB / 2, name: '512 KiB for one item of a for-each' },
  agents: { max: 5000, name: '5,000 agents' },
  allAgents: { max: 128 * MIB, name: '128 MiB for all agent files together' },
  importDepth: { max: 16, name: 'imports 16 deep' },
  imports: { max: 10_000, name: '10,000 imports in a workflow' },
  assembled: { max: 16 * MIB, name: '16 MiB for a workflow with its imports' },
  changedFiles: { max: 50_000, name: '50,000 changed files to review' },
  diff: { max: 64 * MIB, name: '64 MiB of diff to review' },
  yamlDepth: { max: 100, name: 'YAML nested 100 deep' },
  yamlAliases: { max: 100_000, name: '100,000 values after YAML aliases are expanded' },
} satisfies Record<string, Limit>;

export const pastLimit = (limit: Limit, place?: Place): Refusal =>
  new Refusal(
    'limit_exceeded',
    `The input is past the limit of ${limit.name}.`,
    'Make it smaller, or split it.',
    place,
  );

export function enforce(limit: Limit, amount: number, place?: Place): void {
  if (amount > limit.max) throw pastLimit(limit, place);
}
