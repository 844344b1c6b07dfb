// Builds dist/: the entries, the hook with its companions, the schemas for editors, and the licences of what is bundled.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { PRICES_PACKAGE, writePriceList } from './prices.js';
import { readSchema, VALIDATOR, validatorCode } from './validators.cjs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const writeJson = (path, value) => writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);

const COMPANION = /\.companion\.ts$/;

/** The entries load these on use too. They have large libraries, and share no class or state with their callers. */
const LARGE_COMPANION = /\/(schema|shell|repair)\.companion\.ts$/;

const validators = {
  name: 'validators',
  setup(bundler) {
    bundler.onResolve({ filter: VALIDATOR }, ({ path, resolveDir }) => ({
      path: relative('.', resolve(resolveDir, path)),
      namespace: 'validator',
    }));
    bundler.onLoad({ filter: /./, namespace: 'validator' }, ({ path }) => ({
      contents: validatorCode(path),
      resolveDir: resolve('.'),
    }));
  },
};

/** @actions/core imports these for features that are not used here. Marked so, they are left out. */
const unusedByCore = {
  name: 'unused-by-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^(@actions\/http-client|\.\/summary\.js$)/ }, ({ path, importer }) =>
      importer.includes('node_modules') ? { path, external: true, sideEffects: false } : undefined,
    );
  },
};

/** With undici it is as large as all the rest, and only a download needs it, so the entries share one copy. */
const sharedHttpClient = {
  name: 'shared-http-client',
  setup(bundler) {
    bundler.onResolve({ filter: /^@actions\/http-client$/ }, () => ({ path: './http-client.cjs', external: true }));
  },
};

/** Likewise Octokit, which only dismissals and the comment need. */
const sharedOctokit = {
  name: 'shared-octokit',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/octokit\.ts$/ }, () => ({ path: './octokit.cjs', external: true }));
  },
};

/**
 * The hook starts anew for each call, so what few calls need lies in a companion, `<name>.companion.ts`, which becomes
 * a file beside the hook. Its importers get a stand-in for each of its functions, which loads that file when called.
 */
const companionsOnUse = (entry, filter = COMPANION) => ({
  name: 'companions-on-use',
  setup(bundler) {
    bundler.onResolve({ filter: /\.companion\.cjs$/ }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter }, async ({ path }) => {
      if (entry && path === resolve(entry)) return undefined;
      const { metafile } = await build({ entryPoints: [path], format: 'esm', metafile: true, write: false });
      const standIn = (name) =>
        `export const ${name} = (...args) => require('./${basename(path, '.ts')}.cjs').${name}(...args);`;
      return { contents: Object.values(metafile.outputs)[0].exports.map(standIn).join('\n') };
    });
  },
});

const bundle = (entryPoints, plugins = []) =>
  build({
    entryPoints,
    plugins: [validators, ...plugins],
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    define: { PRODUCT_VERSION: JSON.stringify(readJson('package.json').version) },
    legalComments: 'none',
    metafile: true,
  });

const bundleForHome = (name, entry) => bundle({ [name]: entry }, [companionsOnUse(entry)]);

function writeSchemas() {
  const policy = readSchema('src/policy/policy.schema.validator');
  const config = readSchema('src/config/config.schema.validator');
  const { definitions, properties, additionalProperties } = policy;
  // For editors, the config file has one schema, with the policy's inside it.
  Object.assign(config.properties.policy, { additionalProperties, properties });
  writeJson('dist/policy.schema.json', policy);
  writeJson('dist/org-policy.schema.json', readSchema('src/policy/org-policy.schema.validator'));
  writeJson('dist/config.schema.json', { ...config, definitions });
}

function licences(results) {
  const outputs = results.flatMap(({ metafile }) => Object.values(metafile.outputs));
  const inputs = outputs.flatMap((output) => Object.keys(output.inputs));
  const folders = inputs.map((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]).filter(Boolean);
  // ajv's validators and the list of prices are in the bundle, although not among the inputs.
  return [...new Set([...folders, 'node_modules/ajv', PRICES_PACKAGE])].sort().map((folder) => {
    const { name, version, license } = readJson(join(folder, 'package.json'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim()}\n`;
  });
}

writePriceList();
rmSync('dist', { recursive: true, force: true });
const entries = { cli: 'src/cli/main.ts', action: 'src/action/main.ts', post: 'src/action/post.ts' };
const companions = readdirSync('src', { recursive: true }).filter((file) => COMPANION.test(file));
const results = await Promise.all([
  bundle(entries, [unusedByCore, sharedHttpClient, sharedOctokit, companionsOnUse(undefined, LARGE_COMPANION)]),
  bundle({ octokit: 'src/github/octokit.ts' }, [sharedHttpClient]),
  bundle({ 'http-client': '@actions/http-client' }),
  bundleForHome('hook', 'src/hook/main.ts'),
  ...companions.map((file) => bundleForHome(basename(file, '.ts'), join('src', file))),
]);
writeSchemas();
writeFileSync('dist/licenses.txt', licences(results).join(`\n${'-'.repeat(78)}\n\n`));
