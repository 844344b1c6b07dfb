"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:"Module"});const e=require("./verifying.cjs");require("./core.cjs"),exports.atLevel=e.atLevel,exports.verdictOn=e.verdictOn;
