// The sample's repository: the fixtures, a policy, and one commit to review.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const POLICY = `require: [triager, writer]
roles:
  writer:
    after: [reviewer]
  reviewer:
    after: [triager]
    read-only: true
    fail-at: error
    covers: ["src/**"]
`;

const CHANGE = {
  'src/cart.js': 'export const total = (items) =>\n  items.reduce((sum, { price }) => sum + price, 0);\n',
  'src/tax.js': 'export const withTax = (cents) => Math.round(cents * 1.2);\n',
};

const GIT_SETTINGS = [
  'user.name=sample',
  'user.email=sample@example.test',
  'commit.gpgsign=false',
  'core.hooksPath=/dev/null',
];

export function makeProject(folder, env) {
  const git = (...args) =>
    spawnSync('git', [...GIT_SETTINGS.flatMap((setting) => ['-c', setting]), ...args], { cwd: folder, env });
  const commit = (files) => {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    git('add', '--all');
    git('commit', '--message', 'Sample');
  };
  mkdirSync(join(folder, 'src'), { recursive: true });
  cpSync('fixtures', join(folder, 'fixtures'), { recursive: true });
  git('init');
  commit({ 'policy.yml': POLICY });
  commit(CHANGE);
  console.log(
    `\nThe last commit changes ${Object.keys(CHANGE).join(' and ')}. This is policy.yml:\n\n${POLICY.trimEnd()}`,
  );
}
