// Node compiles all of a file at each start, so each `import()` in the source becomes a chunk that only its users load.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { ON_USE } from './on-use.js';

/** What every mode loads. */
const CORE = [
  'src/commands/run.ts',
  'src/report/terminal.ts',
  'src/report/json.ts',
  'src/exit-status.ts',
  'src/home/job-record.ts',
];

// esbuild makes a chunk for each set of importers, and each file costs time. If all import the core, it stays in one.
const sharedCore = {
  name: 'shared-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import'
        ? { path: relative('.', resolve(resolveDir, path)), namespace: 'with-core' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'with-core' }, ({ path }) => ({
      contents: [...CORE.map((file) => `import './${file}';`), `export * from './${path}';`].join('\n'),
      resolveDir: resolve('.'),
    }));
  },
};

/** A chunk is named after the module that it loads, or else the last one in it. A hash would change with every edit. */
function chunkNames({ outputs }) {
  return Object.entries(outputs)
    .filter(([path]) => path.startsWith('dist/lib/'))
    .map(([path, { entryPoint, inputs }]) => {
      const source = entryPoint ?? Object.keys(inputs).at(-1) ?? 'helpers';
      const name = source.replace(/^.*?(src\/|node_modules\/|on-use:)|\.[\w.]+$|@/g, '').replaceAll('/', '-');
      return [basename(path), `${name}${entryPoint ? '' : '.shared'}.cjs`];
    });
}

/** esbuild splits only ES modules, which Node loads more slowly, so the chunks are then turned into CommonJS. */
export async function bundleInChunks({ plugins, ...options }) {
  const splitting = { format: 'esm', splitting: true, chunkNames: 'lib/[hash]', write: false };
  const result = await build({ ...options, ...splitting, plugins: [...plugins, sharedCore] });
  const names = chunkNames(result.metafile);
  const named = (text) => names.reduce((renamed, [hashed, name]) => renamed.replaceAll(hashed, name), text);
  mkdirSync('dist/lib', { recursive: true });
  for (const { path, text } of result.outputFiles) {
    const linked = named(text).replaceAll(ON_USE, `./${relative(dirname(path), 'dist/lib/on-use')}`);
    const { code } = await transform(linked, {
      format: 'cjs',
      target: options.target,
      supported: { 'dynamic-import': false },
    });
    writeFileSync(named(path), code, { flag: 'wx', mode: code.startsWith('#!') ? 0o755 : 0o644 });
  }
  return result;
}
