// Builds dist/: one file per entry, the policy schema for editors, and the licences of what is bundled.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { transform } from '@swc/core';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

// `import validate from './x.schema.json?validator'` gives ajv's standalone code. Compiling at run time costs 50 ms.
const validators = {
  name: 'validators',
  setup(bundler) {
    bundler.onResolve({ filter: /\?validator$/ }, ({ path, resolveDir }) => ({
      path: relative('.', join(resolveDir, path.replace('?validator', ''))),
      namespace: 'validator',
    }));
    bundler.onLoad({ filter: /./, namespace: 'validator' }, ({ path }) => {
      // People write the policy by hand, so they get all of its errors at once.
      const allErrors = path.endsWith('policy.schema.json');
      // Only one message of ajv's is ever shown, and the others would make the bundle larger.
      const messages = path.endsWith('hooks-file.schema.json');
      const ajv = new Ajv({
        allErrors,
        messages,
        inlineRefs: false,
        allowUnionTypes: true,
        strictTypes: false,
        code: { source: true, esm: true },
      });
      return { contents: standaloneCode(ajv, ajv.compile(readJson(path))), resolveDir: '.' };
    });
  },
};

// Few runs need these, and Node compiles all of a file at each start. So each gets a file of its own, loaded on use.
const ON_DEMAND = { picomatch: 'glob', '@actions/http-client': 'http-client', '@actions/exec': 'exec' };

const onDemand = {
  name: 'on-demand',
  setup(bundler) {
    bundler.onResolve({ filter: /^(picomatch|@actions\/(http-client|exec))/ }, ({ path }) => ({
      path: `./lib/${ON_DEMAND[path]}.cjs`,
      external: true,
      // @actions/core imports two of them for features that are not used here.
      sideEffects: false,
    }));
  },
};

// The HTTP client imports undici, 790 kB, for one method that is never called here.
const withoutUndici = {
  name: 'without-undici',
  setup(bundler) {
    bundler.onLoad({ filter: /http-client.lib.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace("import { ProxyAgent } from 'undici';", ''),
    }));
  },
};

// js-yaml makes its state by spreading objects. On Node 20 each then has a shape of its own, which defeats V8's caches.
const stableShapes = {
  name: 'stable-shapes',
  setup(bundler) {
    const asAssign = {
      env: { targets: { node: 20 }, include: ['transform-object-rest-spread'] },
      jsc: { loose: true },
    };
    bundler.onLoad({ filter: /js-yaml\.mjs$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path, 'utf8'), asAssign)).code,
    }));
  },
};

function licences(results) {
  const outputs = results.flatMap(({ metafile }) => Object.values(metafile.outputs));
  const inputs = outputs.flatMap((output) => Object.keys(output.inputs));
  const folders = inputs.map((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]).filter(Boolean);
  // The validators are ajv's output, although no file of ajv may be among the inputs.
  return [...new Set([...folders, 'node_modules/ajv'])].sort().map((folder) => {
    const { name, version, license } = readJson(join(folder, 'package.json'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim()}\n`;
  });
}

const bundle = (entryPoints, plugins) =>
  build({
    entryPoints,
    plugins,
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    // `import()` would start Node's loader for ES modules, which `require` does without.
    supported: { 'dynamic-import': false },
    define: { PRODUCT_VERSION: JSON.stringify(readJson('package.json').version) },
    legalComments: 'none',
    metafile: true,
  });

const entries = {
  cli: 'src/cli/main.ts',
  action: 'src/action/main.ts',
  post: 'src/action/post.ts',
  hook: 'src/hook/main.ts',
};
const libraries = Object.fromEntries(Object.entries(ON_DEMAND).map(([name, file]) => [`lib/${file}`, name]));

rmSync('dist', { recursive: true, force: true });
const results = [await bundle(entries, [validators, onDemand, stableShapes]), await bundle(libraries, [withoutUndici])];
copyFileSync('src/policy/policy.schema.json', 'dist/policy.schema.json');
writeFileSync('dist/licenses.txt', licences(results).join(`\n${'-'.repeat(78)}\n\n`));
