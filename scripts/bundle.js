// Builds dist/: one file per entry, the policy schema for editors, and the licences of what is bundled.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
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
      const ajv = new Ajv({ allErrors, allowUnionTypes: true, strictTypes: false, code: { source: true, esm: true } });
      return { contents: standaloneCode(ajv, ajv.compile(readJson(path))), resolveDir: '.' };
    });
  },
};

// @actions/core imports an HTTP stack that costs 35 ms to load. Only a catalog URL needs one, and never undici.
const leanHttp = {
  name: 'lean-http',
  setup(bundler) {
    bundler.onResolve({ filter: /^undici$/ }, () => ({ path: 'undici', external: true, sideEffects: false }));
    bundler.onResolve({ filter: /^(@actions\/http-client|tunnel)/ }, async ({ path, pluginData, kind, resolveDir }) => {
      if (pluginData) return undefined;
      const resolved = await bundler.resolve(path, { kind, resolveDir, pluginData: true });
      return { path: resolved.path, sideEffects: false };
    });
    bundler.onLoad({ filter: /http-client.lib.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace("import { ProxyAgent } from 'undici';", ''),
    }));
  },
};

function licences(metafile) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = inputs.map((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]).filter(Boolean);
  // The validators are ajv's output, although no file of ajv may be among the inputs.
  return [...new Set([...folders, 'node_modules/ajv'])].sort().map((folder) => {
    const { name, version, license } = readJson(join(folder, 'package.json'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim()}\n`;
  });
}

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    cli: 'src/cli/main.ts',
    action: 'src/action/main.ts',
    post: 'src/action/post.ts',
    hook: 'src/hook/main.ts',
  },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  define: { PRODUCT_VERSION: JSON.stringify(readJson('package.json').version) },
  legalComments: 'none',
  metafile: true,
  plugins: [validators, leanHttp],
});
copyFileSync('src/policy/policy.schema.json', 'dist/policy.schema.json');
writeFileSync('dist/licenses.txt', licences(metafile).join(`\n${'-'.repeat(78)}\n\n`));
