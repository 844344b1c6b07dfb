// Builds dist/: the entries with their chunks, the hook, the schemas for editors, and the licences of what is bundled.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { bundleInChunks } from './bundle/chunks.js';
import { bundleOnUse, onUse } from './bundle/on-use.js';
import { PRICES_PACKAGE, writePriceList } from './prices.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const OPTIONS = {
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  define: { PRODUCT_VERSION: JSON.stringify(readJson('package.json').version) },
  minify: true,
  legalComments: 'none',
  metafile: true,
};

// @actions/core imports these for features that are not used here. Marked so, they are left out.
const unusedByCore = {
  name: 'unused-by-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^(@actions\/(http-client|exec)|\.\/summary\.js$)/ }, ({ path, importer }) =>
      importer.includes('node_modules') ? { path, external: true, sideEffects: false } : undefined,
    );
  },
};

// The hook loads the judge of shell commands from a file of its own, and only when it has a command to judge.
const stagedJudge = {
  name: 'staged-judge',
  setup(bundler) {
    bundler.onResolve({ filter: /shell\/judge\.ts$/ }, () => ({ path: resolve('src/policy/shell/staged.ts') }));
  },
};

/** For editors, the config file has one schema, with the policy's inside it. */
function wholeConfigSchema() {
  const schema = readJson('src/config/config.schema.json');
  const { definitions, properties, additionalProperties } = readJson('src/policy/policy.schema.json');
  Object.assign(schema.properties.policy, { additionalProperties, properties });
  return { ...schema, definitions };
}

function licences(results) {
  const outputs = results.flatMap(({ metafile }) => Object.values(metafile.outputs));
  const inputs = outputs.flatMap((output) => Object.keys(output.inputs));
  const folders = inputs.map((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]).filter(Boolean);
  // ajv's validators, swc's helpers and the list of prices are in the bundle, although not among the inputs.
  return [...new Set([...folders, 'node_modules/ajv', 'node_modules/@swc/core', PRICES_PACKAGE])]
    .sort()
    .map((folder) => {
      const { name, version, license } = readJson(join(folder, 'package.json'));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim()}\n`;
    });
}

writePriceList();
rmSync('dist', { recursive: true, force: true });
const entryPoints = { cli: 'src/cli/main.ts', action: 'src/action/main.ts', post: 'src/action/post.ts' };
const results = [
  await bundleInChunks({ ...OPTIONS, entryPoints, plugins: [onUse, unusedByCore] }),
  await bundleOnUse(OPTIONS),
  // These two are copied into the home, so each is one file.
  await build({ ...OPTIONS, entryPoints: { hook: 'src/hook/main.ts' }, plugins: [stagedJudge] }),
  await build({ ...OPTIONS, entryPoints: { shell: 'src/policy/shell/judge.ts' } }),
];
copyFileSync('src/policy/policy.schema.json', 'dist/policy.schema.json');
writeFileSync('dist/config.schema.json', `${JSON.stringify(wholeConfigSchema(), null, 2)}\n`);
writeFileSync('dist/licenses.txt', licences(results).join(`\n${'-'.repeat(78)}\n\n`));
