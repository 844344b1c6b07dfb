// `import validate from './x.schema.validator'` gives ajv's standalone code for the schema x, in the bundle and in
// the unit tests. Compiling a schema at run time would cost 50 ms.
const { existsSync, readFileSync } = require('node:fs');
const { resolve } = require('node:path');
const Ajv = require('ajv');
const standaloneCode = require('ajv/dist/standalone');
const { buildSync } = require('esbuild');

const VALIDATOR = /\.schema\.validator$/;

/** People write these files by hand, so they get all of their errors at once. */
const HAND_WRITTEN = /(policy|config)\.schema\.validator$/;

/** x.schema.json, or the default export of x.schema.ts for a schema that is put together from parts. */
function readSchema(validatorPath) {
  const json = validatorPath.replace(VALIDATOR, '.schema.json');
  if (existsSync(json)) return JSON.parse(readFileSync(json, 'utf8'));
  const { outputFiles } = buildSync({
    entryPoints: [resolve(validatorPath.replace(VALIDATOR, '.schema.ts'))],
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['*.schema.validator'],
    write: false,
  });
  // Putting a schema together validates nothing, so the validators that its modules import may be empty.
  const load = (name) => (VALIDATOR.test(name) ? {} : require(name));
  const loaded = { exports: {} };
  new Function('module', 'require', outputFiles[0].text)(loaded, load);
  return loaded.exports.default;
}

function validatorCode(validatorPath, schema = readSchema(validatorPath)) {
  const ajv = new Ajv({
    allErrors: HAND_WRITTEN.test(validatorPath),
    // Only one message of ajv's is ever shown, and the others would make the bundle larger.
    messages: validatorPath.endsWith('hooks-file.schema.validator'),
    inlineRefs: false,
    allowUnionTypes: true,
    strictTypes: false,
    code: { source: true },
  });
  return standaloneCode(ajv, ajv.compile(schema));
}

module.exports = { VALIDATOR, readSchema, validatorCode };
