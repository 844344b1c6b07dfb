"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:"Module"});const e=require("./commands-clean.shared.cjs");require("./core.cjs"),exports.clean=e.clean;
