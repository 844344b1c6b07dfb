// Cuts a repository's history into pull requests by a fixed rule. Each commit is one push.
import { execFileSync } from 'node:child_process';

const LENGTHS = [1, 2, 3, 5, 8];

/** No reviewer is given these. Each glob means the same to git, to us and to the peer. */
export const LEFT_OUT = ['dist/**', '**/package-lock.json', '**/pnpm-lock.yaml', '**/*.lock', '**/go.sum'];

export const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });

/** The added and changed text files, each as `{ file, blob }`. */
function changedFiles(checkout, base, head) {
  const paths = LEFT_OUT.map((glob) => `:(exclude,glob)${glob}`);
  const rows = (...args) => git(checkout, ...args).split('\0');
  const blobs = new Map(rows('ls-tree', '-rz', head).map((row) => row.split('\t').reverse()));
  return rows('diff', '--numstat', '-z', '--no-renames', '--diff-filter=d', base, head, '--', ...paths)
    .map((row) => row.split('\t'))
    .filter(([added]) => /^\d/.test(added))
    .map(([, , file]) => ({ file, blob: blobs.get(file) }));
}

/** Windows of consecutive commits, spread evenly over the first-parent history. Each is a list of pushes. */
export function pullRequestsOf(checkout, until, amount) {
  const commits = git(checkout, 'rev-list', '--first-parent', '--reverse', until, '--').trim().split('\n');
  const spacing = Math.floor((commits.length - 1) / amount);
  const needed = amount * Math.max(...LENGTHS) + 1;
  if (commits.length < needed) throw new Error(`${amount} pull requests need a history of ${needed} commits.`);
  return Array.from({ length: amount }, (_, index) => {
    const end = commits.length - index * spacing;
    const [base, ...heads] = commits.slice(end - LENGTHS[index % LENGTHS.length] - 1, end);
    return heads.map((head, nth) => ({
      base,
      head,
      previous: heads[nth - 1] ?? base,
      files: changedFiles(checkout, base, head),
    }));
  });
}
