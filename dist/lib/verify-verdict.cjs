'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const verifying = require('./verifying.cjs');
require('./core.cjs');



exports.atLevel = verifying.atLevel;
exports.verdictOn = verifying.verdictOn;
