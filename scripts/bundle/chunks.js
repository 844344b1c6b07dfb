// Node compiles all of a file at each start, so each `import()` in the source becomes a chunk that only its users load.
// esbuild splits only ES modules, which Node loads more slowly, so Rollup joins its pieces into CommonJS.
import { chmodSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import swc from '@swc/core';
import { build, transform } from 'esbuild';
import { rollup } from 'rollup';
import { ON_USE } from './on-use.js';

/**
 * Each file costs about a millisecond, so a chunk takes all that these modules need and no earlier chunk has.
 * What all modes, or nearly all, load comes first. A test holds what each mode loads.
 */
const SHARED_CHUNKS = {
  core: [
    'commands/run',
    'report/terminal',
    'report/json',
    'exit-status',
    'role',
    'home/remove',
    'home/integrity',
    'policy/contradictions',
    'prices/cost',
    'codex/tool-names',
    'files/json-lines',
    'shlex/shlex',
  ],
  workflows: ['agents/workflow'],
  compile: ['compile/compile', 'compile/views'],
  staging: ['commands/stage'],
  verifying: ['verify/verdict', 'verify/earlier-staging'],
};

/** On Node 20, each object that is made by spreading has a shape of its own, which defeats V8's caches. */
const SPREAD_AS_ASSIGN = {
  swcrc: false,
  isModule: false,
  env: { targets: { node: '20' }, include: ['transform-object-rest-spread'] },
  jsc: { assumptions: { setSpreadProperties: true, pureGetters: true, objectRestNoSymbols: true } },
};

/** By the path of each piece, the shared chunk that it goes into. */
function sharedChunks({ outputs }) {
  const chunks = new Map();
  const add = (piece, chunk) => {
    if (chunks.has(resolve(piece))) return;
    chunks.set(resolve(piece), chunk);
    for (const { path, kind, external } of outputs[piece].imports)
      if (kind === 'import-statement' && !external) add(path, chunk);
  };
  for (const [chunk, modules] of Object.entries(SHARED_CHUNKS)) {
    for (const module of modules)
      add(
        Object.keys(outputs).find((piece) =>
          Object.keys(outputs[piece].inputs).some((input) => input.includes(`/${module}.`)),
        ),
        chunk,
      );
  }
  return chunks;
}

/** The other chunks are named after the module that they load, or else the last one in them. */
function nameOf({ entryPoint, inputs }) {
  const source = entryPoint ?? Object.keys(inputs).at(-1);
  const name = source.replace(/^.*?(src\/|node_modules\/|on-use:)|\.[\w.]+$|@/g, '').replaceAll('/', '-');
  return entryPoint ? name : `${name}.shared`;
}

export async function bundleInChunks(options) {
  const result = await build({ ...options, format: 'esm', splitting: true, minify: false, write: false });
  const { metafile, outputFiles } = result;
  const pieces = new Map(outputFiles.map(({ path, text }) => [path, text]));
  const shared = sharedChunks(metafile);
  const linker = {
    name: 'pieces',
    resolveId: (path, importer) => (importer ? resolve(dirname(importer), path) : resolve(path)),
    load: (path) => pieces.get(path),
    async renderChunk(code, { fileName }) {
      const linked = code.replaceAll(ON_USE, `./${relative(dirname(fileName), 'lib/on-use')}`);
      const lowered = await swc.transform(linked, SPREAD_AS_ASSIGN);
      return (await transform(lowered.code, { minify: options.minify, target: options.target, format: 'cjs' })).code;
    },
  };
  const input = Object.fromEntries(Object.keys(options.entryPoints).map((name) => [name, `dist/${name}.cjs`]));
  const bundle = await rollup({ input, external: (path) => isBuiltin(path), treeshake: false, plugins: [linker] });
  await bundle.write({
    dir: 'dist',
    format: 'cjs',
    generatedCode: 'es2015',
    dynamicImportInCjs: false,
    hoistTransitiveImports: false,
    manualChunks: (path) => shared.get(path),
    entryFileNames: '[name].cjs',
    chunkFileNames: ({ name, moduleIds }) =>
      `lib/${name in SHARED_CHUNKS ? name : nameOf(metafile.outputs[relative('.', moduleIds.at(-1))])}.cjs`,
  });
  chmodSync('dist/cli.cjs', 0o755);
  return result;
}
