// Builds dist/: the entries and their chunks, the schemas for editors, and the licences of what is bundled.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { PRICES_PACKAGE, writePriceList } from './prices.js';
import { schemaFile, VALIDATOR, validatorCode } from './validators.cjs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const validators = {
  name: 'validators',
  setup(bundler) {
    bundler.onResolve({ filter: VALIDATOR }, ({ path, resolveDir }) => ({
      path: relative('.', join(resolveDir, schemaFile(path))),
      namespace: 'validator',
    }));
    bundler.onLoad({ filter: /./, namespace: 'validator' }, ({ path }) => ({
      contents: validatorCode(path, { esm: true }),
      resolveDir: '.',
    }));
  },
};

// @actions/core imports these for features that are not used here. Marked so, they are left out where nothing calls them.
const unusedByCore = {
  name: 'unused-by-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^@actions\/(http-client|exec)/ }, ({ path, importer }) =>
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

function licences(results) {
  const outputs = results.flatMap(({ metafile }) => Object.values(metafile.outputs));
  const inputs = outputs.flatMap((output) => Object.keys(output.inputs));
  const folders = inputs.map((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]).filter(Boolean);
  // The validators are ajv's output and the price list is that package's data, although neither is among the inputs.
  return [...new Set([...folders, 'node_modules/ajv', PRICES_PACKAGE])].sort().map((folder) => {
    const { name, version, license } = readJson(join(folder, 'package.json'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim()}\n`;
  });
}

/** For editors, the config file has one schema, with the policy's inside it. */
function wholeConfigSchema() {
  const schema = readJson('src/config/config.schema.json');
  const { definitions, properties, additionalProperties } = readJson('src/policy/policy.schema.json');
  Object.assign(schema.properties.policy, { additionalProperties, properties });
  return { ...schema, definitions };
}

const OPTIONS = {
  plugins: [validators, unusedByCore],
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  define: { PRODUCT_VERSION: JSON.stringify(readJson('package.json').version) },
  legalComments: 'none',
  metafile: true,
};

/** A chunk is named after the module that it loads, or else the last one in it. A hash would change with every edit. */
function chunkNames({ outputs }) {
  return Object.entries(outputs)
    .filter(([path]) => path.startsWith('dist/lib/'))
    .map(([path, { entryPoint, inputs }]) => {
      const source = entryPoint ?? Object.keys(inputs).at(-1) ?? 'helpers';
      const name = source.replace(/^.*?(src|node_modules)\/|\.[\w.]+$|@/g, '').replaceAll('/', '-');
      return [basename(path), `${name}${entryPoint ? '' : '.shared'}.cjs`];
    });
}

/**
 * Node compiles all of a file at each start, so each `import()` in the source becomes a chunk that only its users
 * load. esbuild splits only ES modules, which Node loads more slowly, so the chunks are then turned into CommonJS.
 */
async function bundleInChunks(entryPoints) {
  const options = { entryPoints, format: 'esm', splitting: true, chunkNames: 'lib/[hash]', write: false };
  const result = await build({ ...OPTIONS, ...options });
  const names = chunkNames(result.metafile);
  const named = (text) => names.reduce((renamed, [hashed, name]) => renamed.replaceAll(hashed, name), text);
  mkdirSync('dist/lib', { recursive: true });
  for (const { path, text } of result.outputFiles) {
    const asCommonJs = { format: 'cjs', target: 'node20', supported: { 'dynamic-import': false } };
    const { code } = await transform(named(text), asCommonJs);
    writeFileSync(named(path), code, { flag: 'wx', mode: code.startsWith('#!') ? 0o755 : 0o644 });
  }
  return result;
}

writePriceList();
rmSync('dist', { recursive: true, force: true });
const results = [
  await bundleInChunks({ cli: 'src/cli/main.ts', action: 'src/action/main.ts', post: 'src/action/post.ts' }),
  // These two are copied into the home, so each is one file.
  await build({ ...OPTIONS, entryPoints: { hook: 'src/hook/main.ts' }, plugins: [validators, stagedJudge] }),
  await build({ ...OPTIONS, entryPoints: { shell: 'src/policy/shell/judge.ts' } }),
];
copyFileSync('src/policy/policy.schema.json', 'dist/policy.schema.json');
writeFileSync('dist/config.schema.json', `${JSON.stringify(wholeConfigSchema(), null, 2)}\n`);
writeFileSync('dist/licenses.txt', licences(results).join(`\n${'-'.repeat(78)}\n\n`));
