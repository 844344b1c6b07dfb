// Node compiles all of a file at each start, so each `import()` in the source becomes a chunk that only its users load.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { ON_USE } from './on-use.js';

/** What all modes, or nearly all, load. */
const CORE = [
  'commands/run',
  'report/terminal',
  'report/json',
  'exit-status',
  'role',
  'home/remove',
  'home/integrity',
  'policy/contradictions',
  'prices/cost',
];
/** What only a mode that compiles loads. */
const WHILE_COMPILING = /commands\/(?!verify|clean)|config\/file|models\/download|codex\/provider-models|doctor\//;

const importsOf = (modules) =>
  modules.map((module) => `import ${JSON.stringify(resolve('src', `${module}.ts`))};\n`).join('');

// esbuild makes a chunk for each set of importers, and each file costs about a millisecond. So each entry and each
// `import()` also imports what is loaded anyway, which then stays in one piece.
const sharedCore = {
  name: 'shared-core',
  setup(bundler) {
    const entries = Object.values(bundler.initialOptions.entryPoints).map((path) => resolve(path));
    bundler.onLoad({ filter: /\.ts$/, namespace: 'file' }, ({ path }) =>
      entries.includes(path) ? { contents: readFileSync(path, 'utf8') + importsOf(CORE), loader: 'ts' } : undefined,
    );
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import'
        ? { path: relative('.', resolve(resolveDir, path)), namespace: 'with-core' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'with-core' }, ({ path }) => {
      const compiler = WHILE_COMPILING.test(path) ? ['compile/compile', 'compile/views'] : [];
      return { contents: `${importsOf([...CORE, ...compiler])}export * from './${path}';`, resolveDir: resolve('.') };
    });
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
