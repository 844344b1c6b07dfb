'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const chunkHNIYCMZA = require('./commands-clean.shared.cjs');
require('./core.cjs');



exports.clean = chunkHNIYCMZA.clean;
