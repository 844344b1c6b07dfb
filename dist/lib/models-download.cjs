'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const chunk6GMNN2OC = require('./actions-http-client-lib-proxy.shared.cjs');
require('./compile.cjs');
require('./core.cjs');



exports.download = chunk6GMNN2OC.download;
exports.readBody = chunk6GMNN2OC.readBody;
exports.send = chunk6GMNN2OC.send;
