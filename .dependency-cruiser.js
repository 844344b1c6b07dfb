// Imports point down, and never in a circle. docs/architecture.md explains the layers.

/** From the top. A folder may import from those after it, and from itself. */
const ORDER = [
  ['action', 'cli', 'hook'],
  ['commands'],
  ['comment'],
  ['init', 'sync', 'doctor', 'report'],
  ['memory'],
  ['dispatch'],
  ['staging'],
  ['watch'],
  ['verify'],
  ['compile'],
  ['home'],
  ['config'],
  ['hosts'],
  ['policy'],
  ['review'],
  ['answers', 'checkout'],
  ['run'],
  ['agents', 'models'],
  ['prices'],
  ['codex'],
];

const inAnyOf = (folders) => `^src/(${folders.join('|')})/`;

const downwards = ORDER.flatMap((peers, index) =>
  peers.map((folder) => ({
    name: `${folder}-imports-only-what-is-below`,
    severity: 'error',
    from: { path: inAnyOf([folder]) },
    to: { path: inAnyOf(ORDER.slice(0, index + 1).flat()), pathNot: inAnyOf([folder]) },
  })),
);

export default {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    ...downwards,
    {
      name: 'the-ground-imports-only-the-ground',
      severity: 'error',
      from: { path: '^src/([^/]+$|files/|git/|github/|text/)' },
      to: { path: '^src/[^/]+/', pathNot: '^src/(files|git|github|text)/' },
    },
    {
      name: 'every-folder-has-a-layer',
      severity: 'error',
      from: {},
      to: { path: '^src/[^/]+/', pathNot: inAnyOf([...ORDER.flat(), 'files', 'git', 'github', 'text']) },
    },
    {
      name: 'a-host-is-known-only-by-its-interface',
      severity: 'error',
      from: { pathNot: '^src/hosts/' },
      to: { path: '^src/hosts/[^/]+/' },
    },
    {
      name: 'only-the-action-speaks-to-the-runner',
      severity: 'error',
      from: { pathNot: '^src/action/' },
      to: { path: '@actions/core' },
    },
    {
      name: 'only-one-folder-knows-the-api-of-github',
      severity: 'error',
      from: { pathNot: '^src/github/' },
      to: { path: '@octokit/|^src/github/octokit' },
    },
  ],
  // swc also sees the imports of types. TypeScript 7 has no API that this tool could use.
  options: { parser: 'swc', doNotFollow: { path: 'node_modules' } },
};
