'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const chunkBOPUZS4C = require('./config-file.shared.cjs');
require('./compile.cjs');
require('./core.cjs');
require('./workflows.cjs');



exports.readConfigFile = chunkBOPUZS4C.readConfigFile;
