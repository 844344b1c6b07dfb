// Large functions that few runs call, from code that cannot wait for an `import()`: picomatch and the validators.
// Each gets a file of its own, and a stand-in that loads that file at the first call.
import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { schemaFile, VALIDATOR, validatorCode } from '../validators.cjs';

/** Stands for the way to dist/lib/on-use, which depends on the chunk that a stand-in ends up in. */
export const ON_USE = 'ON_USE_FOLDER';

const nameOf = (schema) => basename(schema).replace(/\.schema\.\w+$/, '-validator');
const load = (name) => `require('${ON_USE}/${name}.cjs')`;

const standIn = (name) =>
  name === 'picomatch'
    ? `const picomatch = (...args) => ${load(name)}(...args);
       picomatch.scan = (...args) => ${load(name)}.scan(...args);
       export default picomatch;`
    : `export default function validate(data) {
         const loaded = ${load(name)};
         const isValid = loaded(data);
         validate.errors = loaded.errors;
         return isValid;
       }`;

export const onUse = {
  name: 'on-use',
  setup(bundler) {
    bundler.onResolve({ filter: VALIDATOR }, ({ path }) => ({ path: nameOf(path), namespace: 'on-use' }));
    bundler.onResolve({ filter: /^picomatch$/ }, ({ path }) => ({ path, namespace: 'on-use' }));
    bundler.onResolve({ filter: new RegExp(`^${ON_USE}/`) }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /./, namespace: 'on-use' }, ({ path }) => ({ contents: standIn(path) }));
  },
};

const validators = {
  name: 'validators',
  setup(bundler) {
    bundler.onResolve({ filter: VALIDATOR }, ({ path }) => ({ path: schemaFile(path), namespace: 'validator' }));
    bundler.onLoad({ filter: /./, namespace: 'validator' }, ({ path }) => ({
      contents: validatorCode(path),
      resolveDir: resolve('.'),
    }));
  },
};

export function bundleOnUse(options) {
  const schemas = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.schema.json'));
  const entryPoints = [
    { in: 'picomatch', out: 'picomatch' },
    ...schemas.map((file) => ({ in: `src/${file.replace(/json$/, 'validator')}`, out: nameOf(file) })),
  ];
  return build({ ...options, entryPoints, outdir: 'dist/lib/on-use', plugins: [validators] });
}
