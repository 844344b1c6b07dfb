// `import validate from './x.schema.validator'` gives ajv's standalone code for x.schema.json, in the bundle and in
// the unit tests. Compiling a schema at run time would cost 50 ms.
const { readFileSync } = require('node:fs');
const Ajv = require('ajv');
const standaloneCode = require('ajv/dist/standalone');

const VALIDATOR = /\.schema\.validator$/;

/** People write these files by hand, so they get all of their errors at once. */
const HAND_WRITTEN = /(policy|config)\.schema\.json$/;

const schemaFile = (specifier) => specifier.replace(VALIDATOR, '.schema.json');

function validatorCode(path) {
  const ajv = new Ajv({
    allErrors: HAND_WRITTEN.test(path),
    // Only one message of ajv's is ever shown, and the others would make the bundle larger.
    messages: path.endsWith('hooks-file.schema.json'),
    inlineRefs: false,
    allowUnionTypes: true,
    strictTypes: false,
    code: { source: true },
  });
  return standaloneCode(ajv, ajv.compile(JSON.parse(readFileSync(path, 'utf8'))));
}

module.exports = { VALIDATOR, schemaFile, validatorCode };
