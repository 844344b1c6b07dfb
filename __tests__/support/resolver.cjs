// Lets jest load the modules of src/ that import a validator.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const { join, resolve } = require('node:path');
const { VALIDATOR, readSchema, validatorCode } = require('../../scripts/validators.cjs');

const CACHE = resolve(__dirname, '../../node_modules/.cache/validators');
const COMPILER = ['../../scripts/validators.cjs', 'ajv/package.json'].map((name) => require.resolve(name));

module.exports = (specifier, options) => {
  if (!VALIDATOR.test(specifier)) return options.defaultResolver(specifier, options);
  const validator = resolve(options.basedir, specifier);
  const schema = readSchema(validator);
  // Every test file asks anew, so a validator is kept under all that it is made from.
  const hash = createHash('sha256').update(validator).update(JSON.stringify(schema));
  for (const file of COMPILER) hash.update(fs.readFileSync(file));
  const path = join(CACHE, `${hash.digest('hex')}.cjs`);
  if (fs.existsSync(path)) return path;
  // Renamed into place, since another of jest's workers may be reading it.
  fs.mkdirSync(CACHE, { recursive: true });
  fs.writeFileSync(`${path}.${process.pid}`, validatorCode(validator, schema));
  fs.renameSync(`${path}.${process.pid}`, path);
  return path;
};
