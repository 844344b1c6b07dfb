// Lets jest load the modules of src/ that import a validator.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const { join, resolve } = require('node:path');
const { VALIDATOR, schemaFile, validatorCode } = require('../../scripts/validators.cjs');

const CACHE = resolve(__dirname, '../../node_modules/.cache/validators');

module.exports = (specifier, options) => {
  if (!VALIDATOR.test(specifier)) return options.defaultResolver(specifier, options);
  const code = validatorCode(resolve(options.basedir, schemaFile(specifier)));
  const path = join(CACHE, `${createHash('sha256').update(code).digest('hex')}.cjs`);
  // Renamed into place, since another of jest's workers may be reading it.
  fs.mkdirSync(CACHE, { recursive: true });
  fs.writeFileSync(`${path}.${process.pid}`, code);
  fs.renameSync(`${path}.${process.pid}`, path);
  return path;
};
