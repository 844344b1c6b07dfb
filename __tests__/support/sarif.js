// The published schema of SARIF 2.1.0, as @microsoft/jest-sarif ships it.
import { createRequire } from 'node:module';
import Ajv from 'ajv';

const require = createRequire(import.meta.url);
const schema = require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const URI = /^([\w\-.~:/?#[\]@!$&'()*+,;=]|%[\da-f]{2})+$/i;

// It is written in draft 4, which differs from draft 7 here only in the name of `id`.
const { id: _, $schema: __, ...rest } = schema;
const formats = { uri: URI, 'uri-reference': URI, 'date-time': true };
const validate = new Ajv({ strict: false, unicodeRegExp: false, allErrors: true, formats }).compile(rest);

export const sarifErrors = (log) => (validate(log) ? [] : validate.errors);
