var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  Home: () => Home,
  INPUT_NAMES: () => INPUT_NAMES,
  Job: () => Job,
  MAIN: () => MAIN,
  MODES: () => MODES,
  childStatus: () => childStatus,
  clip: () => clip,
  count: () => count,
  detectGhAw: () => detectGhAw,
  didYouMean: () => didYouMean,
  exitStatus: () => exitStatus,
  inputOf: () => inputOf,
  isMode: () => isMode,
  isWithin: () => isWithin,
  likeliest: () => likeliest,
  outcomeOf: () => outcomeOf,
  passed: () => passed,
  quote: () => quote,
  realPath: () => realPath,
  redactor: () => redactor,
  run: () => run,
  runPost: () => runPost,
  split: () => split,
  where: () => where,
  writing: () => writing
});
module.exports = __toCommonJS(stdin_exports);
var import_models_catalog_shared = require("./models-catalog.shared.cjs");
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_path4 = require("node:path");
var import_node_crypto = require("node:crypto");
var import_node_fs3 = require("node:fs");
var import_node_path5 = require("node:path");
var import_node_fs4 = require("node:fs");
var import_node_path6 = require("node:path");
var import_node_os = require("node:os");
var import_node_path7 = require("node:path");
var import_node_fs5 = require("node:fs");
var import_node_path8 = require("node:path");
var import_node_path9 = require("node:path");
var import_node_path10 = require("node:path");
var import_node_fs6 = require("node:fs");
var import_node_path11 = require("node:path");
var import_node_path12 = require("node:path");
var import_node_path13 = require("node:path");
var import_node_path14 = require("node:path");
var import_node_fs7 = require("node:fs");
var import_node_path15 = require("node:path");
var import_node_path16 = require("node:path");
var import_node_path17 = require("node:path");
var import_node_util = require("node:util");
var import_node_fs8 = require("node:fs");
var import_node_path18 = require("node:path");
var import_node_path19 = require("node:path");
var import_node_path20 = require("node:path");
var import_node_path21 = require("node:path");
var import_node_fs9 = require("node:fs");
var import_node_path22 = require("node:path");
var import_node_path23 = require("node:path");
var import_node_crypto2 = require("node:crypto");
var import_node_path24 = require("node:path");
var import_node_path25 = require("node:path");
var require_constants = (0, import_models_catalog_shared.__commonJS)({
  "node_modules/picomatch/lib/constants.js"(exports, module2) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module2.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});
var require_utils = (0, import_models_catalog_shared.__commonJS)({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append2 = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append2}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});
var require_scan = (0, import_models_catalog_shared.__commonJS)({
  "node_modules/picomatch/lib/scan.js"(exports, module2) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module2.exports = scan;
  }
});
var require_parse = (0, import_models_catalog_shared.__commonJS)({
  "node_modules/picomatch/lib/parse.js"(exports, module2) {
    "use strict";
    var constants4 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants4;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError2 = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote2 === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed2 = true;
      while (changed2 === true) {
        changed2 = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed2 = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          continue;
        }
        if (quote2 === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants4.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal = normalizeSimpleBranch(branch);
        if (literal && literal.length === 1) {
          safeChars.push(literal);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse3 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants4.globChars(opts.windows);
      const EXTGLOB_CHARS = constants4.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append2 = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count2 = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count2++;
        }
        if (count2 % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append2(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal;
          open.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse3(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix = POSIX_REGEX_SOURCE[rest2];
                if (posix) {
                  prev.value = pre + posix;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append2({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append2({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError2("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError2("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError2("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append2({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before2 = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before2 && (before2.type === "star" || before2.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError2("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError2("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError2("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse3.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants4.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module2.exports = parse3;
  }
});
var require_picomatch = (0, import_models_catalog_shared.__commonJS)({
  "node_modules/picomatch/lib/picomatch.js"(exports, module2) {
    "use strict";
    var scan = require_scan();
    var parse3 = require_parse();
    var utils = require_utils();
    var constants4 = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch2(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix });
        const result = { glob, state, regex, posix, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch2.test = (input, regex, options, { glob, posix } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch2.parse(p, options));
      return parse3(pattern, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append2 = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append2}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse3.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse3(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants4;
    module2.exports = picomatch2;
  }
});
var require_picomatch2 = (0, import_models_catalog_shared.__commonJS)({
  "node_modules/picomatch/index.js"(exports, module2) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch2(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch2, pico);
    module2.exports = picomatch2;
  }
});
var require_stringify = (0, import_models_catalog_shared.__commonJS)({
  "node_modules/@iarna/toml/stringify.js"(exports, module2) {
    "use strict";
    module2.exports = stringify3;
    module2.exports.value = stringifyInline;
    function stringify3(obj) {
      if (obj === null) throw typeError("null");
      if (obj === void 0) throw typeError("undefined");
      if (typeof obj !== "object") throw typeError(typeof obj);
      if (typeof obj.toJSON === "function") obj = obj.toJSON();
      if (obj == null) return null;
      const type = tomlType(obj);
      if (type !== "table") throw typeError(type);
      return stringifyObject("", "", obj);
    }
    function typeError(type) {
      return new Error("Can only stringify objects, not " + type);
    }
    function getInlineKeys(obj) {
      return Object.keys(obj).filter((key) => isInline(obj[key]));
    }
    function getComplexKeys(obj) {
      return Object.keys(obj).filter((key) => !isInline(obj[key]));
    }
    function toJSON(obj) {
      let nobj = Array.isArray(obj) ? [] : Object.prototype.hasOwnProperty.call(obj, "__proto__") ? { ["__proto__"]: void 0 } : {};
      for (let prop of Object.keys(obj)) {
        if (obj[prop] && typeof obj[prop].toJSON === "function" && !("toISOString" in obj[prop])) {
          nobj[prop] = obj[prop].toJSON();
        } else {
          nobj[prop] = obj[prop];
        }
      }
      return nobj;
    }
    function stringifyObject(prefix, indent, obj) {
      obj = toJSON(obj);
      let inlineKeys;
      let complexKeys;
      inlineKeys = getInlineKeys(obj);
      complexKeys = getComplexKeys(obj);
      const result = [];
      const inlineIndent = indent || "";
      inlineKeys.forEach((key) => {
        var type = tomlType(obj[key]);
        if (type !== "undefined" && type !== "null") {
          result.push(inlineIndent + stringifyKey(key) + " = " + stringifyAnyInline(obj[key], true));
        }
      });
      if (result.length > 0) result.push("");
      const complexIndent = prefix && inlineKeys.length > 0 ? indent + "  " : "";
      complexKeys.forEach((key) => {
        result.push(stringifyComplex(prefix, complexIndent, key, obj[key]));
      });
      return result.join("\n");
    }
    function isInline(value) {
      switch (tomlType(value)) {
        case "undefined":
        case "null":
        case "integer":
        case "nan":
        case "float":
        case "boolean":
        case "string":
        case "datetime":
          return true;
        case "array":
          return value.length === 0 || tomlType(value[0]) !== "table";
        case "table":
          return Object.keys(value).length === 0;
        /* istanbul ignore next */
        default:
          return false;
      }
    }
    function tomlType(value) {
      if (value === void 0) {
        return "undefined";
      } else if (value === null) {
        return "null";
      } else if (typeof value === "bigint" || Number.isInteger(value) && !Object.is(value, -0)) {
        return "integer";
      } else if (typeof value === "number") {
        return "float";
      } else if (typeof value === "boolean") {
        return "boolean";
      } else if (typeof value === "string") {
        return "string";
      } else if ("toISOString" in value) {
        return isNaN(value) ? "undefined" : "datetime";
      } else if (Array.isArray(value)) {
        return "array";
      } else {
        return "table";
      }
    }
    function stringifyKey(key) {
      const keyStr = String(key);
      if (/^[-A-Za-z0-9_]+$/.test(keyStr)) {
        return keyStr;
      } else {
        return stringifyBasicString(keyStr);
      }
    }
    function stringifyBasicString(str) {
      return '"' + escapeString(str).replace(/"/g, '\\"') + '"';
    }
    function stringifyLiteralString(str) {
      return "'" + str + "'";
    }
    function numpad(num, str) {
      while (str.length < num) str = "0" + str;
      return str;
    }
    function escapeString(str) {
      return str.replace(/\\/g, "\\\\").replace(/[\b]/g, "\\b").replace(/\t/g, "\\t").replace(/\n/g, "\\n").replace(/\f/g, "\\f").replace(/\r/g, "\\r").replace(/([\u0000-\u001f\u007f])/, (c) => "\\u" + numpad(4, c.codePointAt(0).toString(16)));
    }
    function stringifyMultilineString(str) {
      let escaped = str.split(/\n/).map((str2) => {
        return escapeString(str2).replace(/"(?="")/g, '\\"');
      }).join("\n");
      if (escaped.slice(-1) === '"') escaped += "\\\n";
      return '"""\n' + escaped + '"""';
    }
    function stringifyAnyInline(value, multilineOk) {
      let type = tomlType(value);
      if (type === "string") {
        if (multilineOk && /\n/.test(value)) {
          type = "string-multiline";
        } else if (!/[\b\t\n\f\r']/.test(value) && /"/.test(value)) {
          type = "string-literal";
        }
      }
      return stringifyInline(value, type);
    }
    function stringifyInline(value, type) {
      if (!type) type = tomlType(value);
      switch (type) {
        case "string-multiline":
          return stringifyMultilineString(value);
        case "string":
          return stringifyBasicString(value);
        case "string-literal":
          return stringifyLiteralString(value);
        case "integer":
          return stringifyInteger(value);
        case "float":
          return stringifyFloat(value);
        case "boolean":
          return stringifyBoolean(value);
        case "datetime":
          return stringifyDatetime(value);
        case "array":
          return stringifyInlineArray(value.filter((_) => tomlType(_) !== "null" && tomlType(_) !== "undefined" && tomlType(_) !== "nan"));
        case "table":
          return stringifyInlineTable2(value);
        /* istanbul ignore next */
        default:
          throw typeError(type);
      }
    }
    function stringifyInteger(value) {
      return String(value).replace(/\B(?=(\d{3})+(?!\d))/g, "_");
    }
    function stringifyFloat(value) {
      if (value === Infinity) {
        return "inf";
      } else if (value === -Infinity) {
        return "-inf";
      } else if (Object.is(value, NaN)) {
        return "nan";
      } else if (Object.is(value, -0)) {
        return "-0.0";
      }
      const [int, dec] = String(value).split(".");
      return stringifyInteger(int) + "." + dec;
    }
    function stringifyBoolean(value) {
      return String(value);
    }
    function stringifyDatetime(value) {
      return value.toISOString();
    }
    function stringifyInlineArray(values) {
      values = toJSON(values);
      let result = "[";
      const stringified = values.map((_) => stringifyInline(_));
      if (stringified.join(", ").length > 60 || /\n/.test(stringified)) {
        result += "\n  " + stringified.join(",\n  ") + "\n";
      } else {
        result += " " + stringified.join(", ") + (stringified.length > 0 ? " " : "");
      }
      return result + "]";
    }
    function stringifyInlineTable2(value) {
      value = toJSON(value);
      const result = [];
      Object.keys(value).forEach((key) => {
        result.push(stringifyKey(key) + " = " + stringifyAnyInline(value[key], false));
      });
      return "{ " + result.join(", ") + (result.length > 0 ? " " : "") + "}";
    }
    function stringifyComplex(prefix, indent, key, value) {
      const valueType = tomlType(value);
      if (valueType === "array") {
        return stringifyArrayOfTables(prefix, indent, key, value);
      } else if (valueType === "table") {
        return stringifyComplexTable(prefix, indent, key, value);
      } else {
        throw typeError(valueType);
      }
    }
    function stringifyArrayOfTables(prefix, indent, key, values) {
      values = toJSON(values);
      const firstValueType = tomlType(values[0]);
      if (firstValueType !== "table") throw typeError(firstValueType);
      const fullKey = prefix + stringifyKey(key);
      let result = "";
      values.forEach((table) => {
        if (result.length > 0) result += "\n";
        result += indent + "[[" + fullKey + "]]\n";
        result += stringifyObject(fullKey + ".", indent, table);
      });
      return result;
    }
    function stringifyComplexTable(prefix, indent, key, value) {
      const fullKey = prefix + stringifyKey(key);
      let result = "";
      if (getInlineKeys(value).length > 0) {
        result += indent + "[" + fullKey + "]\n";
      }
      return result + stringifyObject(fullKey + ".", indent, value);
    }
  }
});
var MODES = {
  stage: "Read and resolve the agents, then write the roles and the hook.",
  check: "Read and resolve the agents of many workflows, and write nothing.",
  verify: "Judge what Codex did since stage.",
  clean: "Remove all that stage added."
};
var isMode = (name) => Object.hasOwn(MODES, name);
var READING = ["stage", "check"];
var EVERY = ["stage", "check", "verify", "clean"];
var INPUTS = {
  workflow: {
    modes: READING,
    value: "FILE",
    repeats: true,
    help: "Markdown with inline agents. check takes many, and globs."
  },
  agents: {
    modes: READING,
    value: "PATH",
    repeats: true,
    help: "Agent files, folders or globs. A leading ! excludes."
  },
  catalog: { modes: READING, value: "FILE|URL|none", help: "The live models. Default: the provider's own list." },
  "catalog-headers": {
    modes: READING,
    value: '"NAME: VALUE"',
    repeats: true,
    help: "An extra header for the catalog request."
  },
  provider: { modes: READING, value: "openai|github", help: "Default: the workflow's, else openai." },
  model: { modes: READING, value: "SELECTOR", help: "The main model, to check it too. It never configures Codex." },
  aliases: {
    modes: READING,
    value: "YAML",
    repeats: true,
    help: 'A map from alias to models, such as "sonnet: large".'
  },
  require: {
    modes: [...READING, "verify"],
    value: "ROLES",
    repeats: true,
    help: "Roles that must complete, with commas between."
  },
  "policy-file": { modes: READING, value: "FILE", help: "The dispatch policy, in YAML or JSON." },
  hook: { modes: EVERY, value: "", help: "Install no hook. verify then judges the rollouts alone." },
  verify: { modes: EVERY, value: "fail|warn|off", help: "What findings after the run do. Default: fail." },
  "codex-home": { modes: EVERY, value: "FOLDER", help: "Default: $CODEX_HOME, else ~/.codex." },
  "working-directory": {
    modes: EVERY,
    value: "FOLDER",
    help: "The project that Codex runs in. Relative paths start here."
  }
};
var INPUT_NAMES = Object.keys(INPUTS);
var inputOf = (name) => INPUTS[name];
function clip(text, length) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var quote = (text, length = 200) => JSON.stringify(clip(text, length));
function quoteAll(texts, most = 20) {
  const shown = texts.slice(0, most).map((text) => quote(text));
  return shown.join(", ") + (texts.length > most ? ` and ${texts.length - most} more` : "");
}
var count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
var where = ({ file, line }) => line ? `${file}:${line}` : file;
var errorCode = (thrown) => thrown?.code;
var isMissing = (thrown) => ["ENOENT", "ENOTDIR"].includes(errorCode(thrown) ?? "");
var isWithin = (folder, path) => path === folder || path.startsWith(folder.endsWith(import_node_path2.sep) ? folder : folder + import_node_path2.sep);
function entryAt(path) {
  try {
    return (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function realPath(path) {
  try {
    return import_node_fs.realpathSync.native(path);
  } catch {
    const parent = (0, import_node_path2.dirname)(path);
    return parent === path ? path : (0, import_node_path2.join)(realPath(parent), (0, import_node_path2.basename)(path));
  }
}
function* ancestors(folder) {
  for (let current = folder; ; current = (0, import_node_path2.dirname)(current)) {
    yield current;
    if ((0, import_node_path2.dirname)(current) === current) return;
  }
}
var Home = class {
  constructor(given) {
    this.given = given;
    this.path = realPath(given);
    this.agents = (0, import_node_path.join)(this.path, "agents");
    this.config = (0, import_node_path.join)(this.path, "config.toml");
    this.hooks = (0, import_node_path.join)(this.path, "hooks.json");
    this.own = (0, import_node_path.join)(this.path, "codex-roles");
    this.manifest = (0, import_node_path.join)(this.own, "manifest.json");
    this.records = (0, import_node_path.join)(this.own, "model-resolution.json");
    this.ledger = (0, import_node_path.join)(this.own, "ledger.jsonl");
    this.scratch = (0, import_node_path.join)(this.own, "tmp");
    this.markdown = (0, import_node_path.join)(this.own, "markdown");
  }
  given;
  /** The real path, which is how Codex spells it in trust keys. */
  path;
  agents;
  config;
  hooks;
  own;
  manifest;
  records;
  ledger;
  /** Files are written here and renamed into place. */
  scratch;
  /** Where gh-aw's staged Markdown is moved to. */
  markdown;
  roleFile(name) {
    return `${this.agents}/${name}`;
  }
  refuseEscapingLinks() {
    for (const file of [this.agents, this.own, this.markdown]) {
      if (!entryAt(file)?.isSymbolicLink() || isWithin(this.path, realPath(file))) continue;
      const message = `${quote(file, 1e3)} is a symlink that leads outside the Codex home, and nothing is written or removed there. Make it a folder, or choose another codex-home.`;
      throw new import_models_catalog_shared.Refusal("outside_home", message, { file });
    }
  }
};
var hookFiles = (folder) => ({
  script: (0, import_node_path.join)(folder, "hook.cjs"),
  policy: (0, import_node_path.join)(folder, "policy.json")
});
var GH_AW_LAUNCH = { node: "node", script: '"$RUNNER_TEMP/gh-aw/codex-roles/hook.cjs"' };
var isDetectionPhase = ({ GH_AW_PHASE }) => GH_AW_PHASE?.trim().toLowerCase() === "detection";
function detectGhAw({ RUNNER_TEMP, GH_AW_RUNTIME_DIR }) {
  if (!RUNNER_TEMP || !(0, import_node_fs2.existsSync)((0, import_node_path3.join)(RUNNER_TEMP, "gh-aw", "actions"))) return void 0;
  const root = GH_AW_RUNTIME_DIR || "/tmp/gh-aw";
  return {
    root,
    hasRandomRoot: Boolean(GH_AW_RUNTIME_DIR) && (isWithin(RUNNER_TEMP, root) || (0, import_node_path3.basename)(root).startsWith("gh-aw-job-")),
    // Read-only in the sandbox.
    hook: (0, import_node_path3.join)(RUNNER_TEMP, "gh-aw", "codex-roles"),
    markdown: (0, import_node_path3.join)(root, ".codex", "agents"),
    defaultHome: (0, import_node_path3.join)(root, "mcp-config"),
    durableHome: (0, import_node_path3.join)(root, "agent", "durable-sessions", "codex"),
    aliases: (0, import_node_path3.join)(RUNNER_TEMP, "gh-aw", "actions", "model_aliases.json"),
    info: (0, import_node_path3.join)(root, "aw_info.json"),
    records: (0, import_node_path3.join)(root, "agent", "model-resolution.json"),
    tokenLog: (0, import_node_path3.join)(root, "sandbox", "firewall", "logs", "api-proxy-logs", "token-usage.jsonl")
  };
}
var outcomeOf = (done, diagnostics = []) => ({
  done,
  roles: [],
  resolutions: [],
  diagnostics
});
var reportRole = ({ name, description, model, effort, place }) => ({
  name,
  description,
  model,
  effort,
  source: place.file,
  line: place.line ?? 1
});
var passed = ({ diagnostics }) => !(0, import_models_catalog_shared.hasErrors)(diagnostics);
function exitStatus(outcome) {
  if (outcome.commandStatus) return outcome.commandStatus;
  if (outcome.diagnostics.some(({ code }) => code === "usage")) return 2;
  return passed(outcome) ? 0 : 1;
}
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};
var COMPARED_LENGTH = 100;
var SHORTEST_PART = 3;
var editDistance = (a, b) => distance(a.slice(0, COMPARED_LENGTH).toLowerCase(), b.slice(0, COMPARED_LENGTH).toLowerCase());
function sharedStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
var plain = (text) => text.slice(0, COMPARED_LENGTH).toLowerCase().replace(/[\s_/:]/g, "-");
var isPartOf = (whole2, part2) => part2.length >= SHORTEST_PART && `-${plain(whole2)}`.includes(`-${plain(part2)}`);
function isTypoOf(name, word) {
  const [a, b] = [plain(name), plain(word)];
  const edits = distance(a, b);
  const letters = (text) => [...text].sort().join("");
  return edits <= Math.max(a.length, b.length) / 3 || edits === 2 && letters(a) === letters(b);
}
var isNear = (name, word) => isTypoOf(name, word) || isPartOf(name, word) || isPartOf(`${word}-`, `${name}-`);
function nearest(word, candidates, most) {
  return candidates.filter((candidate) => isNear(candidate, word)).map((candidate) => ({ candidate, edits: editDistance(word, candidate) })).sort((a, b) => a.edits - b.edits || sharedStart(word, b.candidate) - sharedStart(word, a.candidate)).slice(0, most).map(({ candidate }) => candidate);
}
function likeliest(word, candidates) {
  const longer = candidates.filter((candidate) => isPartOf(candidate, word));
  return nearest(word, longer.length > 0 ? longer : candidates, 1)[0];
}
function didYouMean(word, candidates) {
  const best = likeliest(word, candidates);
  return best === void 0 ? "" : ` Did you mean ${quote(best)}?`;
}
var sha256 = (content) => (0, import_node_crypto.createHash)("sha256").update(content).digest("hex");
var NO_LIMIT = { max: Number.POSITIVE_INFINITY, name: "none" };
var utf8 = new TextDecoder("utf-8", { fatal: true });
function unreadable(thrown, file) {
  if (thrown instanceof import_models_catalog_shared.Refusal) return thrown;
  if (isMissing(thrown))
    return new import_models_catalog_shared.Refusal("file_not_found", `${quote(file)} does not exist. Check the path.`, { file });
  if (errorCode(thrown) === "ELOOP") {
    return new import_models_catalog_shared.Refusal("symlink_loop", `${quote(file)} is a symlink loop. Remove the link.`, { file });
  }
  return new import_models_catalog_shared.Refusal("file_unreadable", `${quote(file)} cannot be read: ${(0, import_models_catalog_shared.messageOf)(thrown)}.`, { file });
}
function withFile(path, use, file = path, limit = NO_LIMIT) {
  let descriptor;
  try {
    descriptor = (0, import_node_fs3.openSync)(path, import_node_fs3.constants.O_RDONLY | import_node_fs3.constants.O_NONBLOCK);
    const stats = (0, import_node_fs3.fstatSync)(descriptor);
    if (!stats.isFile()) throw new import_models_catalog_shared.Refusal("file_unreadable", `${quote(file)} is not a regular file.`, { file });
    (0, import_models_catalog_shared.enforce)(limit, stats.size, { file });
    return use(descriptor, stats.size);
  } catch (thrown) {
    throw unreadable(thrown, file);
  } finally {
    if (descriptor !== void 0) (0, import_node_fs3.closeSync)(descriptor);
  }
}
var readBytes = (path, file = path, limit = NO_LIMIT) => withFile(path, (descriptor) => (0, import_node_fs3.readFileSync)(descriptor), file, limit);
var readBytesIfPresent = (path) => entryAt(path) ? readBytes(path) : void 0;
function decode(bytes, file) {
  const refusal = () => new import_models_catalog_shared.Refusal("not_utf8", `${quote(file)} is not UTF-8. Save it as UTF-8.`, { file });
  if (bytes[0] === 0 || bytes[1] === 0) throw refusal();
  try {
    return utf8.decode(bytes);
  } catch {
    throw refusal();
  }
}
var readText = (path, file = path, limit = import_models_catalog_shared.LIMITS.file) => decode(readBytes(path, file, limit), file);
function namesIn(folder) {
  try {
    return (0, import_node_fs3.readdirSync)(folder).sort();
  } catch (thrown) {
    if (isMissing(thrown)) return [];
    throw unreadable(thrown, folder);
  }
}
function filesBelow(start, extension, mayEnter = (_folder) => true) {
  const entered = /* @__PURE__ */ new Set();
  const below = (folder) => {
    const real = realPath(folder);
    if (entered.has(real) || !entryAt(real)?.isDirectory() || !mayEnter(folder)) return [];
    entered.add(real);
    return namesIn(folder).flatMap(
      (name) => name.endsWith(extension) ? (0, import_node_path5.join)(folder, name) : below((0, import_node_path5.join)(folder, name))
    );
  };
  return below(start);
}
function writeFailure(thrown, path) {
  if (thrown instanceof import_models_catalog_shared.Refusal) return thrown;
  const message = `${quote(path, 1e3)} could not be written or removed: ${(0, import_models_catalog_shared.messageOf)(thrown)}. Check the free space and the permissions.`;
  return new import_models_catalog_shared.Refusal("write_failed", message);
}
function writing(path, work) {
  try {
    return work();
  } catch (thrown) {
    throw writeFailure(thrown, path);
  }
}
function removeFile(path) {
  try {
    (0, import_node_fs4.unlinkSync)(path);
  } catch (thrown) {
    if (!isMissing(thrown)) throw writeFailure(thrown, path);
  }
}
function removeIfEmpty(folder) {
  try {
    (0, import_node_fs4.rmdirSync)(folder);
  } catch {
  }
}
function removeTree(folder) {
  if (entryAt(folder)) writing(folder, () => (0, import_node_fs4.rmSync)(folder, { recursive: true, force: true }));
}
var draftBeside = (path) => `${realPath(path)}.codex-roles-tmp`;
var Drafts = class {
  constructor(scratch) {
    this.scratch = scratch;
  }
  scratch;
  steps = [];
  strays = [];
  folders = /* @__PURE__ */ new Set();
  /** A file of ours, on the file system of the scratch folder. A link in its place is replaced, not followed. */
  own(path, content, mode = 420) {
    const draft2 = (0, import_node_path6.join)(this.scratch, String(this.steps.length));
    writing(path, () => {
      if (this.folders.size === 0) removeTree(this.scratch);
      this.prepareFolder(this.scratch);
      this.prepareFolder((0, import_node_path6.dirname)(path));
      (0, import_node_fs4.writeFileSync)(draft2, content, { mode });
    });
    this.rename(draft2, path);
  }
  /** Someone else's file, or one outside the home. It keeps its mode and owner, and is written through a link. */
  shared(path, content, mode = 420) {
    if (content === null) {
      this.remove(path);
      return;
    }
    const target = realPath(path);
    const draft2 = draftBeside(path);
    writing(path, () => {
      const before2 = (0, import_node_fs4.statSync)(target, { throwIfNoEntry: false });
      if (before2) (0, import_node_fs4.accessSync)(target, import_node_fs4.constants.W_OK);
      (0, import_node_fs4.mkdirSync)((0, import_node_path6.dirname)(target), { recursive: true });
      removeFile(draft2);
      this.strays.push(draft2);
      (0, import_node_fs4.writeFileSync)(draft2, content, { mode: before2 ? 384 : mode, flag: "wx", flush: before2 !== void 0 });
      if (!before2) return;
      if (process.getuid?.() === 0) (0, import_node_fs4.chownSync)(draft2, before2.uid, before2.gid);
      (0, import_node_fs4.chmodSync)(draft2, before2.mode);
    });
    this.rename(draft2, target);
  }
  remove(path) {
    this.steps.push(() => removeFile(path));
  }
  commit() {
    for (const step of this.steps) step();
    removeIfEmpty(this.scratch);
  }
  discard() {
    for (const draft2 of this.strays) removeFile(draft2);
    if (this.folders.size > 0) removeTree(this.scratch);
  }
  rename(draft2, path) {
    this.steps.push(() => writing(path, () => (0, import_node_fs4.renameSync)(draft2, path)));
  }
  prepareFolder(folder) {
    if (this.folders.has(folder)) return;
    this.folders.add(folder);
    (0, import_node_fs4.mkdirSync)(folder, { recursive: true });
    (0, import_node_fs4.accessSync)(folder, import_node_fs4.constants.W_OK);
  }
};
function replaceShared(path, content, mode) {
  const drafts = new Drafts(draftBeside(path));
  try {
    drafts.shared(path, content, mode);
    drafts.commit();
  } finally {
    drafts.discard();
  }
}
var LONGEST_JOB_MS = 5 * 24 * 60 * 60 * 1e3;
var readRecord = (path) => (0, import_models_catalog_shared.asMapping)((0, import_models_catalog_shared.parseJson)((0, import_models_catalog_shared.unlessRefused)(() => readBytes(path))?.toString() ?? ""));
var Job = class _Job {
  id;
  folder;
  constructor(runnerTemp, { GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB }) {
    this.folder = (0, import_node_path4.join)(realPath(runnerTemp), "codex-roles");
    this.id = sha256([this.folder, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB].join("\n")).slice(0, 16);
  }
  static current(variables) {
    return variables.RUNNER_TEMP ? new _Job(variables.RUNNER_TEMP, variables) : void 0;
  }
  recordPath(home) {
    return (0, import_node_path4.join)(this.folder, `home-${sha256(home.path).slice(0, 16)}.json`);
  }
  recordOf(home) {
    return this.ownRecord(this.recordPath(home));
  }
  records() {
    const names = namesIn(this.folder).filter((name) => /^home-\w+\.json$/.test(name));
    return names.flatMap((name) => this.ownRecord((0, import_node_path4.join)(this.folder, name)) ?? []);
  }
  save(home, record) {
    replaceShared(this.recordPath(home), JSON.stringify(record), 384);
  }
  ownRecord(path) {
    const record = readRecord(path);
    return record.job === this.id ? record : void 0;
  }
};
function isHeldByAnotherJob({ job, state, since }, current) {
  if (!job || job.id === current?.id || state !== "staged" || Date.now() - since > LONGEST_JOB_MS) return false;
  if (current && job.record.startsWith(`${current.folder}/`)) return false;
  return readRecord(job.record).job === job.id;
}
var KEY_VARIABLES = ["CODEX_ROLES_API_KEY", "OPENAI_API_KEY", "CODEX_API_KEY", "COPILOT_GITHUB_TOKEN"];
var SHORTEST_SECRET = 6;
function redactor(variables, others = []) {
  const secrets = [...others, ...KEY_VARIABLES.map((name) => variables[name])].map((secret) => secret?.trim().replace(/^Bearer /i, "") ?? "").filter((secret) => secret.length >= SHORTEST_SECRET);
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}
var Shlexer = class {
  constructor(string) {
    this.i = 0;
    this.string = string;
    this.whitespace = " 	\r\n";
    this.quotes = `'"`;
    this.escapes = "\\";
    this.escapedQuotes = '"';
    this.ansiCQuotes = true;
    this.localeQuotes = true;
    this.debug = false;
  }
  readChar() {
    return this.string.charAt(this.i++);
  }
  processEscapes(string, quote2, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote2)) {
      return string;
    }
    const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote2)) {
      const re = new RegExp(
        anyEscape + "(" + anyEscape + "|\\" + quote2 + ")",
        "g"
      );
      return string.replace(re, "$1");
    }
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        "([\\\\'\"?])": (x) => x,
        // Non-printable ASCII characters
        "a": () => "\x07",
        "b": () => "\b",
        "e|E": () => "\x1B",
        "f": () => "\f",
        "n": () => "\n",
        "r": () => "\r",
        "t": () => "	",
        "v": () => "\v",
        // Octal bytes
        "([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8)),
        // Hexadecimal bytes
        "x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Unicode code units
        "u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
        "U([0-9a-fA-F]{1,8})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        "c(.)": (x) => {
          if (x === "?") {
            return "\x7F";
          } else if (x === "@") {
            return "\0";
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31);
          }
        }
      };
      const re = new RegExp(
        anyEscape + "(" + Object.keys(patterns).join("|") + ")",
        "g"
      );
      return string.replace(re, function(m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp("^" + matched + "$").exec(p1);
          if (mm === null) {
            continue;
          }
          return patterns[matched].apply(null, mm.slice(1));
        }
      });
    }
    return void 0;
  }
  *[Symbol.iterator]() {
    let inQuote = false;
    let inDollarQuote = false;
    let escaped = false;
    let lastDollar = -2;
    let token;
    if (this.debug) {
      console.log("full input:", ">" + this.string + "<");
    }
    while (true) {
      const pos = this.i;
      const char = this.readChar();
      if (this.debug) {
        console.log(
          "position:",
          pos,
          "input:",
          ">" + char + "<",
          "accumulated:",
          token,
          "inQuote:",
          inQuote,
          "inDollarQuote:",
          inDollarQuote,
          "lastDollar:",
          lastDollar,
          "escaped:",
          escaped
        );
      }
      if (char === "") {
        if (inQuote) {
          throw new Error("Got EOF while in a quoted string");
        }
        if (escaped) {
          throw new Error("Got EOF while in an escape sequence");
        }
        if (token !== void 0) {
          yield token;
        }
        return;
      }
      if (escaped) {
        if (char === "\n") {
        } else if (inQuote) {
          token = (token || "") + escaped + char;
        } else {
          token = (token || "") + char;
        }
        escaped = false;
        continue;
      }
      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          escaped = char;
          continue;
        } else {
        }
      }
      if (inQuote !== false) {
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === "'");
          inQuote = false;
          inDollarQuote = false;
          continue;
        }
        token = (token || "") + char;
        continue;
      }
      if (this.quotes.includes(char)) {
        inQuote = char;
        if (lastDollar === pos - 1) {
          if (char === "'" && !this.ansiCQuotes) {
          } else if (char === '"' && !this.localeQuotes) {
          } else {
            inDollarQuote = char;
          }
        }
        token = token || "";
        if (inDollarQuote !== false) {
          token = token.slice(0, -1);
        }
        continue;
      }
      if (inQuote === false && char === "$") {
        lastDollar = pos;
      }
      if (this.whitespace.includes(char)) {
        if (token !== void 0) {
          yield token;
        }
        token = void 0;
        continue;
      }
      token = (token || "") + char;
    }
  }
};
function split(s) {
  return Array.from(new Shlexer(s));
}
var SHELL_TOOL = "Bash";
var EDIT_TOOL = "apply_patch";
var IMAGE_TOOL = "view_image";
var WEB_TOOL = "webrun";
var SPAWN_TOOL = "spawn_agent";
var SPAWN_NAMES = [SPAWN_TOOL, `collaboration${SPAWN_TOOL}`];
var EDIT_COMMAND = "apply_patch";
var MCP_PREFIX = "mcp__";
var MCP_RESOURCE_TOOLS = ["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"];
var DELEGATION_TOOLS = [
  SPAWN_TOOL,
  "send_input",
  "followup_task",
  "resume_agent",
  "close_agent",
  "interrupt_agent"
];
var COORDINATION_TOOLS = ["wait_agent", "list_agents", "send_message"];
var HARMLESS_TOOLS = [
  ...COORDINATION_TOOLS,
  "update_plan",
  "get_goal",
  "create_goal",
  "update_goal",
  "request_user_input",
  "list_agent_models",
  "tool_search",
  "get_context_remaining",
  "new_context",
  "send_user_message_async",
  "wait_for_environment",
  "clocksleep",
  "clockcurr_time"
];
var MULTI_AGENT_TOOLS = [...DELEGATION_TOOLS, ...COORDINATION_TOOLS];
var KNOWN_TOOLS = [
  SHELL_TOOL,
  EDIT_TOOL,
  IMAGE_TOOL,
  WEB_TOOL,
  ...MCP_RESOURCE_TOOLS,
  ...DELEGATION_TOOLS,
  ...HARMLESS_TOOLS
];
var SHELL_ALIASES = ["exec_command", "shell", "shell_command", "local_shell", "unified_exec"];
var UNHOOKED_TOOLS = ["write_stdin", "exec", "wait"];
var withoutNamespace = (tool) => !tool.startsWith(MCP_PREFIX) && MULTI_AGENT_TOOLS.find((name) => tool.endsWith(name)) || tool;
var reportedNames = () => [
  ...KNOWN_TOOLS,
  ...MULTI_AGENT_TOOLS.flatMap((name) => [`multi_agent_v1${name}`, `collaboration${name}`])
];
var isMultiAgentTool = (name) => MULTI_AGENT_TOOLS.includes(name);
var mcpToolName = (server, tool) => `${MCP_PREFIX}${server}__${tool}`.replace(/[^\w*]/g, "_");
var HOOK_FAILED = "codex-roles hook failed";
var TOKEN_VARIABLE = "CODEX_ROLES_TOKEN";
var SCRIPT_NAME = "codex-roles-hook";
var WATCHDOG_SECONDS = 8;
var CODEX_TIMEOUT_SECONDS = 30;
var shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;
var isOurCommand = (command2) => typeof command2 === "string" && command2.startsWith("/bin/sh -c ") && command2.includes(`' ${SCRIPT_NAME} `);
function command({ node, script, token }, onFailure) {
  const steps = [
    // Checked by the shell, so that another Codex on this home is not denied once the script has been cleaned away.
    token && `[ "$${TOKEN_VARIABLE}" = "$3" ] || exec cat >/dev/null`,
    // dash gives a background job no stdin, except through another descriptor.
    "exec 3<&0",
    // Node gets a pipe of its own: the child of a killed shim could hold Codex's pipe open until Codex gives up.
    `("$1" "$2" <&3 & p=$!; (sleep ${WATCHDOG_SECONDS}; kill -9 $p) >/dev/null 3<&- & wait $p; kill $!; echo) 2>/dev/null | { read -r v; case $v in "{"*"}") printf %s "$v";; *) ${onFailure};; esac; }`
  ];
  const words = ["/bin/sh -c", shellWord(steps.filter(Boolean).join("; ")), SCRIPT_NAME, node, script, token];
  return words.filter(Boolean).join(" ");
}
function registrations(launch, watchesEveryTool2) {
  const handler = (onFailure) => ({ type: "command", command: command(launch, onFailure), timeout: CODEX_TIMEOUT_SECONDS });
  const guard = handler(`echo "${HOOK_FAILED}, so this call is denied" >&2; exit 2`);
  const observer = handler("exit 1");
  return [
    { event: "SessionStart", handler: observer },
    { event: "PreToolUse", matcher: watchesEveryTool2 ? void 0 : "(spawn|resume)_agent$", handler: guard },
    { event: "PostToolUse", matcher: "spawn_agent$", handler: observer },
    { event: "SubagentStart", handler: observer },
    { event: "SubagentStop", handler: observer },
    { event: "Stop", handler: observer }
  ];
}
var import_picomatch = (0, import_models_catalog_shared.__toESM)(require_picomatch2(), 1);
var MARKDOWN = /\.(md|markdown)$/i;
var NEVER_SEARCHED = /* @__PURE__ */ new Set([".git", "node_modules"]);
function findFiles(patterns, project) {
  const exclusions = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const inclusions = patterns.filter((pattern) => !pattern.startsWith("!")).sort();
  const isExcluded = exclusionTest(exclusions, project);
  const expansions = inclusions.map((pattern) => {
    const { value = [], diagnostics: diagnostics2 } = (0, import_models_catalog_shared.collect)((sink) => expand(pattern, { project, diagnostics: sink, isExcluded }));
    if (value.length + diagnostics2.length === 0) diagnostics2.push(matchesNothing([pattern]));
    return { files: value.filter((file) => !isExcluded(file.path)), diagnostics: diagnostics2 };
  });
  const found = expansions.flatMap(({ files }) => files);
  const diagnostics = expansions.flatMap((expansion) => expansion.diagnostics);
  if (patterns.length > 0 && found.length + diagnostics.length === 0) diagnostics.push(matchesNothing(patterns));
  const isLink = (file) => Number(file.path !== file.real);
  found.sort((a, b) => isLink(a) - isLink(b) || (0, import_models_catalog_shared.compareText)(a.path, b.path) || Number(b.named) - Number(a.named));
  const byRealPath = /* @__PURE__ */ new Map();
  for (const file of found) if (!byRealPath.has(file.real)) byRealPath.set(file.real, file);
  return { value: [...byRealPath.values()], diagnostics };
}
var matchesNothing = (patterns) => (0, import_models_catalog_shared.error)(
  "file_not_found",
  `${patterns.map((pattern) => quote(pattern)).join(" with ")} matches no file. Paths start at the working directory, and the repository must be checked out first.`
);
function exclusionTest(patterns, project) {
  if (patterns.length === 0) return () => false;
  const literals = patterns.map((pattern) => project.resolve(pattern));
  const globs = patterns.map((pattern) => (0, import_node_path8.normalize)(pattern).replace(/(.)\/$/, "$1"));
  const matches = (0, import_picomatch.default)(
    globs.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true }
  );
  const hasAbsolute = globs.some((glob) => (0, import_node_path8.isAbsolute)(glob));
  return (path) => literals.some((literal) => isWithin(literal, path)) || matches((0, import_node_path8.relative)(project.directory, path)) || // `**` does not match `..`, so a file outside the working directory is also tried by its whole path.
  (hasAbsolute || !isWithin(project.directory, path)) && matches(path);
}
function expand(pattern, search) {
  const { project } = search;
  const literal = project.resolve(pattern);
  if (entryAt(literal)) {
    const entry = project.locate(literal);
    if (!(0, import_node_fs5.statSync)(entry.real).isDirectory()) return [{ ...entry, named: true }];
    return walk(entry, (path) => MARKDOWN.test(path), Number.POSITIVE_INFINITY, search);
  }
  const { base, glob, isGlob } = import_picomatch.default.scan(pattern, { unescape: true });
  const start = project.resolve(base);
  if (!isGlob || !entryAt(start)) return [];
  const matchesGlob = (0, import_picomatch.default)(glob.replace(/\/$/, ""), { dot: true });
  const namesFiles = MARKDOWN.test(glob);
  const depth = namesFiles && !glob.includes("**") ? glob.split("/").length : Number.POSITIVE_INFINITY;
  const inMatchingFolder = (path) => MARKDOWN.test(path) && [...ancestors((0, import_node_path8.dirname)(path))].some((folder) => folder !== "." && matchesGlob(folder));
  const matches = (path) => matchesGlob(path) || !namesFiles && inMatchingFolder(path);
  return walk(project.locate(start), matches, depth, search);
}
function walk(start, matches, maxDepth, search) {
  const { project, diagnostics, isExcluded } = search;
  const { boundary } = start;
  const found = [];
  const followed = /* @__PURE__ */ new Set();
  function visitLink(name, path, link, trail) {
    if (isExcluded(path) || followed.has(link)) return;
    if (!leadsToFolder(link)) {
      if (matches(name)) found.push({ ...project.locate(path, boundary), named: false });
    } else if (trail.length < maxDepth) {
      const { real } = project.locate(path, boundary);
      if (trail.some((folder) => isWithin(real, folder))) {
        const file = project.label(path);
        const message = `${quote(file)} is a symlink loop: it leads to a folder above it. Remove it, or exclude it with "!".`;
        throw new import_models_catalog_shared.Refusal("symlink_loop", message, { file });
      }
      followed.add(link);
      visitFolder(`${name}/`, real, trail);
    }
  }
  function visitFolder(prefix, folder, above) {
    const trail = [...above, folder];
    let entries;
    try {
      entries = (0, import_node_fs5.readdirSync)(folder, { withFileTypes: true }).sort((a, b) => (0, import_models_catalog_shared.compareText)(a.name, b.name));
    } catch (thrown) {
      throw unreadable(thrown, project.label((0, import_node_path8.join)(start.path, prefix)));
    }
    for (const entry of entries) {
      if (NEVER_SEARCHED.has(entry.name)) continue;
      const name = prefix + entry.name;
      const path = (0, import_node_path8.join)(start.path, name);
      const real = (0, import_node_path8.join)(folder, entry.name);
      if (entry.isSymbolicLink()) (0, import_models_catalog_shared.attempt)(diagnostics, () => visitLink(name, path, real, trail));
      else if (!entry.isDirectory()) {
        if (matches(name)) found.push({ path, real, boundary, named: false });
      } else if (trail.length < maxDepth) {
        (0, import_models_catalog_shared.attempt)(isExcluded(path) ? [] : diagnostics, () => visitFolder(`${name}/`, real, trail));
      }
    }
  }
  visitFolder("", start.real, []);
  return found;
}
function leadsToFolder(link) {
  try {
    return (0, import_node_fs5.statSync)(link).isDirectory();
  } catch {
    return false;
  }
}
var plainKey = (key) => key.toLowerCase().replace(/[-_]/g, "");
var EFFORT_KEYS = ["effort", "reasoningeffort", "modelreasoningeffort"];
var LIMIT_KEYS = {
  allow: ["tools", "allowedTools", "allowTools"],
  deny: [
    "disallowedTools",
    "disallowTools",
    "denyTools",
    "deniedTools",
    "disabledTools",
    "blockedTools",
    "forbiddenTools",
    "excludeTools",
    "excludedTools"
  ],
  "read-only": ["readonly"],
  mode: ["permissionMode", "sandboxMode", "sandbox"],
  turns: ["maxTurns", "maxSteps", "maxIterations", "maxToolCalls"],
  servers: ["mcpServers"],
  access: ["network", "webSearch"],
  other: [
    "permission",
    "permissions",
    "approvalPolicy",
    "isolation",
    "hooks",
    "skills",
    "agents",
    "disable-model-invocation",
    "maxTokens",
    "maxCost",
    "maxSeconds",
    "timeout",
    "timeoutMinutes",
    "timeoutMins"
  ]
};
var LIMIT_KINDS = new Map(
  Object.entries(LIMIT_KEYS).flatMap(([kind, keys]) => keys.map((key) => [plainKey(key), kind]))
);
var limitKindOf = (key) => LIMIT_KINDS.get(plainKey(key));
var WITHOUT_OPENING_LINE = /^\s*(?=(?:name|description|[Mm]odel)[ \t]*[:=])/;
var OPENING_LINE = /^[ \t]*(?:--|\u2014|\+{3})[^\n\w]*\n\s*/m;
var UP_TO_A_KEY = /^(?:.+\n)*?[ \t]*(?=(?:name|description|model)[ \t]*[:=])/;
var UP_TO_THE_MODEL = /^(?:.+\n)*?(?=model[ \t]*[:=])/;
var NOT_PROSE = /^\s*(?:```|~~~).*|<!--[\s\S]*?(?:-->|$)|(?<=^|\n)#.*/g;
var ADVICE = "This looks like frontmatter, but it must come first, between two lines of three hyphens.";
function judgeStrayFrontmatter(body, diagnostics) {
  const head = body.text.slice(0, 4096);
  const refusal = (offset2) => new import_models_catalog_shared.Refusal("invalid_frontmatter", `${ADVICE} Move it there.`, body.placeAt(offset2));
  const bare = WITHOUT_OPENING_LINE.exec(head);
  if (bare) throw refusal(bare[0].length);
  const opening = OPENING_LINE.exec(head);
  if (!opening) return;
  const start = opening.index + opening[0].length;
  const prose = head.slice(0, opening.index).replace(NOT_PROSE, "").trim();
  const found = (prose === "" ? UP_TO_A_KEY : UP_TO_THE_MODEL).exec(head.slice(start));
  if (!found || /```|~~~/.test(prose + found[0])) return;
  const offset = start + found[0].length;
  if (prose === "") throw refusal(offset);
  diagnostics.push((0, import_models_catalog_shared.warning)("invalid_frontmatter", `${ADVICE} Here, its model is not read.`, body.placeAt(offset)));
}
var HARMLESS_KEYS = ["name", "description", "model", "mode", "modes", "color", "agent", "roles", "goals", "modules"];
var MODEL = /^(default|preferred|agent|ai|llm|base|chat|codex|openai|use)?(models?|llm)(name|id|slug|alias)?$/;
var EFFORT = /^(model)?(reasoning|thinking|effort)(effort|level|budget)?$/;
var TOOLS = /tool(s|set|sets|list|names)$|^tools?(allow|deny|block|white|black)/;
var NEGATION = /^(un|no|in(?!cl)|di|de(?!f))|dis|den[yi]|block|black|ban|forb|excl|restrict|prohibit|without|except/;
var GRANT = /allow|white|enabl|permit|incl|availab|only|^tool(s|set|sets|list|names)$/;
var isNear2 = (key, meant) => key[0] === meant[0] && editDistance(key, plainKey(meant)) <= (meant.length > 7 ? 2 : 1);
var isScrambled = (key, meant) => [...key].sort().join("") === [...plainKey(meant)].sort().join("") && editDistance(key, meant) <= 2;
var resembles = (key, meant) => isNear2(key, meant) || isScrambled(key, meant);
function limitMeant(key) {
  const denies = NEGATION.test(key);
  if (TOOLS.test(key) && (denies || GRANT.test(key))) return denies ? "disallowedTools" : "tools";
  if (/^(is)?readonly(mode)?$/.test(key)) return "readonly";
  const { allow, deny, mode, turns } = LIMIT_KEYS;
  return [...denies ? deny : allow, "readonly", ...mode, ...turns].find((meant) => resembles(key, meant));
}
function misreading(key, fields) {
  if (MODEL.test(key) || key.startsWith("m") && editDistance(key, "model") <= 2) {
    return fields.has("model") ? void 0 : { meant: "model", effect: "the agent runs on its parent's model" };
  }
  if (EFFORT.test(key) || EFFORT_KEYS.some((meant2) => resembles(key, meant2))) {
    return EFFORT_KEYS.some((each2) => fields.has(each2)) ? void 0 : { meant: "effort", effect: "it sets no effort" };
  }
  const meant = limitMeant(key);
  return meant === void 0 ? void 0 : { meant, effect: "it limits nothing" };
}
function unreadKeys(fields) {
  return [...fields].flatMap(([key, field]) => {
    const isKnown = HARMLESS_KEYS.includes(key) || EFFORT_KEYS.includes(key) || limitKindOf(key);
    const found = isKnown ? void 0 : misreading(key.replace(/[\s.]/g, ""), fields);
    if (!found) return [];
    const message = `${quote(field.key)} is not read, so ${found.effect}. Did you mean ${quote(found.meant)}?`;
    return (0, import_models_catalog_shared.warning)("misspelled_key", message, field.placeOf());
  });
}
function textOf(field) {
  if (!field || field.value === null || typeof field.value === "string") return (0, import_models_catalog_shared.asText)(field?.value);
  throw new import_models_catalog_shared.Refusal("invalid_frontmatter", `${quote(field.key)} must be text. Put it in quotes.`, field.placeOf());
}
function declare(name, place, { fields, body }, diagnostics) {
  if (fields.size === 0) judgeStrayFrontmatter(body, diagnostics);
  (0, import_models_catalog_shared.append)(diagnostics, unreadKeys(fields));
  const filled = (key) => {
    const field = fields.get(key);
    return field && field.value !== null && field.value !== "" ? { value: field.value, place: field.placeOf() } : void 0;
  };
  const expression = body.text.indexOf("${{");
  return {
    name,
    place,
    description: descriptionOf(fields, diagnostics),
    instructions: body.text.trim(),
    model: filled("model"),
    effort: EFFORT_KEYS.map(filled).find(Boolean),
    restrictions: [...fields.values()].filter(asksForLimit).map(({ key, value, placeOf }) => ({ key, value, place: placeOf() })),
    expression: expression < 0 ? void 0 : body.placeAt(expression)
  };
}
function descriptionOf(fields, diagnostics) {
  const read2 = (0, import_models_catalog_shared.attempt)(diagnostics, () => ({ text: textOf(fields.get("description")) }));
  return read2 ? read2.text : "";
}
function asksForLimit({ key, value }) {
  const kind = limitKindOf(key);
  if (kind === void 0 || value === null) return false;
  if (typeof value !== "string") return true;
  const isOff2 = /^(false|no|off|none)$/i.test(value.trim()) || kind === "read-only" && value === "0";
  return value.trim() !== "" && (!isOff2 || kind === "allow" || kind === "access");
}
function lastStartingBy(starts, offset) {
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = low + high + 1 >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
var Lines = class {
  constructor(text) {
    this.text = text;
  }
  text;
  starts = [0];
  complete = false;
  /** The 1-based line that holds the offset. */
  lineAt(offset) {
    while (!this.complete && (this.starts.at(-1) ?? 0) <= offset) this.indexNextLine();
    return lastStartingBy(this.starts, offset) + 1;
  }
  offsetOf(line) {
    while (!this.complete && this.starts.length < line) this.indexNextLine();
    return this.starts[line - 1] ?? this.text.length;
  }
  indexNextLine() {
    const end = this.text.indexOf("\n", this.starts.at(-1));
    if (end < 0) this.complete = true;
    else this.starts.push(end + 1);
  }
};
var Excerpt = class _Excerpt {
  constructor(text, placeAt) {
    this.text = text;
    this.placeAt = placeAt;
  }
  text;
  placeAt;
  static of(file, content) {
    const lines = new Lines(content.includes("\r") ? content.replace(/\r\n?/g, "\n") : content);
    return new _Excerpt(lines.text, (offset) => ({ file, line: lines.lineAt(offset) }));
  }
  static join(parts) {
    const starts = [];
    let text = "";
    for (const part2 of parts) {
      starts.push(text.length);
      text += part2.text;
    }
    return new _Excerpt(text, (offset) => {
      const index = lastStartingBy(starts, offset);
      return parts[index].placeAt(offset - (starts[index] ?? 0));
    });
  }
  slice(from, to = this.text.length) {
    return new _Excerpt(this.text.slice(from, to), (offset) => this.placeAt(from + offset));
  }
};
var NOT_RESOLVED = /* @__PURE__ */ Symbol("NOT_RESOLVED");
function defineScalarTag(tagName, options) {
  return {
    tagName,
    nodeKind: "scalar",
    implicit: options.implicit ?? false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    implicitFirstChars: options.implicitFirstChars ?? null,
    resolve: options.resolve,
    checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
    identify: options.identify,
    represent: options.represent ?? ((data) => String(data)),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineSequenceTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "sequence",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addItem: options.addItem,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineMappingTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "mapping",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addPair: options.addPair,
    has: options.has,
    keys: options.keys,
    get: options.get,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
  resolve: (source) => source,
  identify: (data) => typeof data === "string"
});
var NULL_VALUES$1 = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES$1.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: ["n"],
  resolve: (source, isExplicit) => {
    if (source === "null" || isExplicit && source === "") return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var NULL_VALUES = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var TRUE_VALUES$2 = [
  "true",
  "True",
  "TRUE"
];
var FALSE_VALUES$2 = [
  "false",
  "False",
  "FALSE"
];
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "t",
    "T",
    "f",
    "F"
  ],
  resolve: (source) => {
    if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES$1 = ["true"];
var FALSE_VALUES$1 = ["false"];
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: ["t", "f"],
  resolve: (source) => {
    if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES = [
  "true",
  "True",
  "TRUE",
  "y",
  "Y",
  "yes",
  "Yes",
  "YES",
  "on",
  "On",
  "ON"
];
var FALSE_VALUES = [
  "false",
  "False",
  "FALSE",
  "n",
  "N",
  "no",
  "No",
  "NO",
  "off",
  "Off",
  "OFF"
];
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "y",
    "Y",
    "n",
    "N",
    "t",
    "T",
    "f",
    "F",
    "o",
    "O"
  ],
  resolve: (source) => {
    if (TRUE_VALUES.indexOf(source) !== -1) return true;
    if (FALSE_VALUES.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$2(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$2(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger$2,
  checkPattern: checkYamlInteger$2,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$1(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$1(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlInteger$1,
  checkPattern: checkYamlInteger$1,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
  let value = source.replace(/_/g, "");
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  if (value.includes(":")) {
    let result = 0;
    for (const part2 of value.split(":")) result = result * 60 + Number(part2);
    return sign * result;
  }
  if (value !== "0" && value[0] === "0") return sign * parseInt(value, 8);
  return sign * parseInt(value, 10);
}
function checkYamlInteger(source) {
  return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
  if (!checkYamlInteger(source)) return NOT_RESOLVED;
  const result = parseYamlInteger(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger,
  checkPattern: checkYamlInteger,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$2(source) {
  return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
  if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
  let value = source.toLowerCase();
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  const result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat$2,
  checkPattern: checkYamlFloat$2,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$2
});
var YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$1(source) {
  return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
    let value = source.toLowerCase();
    const sign = value[0] === "-" ? -1 : 1;
    if ("+-".includes(value[0])) value = value.slice(1);
    if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    if (value === ".nan") return NaN;
    const result2 = sign * parseFloat(value);
    return Number.isFinite(result2) ? result2 : NOT_RESOLVED;
  }
  if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
  const result = Number(source);
  if (Number.isFinite(result)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: ["-", ..."0123456789"],
  resolve: resolveYamlFloat$1,
  checkPattern: checkYamlFloat$1,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$1
});
var YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat(source) {
  return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
  if (!checkYamlFloat(source)) return NOT_RESOLVED;
  let value = source.toLowerCase().replace(/_/g, "");
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  let result = 0;
  if (value.includes(":")) {
    for (const part2 of value.split(":")) result = result * 60 + Number(part2);
    result *= sign;
  } else result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat,
  checkPattern: checkYamlFloat,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat
});
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
  implicit: true,
  implicitFirstChars: ["<"],
  resolve: (source, isExplicit) => {
    if (source === "<<" || isExplicit && source === "") return "<<";
    return NOT_RESOLVED;
  },
  identify: () => false
});
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
  const input = source.replace(/\s/g, "");
  if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
  const binary = atob(input);
  const result = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
  return result;
}
function representYamlBinary(object) {
  let binary = "";
  for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
  return btoa(binary);
}
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
  resolve: resolveYamlBinary,
  identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
  represent: representYamlBinary
});
var YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
  const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
  date.setUTCFullYear(year, month, day);
  return date;
}
function checkYamlTimestamp(source) {
  return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
  let match = YAML_DATE_REGEXP.exec(source);
  if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
  if (match === null) return NOT_RESOLVED;
  const year = +match[1];
  const month = +match[2] - 1;
  const day = +match[3];
  if (!match[4]) {
    const date2 = makeUtcDate(year, month, day);
    if (date2.getUTCFullYear() !== year || date2.getUTCMonth() !== month || date2.getUTCDate() !== day) return NOT_RESOLVED;
    return date2;
  }
  const hour = +match[4];
  const minute = +match[5];
  const second = +match[6];
  let fraction = 0;
  if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
  if (match[7]) {
    let value = match[7].slice(0, 3);
    while (value.length < 3) value += "0";
    fraction = +value;
  }
  const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
  if (match[9]) {
    const offsetHour = +match[10];
    const offsetMinute = +(match[11] || 0);
    if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
    const offset = (offsetHour * 60 + offsetMinute) * 6e4;
    date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
  }
  return date;
}
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
  implicit: true,
  implicitFirstChars: [..."0123456789"],
  resolve: resolveYamlTimestamp,
  checkPattern: checkYamlTimestamp,
  identify: (object) => {
    if (!(object instanceof Date)) return false;
    const year = object.getUTCFullYear();
    return year >= 0 && year <= 9999;
  },
  represent: (object) => object.toISOString()
});
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
  create: () => [],
  addItem: (container, item) => {
    container.push(item);
  },
  identify: Array.isArray
});
function isPlainObject(data) {
  if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || prototype === Object.prototype;
}
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
  create: () => ({
    list: [],
    seen: /* @__PURE__ */ new Set()
  }),
  addItem: (carrier, item) => {
    let key;
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve an ordered map item";
      key = item.keys().next().value;
    } else if (isPlainObject(item)) {
      const itemKeys = Object.keys(item);
      if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
      key = itemKeys[0];
    } else return "cannot resolve an ordered map item";
    if (carrier.seen.has(key)) return "duplicate key in ordered map";
    carrier.seen.add(key);
    carrier.list.push(item);
    return "";
  },
  finalize: (carrier) => carrier.list,
  identify: () => false
});
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
  create: () => [],
  addItem: (container, item) => {
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve a pairs item";
      container.push(item.entries().next().value);
      return "";
    }
    if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
    const object = item;
    const keys = Object.keys(object);
    if (keys.length !== 1) return "cannot resolve a pairs item";
    container.push([keys[0], object[keys[0]]]);
    return "";
  },
  identify: () => false
});
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value) => {
    if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
    const normalizedKey = String(key);
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value;
    return "";
  },
  has: (container, key) => {
    if (key !== null && typeof key === "object") return false;
    return Object.prototype.hasOwnProperty.call(container, String(key));
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
  create: () => /* @__PURE__ */ new Set(),
  identify: (data) => data instanceof Set,
  represent: (data) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of data) map.set(key, null);
    return map;
  },
  addPair: (container, key, value) => {
    if (value !== null) return "cannot resolve a set item";
    container.add(key);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: () => null
});
function createTagDefinitionMap() {
  return {
    scalar: /* @__PURE__ */ Object.create(null),
    sequence: /* @__PURE__ */ Object.create(null),
    mapping: /* @__PURE__ */ Object.create(null)
  };
}
function createTagDefinitionListMap() {
  return {
    scalar: [],
    sequence: [],
    mapping: []
  };
}
function compileTags(tags) {
  const result = [];
  for (const tag of tags) {
    let index = result.length;
    for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
      const previous = result[previousIndex];
      if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
        index = previousIndex;
        break;
      }
    }
    result[index] = tag;
  }
  return result;
}
var Schema = class Schema2 {
  tags;
  /** @internal */
  implicitScalarTags;
  /**
  * Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
  * the resolvers that may match that key, in schema order; a key absent from
  * the map uses
  * {@link Schema.implicitScalarAnyFirstChar}
  * (resolvers that declared no first-char constraint, so they apply to any
  * first character).
  */
  implicitScalarByFirstChar;
  implicitScalarAnyFirstChar;
  /**
  * The default scalar tag (`!!str`), resolved once so the composer's fallback
  * for unresolved plain scalars avoids a keyed lookup per scalar.
  *
  * @internal
  */
  defaultScalarTag;
  /**
  * The default container tags (`!!seq` / `!!map`), used by the dumper: when a
  * value is identified by its default tag, the tag is implicit and not
  * printed. Undefined if the schema does not define them (then such values
  * can't be dumped).
  *
  * @internal
  */
  defaultSequenceTag;
  /** @internal */
  defaultMappingTag;
  exact;
  prefix;
  constructor(tags) {
    const compiledTags = compileTags(tags);
    const implicitScalarTags = [];
    const exact = createTagDefinitionMap();
    const prefix = createTagDefinitionListMap();
    for (const tag of compiledTags) {
      if (tag.nodeKind === "scalar" && tag.implicit) {
        if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
        implicitScalarTags.push(tag);
      }
      switch (tag.nodeKind) {
        case "scalar":
          if (tag.matchByTagPrefix) prefix.scalar.push(tag);
          else exact.scalar[tag.tagName] = tag;
          break;
        case "sequence":
          if (tag.matchByTagPrefix) prefix.sequence.push(tag);
          else exact.sequence[tag.tagName] = tag;
          break;
        case "mapping":
          if (tag.matchByTagPrefix) prefix.mapping.push(tag);
          else exact.mapping[tag.tagName] = tag;
      }
    }
    const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
    const keys = /* @__PURE__ */ new Set();
    for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
    const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
    for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
    const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
    if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
    this.tags = compiledTags;
    this.implicitScalarTags = implicitScalarTags;
    this.implicitScalarByFirstChar = implicitScalarByFirstChar;
    this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
    this.defaultScalarTag = defaultScalarTag;
    this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
    this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
    this.exact = exact;
    this.prefix = prefix;
  }
  /** @internal */
  lookupScalarTag(tagName) {
    const exactTag = this.exact.scalar[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupSequenceTag(tagName) {
    const exactTag = this.exact.sequence[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupMappingTag(tagName) {
    const exactTag = this.exact.mapping[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  resolveImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag2 of candidates) {
      const value = tag2.resolve(source, false, tag2.tagName);
      if (value !== NOT_RESOLVED) return {
        value,
        tag: tag2
      };
    }
    const tag = this.defaultScalarTag;
    return {
      value: tag.resolve(source, false, tag.tagName),
      tag
    };
  }
  /** @internal */
  checkImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag of candidates) if (tag.checkPattern(source)) return tag;
    return this.defaultScalarTag;
  }
  /**
  * Creates a new schema with the specified tags added. If a tag already
  * exists, it is replaced by the specified tag.
  *
  * @example
  *
  * ```javascript
  * import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
  *
  * const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
  * ```
  */
  withTags(...tags) {
    let flatTags = [];
    for (const tag of tags) flatTags = flatTags.concat(tag);
    return new Schema2([...this.tags, ...flatTags]);
  }
};
var FAILSAFE_SCHEMA = new Schema([
  strTag,
  seqTag,
  mapTag
]);
var JSON_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullJsonTag,
  boolJsonTag,
  intJsonTag,
  floatJsonTag
]);
var CORE_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullCoreTag,
  boolCoreTag,
  intCoreTag,
  floatCoreTag
]);
var YAML11_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullYaml11Tag,
  boolYaml11Tag,
  intYaml11Tag,
  floatYaml11Tag,
  timestampTag,
  mergeTag,
  binaryTag,
  omapTag,
  pairsTag,
  setTag
]);
var DUMP_SCHEMA = YAML11_SCHEMA.withTags({
  ...intYaml11Tag,
  checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
}, {
  ...floatYaml11Tag,
  checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
});
var realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => /* @__PURE__ */ new Map(),
  addPair: (container, key, value) => {
    container.set(key, value);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: (container, key) => container.get(key),
  identify: (data) => data instanceof Map || isPlainObject(data),
  represent: (data) => {
    if (data instanceof Map) return data;
    const map = /* @__PURE__ */ new Map();
    const obj = data;
    for (const key of Object.keys(obj)) map.set(key, obj[key]);
    return map;
  }
});
var MAX_SEQ_KEY_ITEMS = 20;
var MAX_SEQ_KEY_LENGTH = 256;
function normalizeKey(key) {
  if (Array.isArray(key)) {
    let result = "";
    for (let index = 0; index < key.length; index++) {
      if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
      let item = key[index];
      if (Array.isArray(item)) return null;
      if (index > 0) result += ",";
      const remaining = MAX_SEQ_KEY_LENGTH - result.length;
      if (item === null || item === void 0) item = "";
      else if (typeof item === "object") {
        const cls = Object.prototype.toString.call(item);
        if (cls === "[object Object]") item = "[object Object]";
        else if (cls === "[object Uint8Array]") item = "[Binary]";
      }
      const part2 = String(item);
      if (part2.length > remaining) return result + part2.slice(0, remaining) + "...";
      result += part2;
    }
    return result;
  }
  if (typeof key === "object" && key !== null) {
    const cls = Object.prototype.toString.call(key);
    if (cls === "[object Object]") return "[object Object]";
    if (cls === "[object Uint8Array]") return null;
  }
  return String(key);
}
var legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value) => {
    const normalizedKey = normalizeKey(key);
    if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value;
    return "";
  },
  has: (container, key) => {
    const normalizedKey = normalizeKey(key);
    return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var DEFAULT_SNIPPET_OPTIONS = {
  maxLength: 79,
  indent: 1,
  linesBefore: 3,
  linesAfter: 2
};
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
  let head = "";
  let tail = "";
  const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
  if (position - lineStart > maxHalfLength) {
    head = " ... ";
    lineStart = position - maxHalfLength + head.length;
  }
  if (lineEnd - position > maxHalfLength) {
    tail = " ...";
    lineEnd = position + maxHalfLength - tail.length;
  }
  return {
    str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
    pos: position - lineStart + head.length
  };
}
function padStart(string, max) {
  return " ".repeat(Math.max(max - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
  if (!mark.buffer) return null;
  const opts = {
    ...DEFAULT_SNIPPET_OPTIONS,
    ...options
  };
  const re = /\r?\n|\r|\0/g;
  const lineStarts = [0];
  const lineEnds = [];
  let match;
  let foundLineNo = -1;
  while (match = re.exec(mark.buffer)) {
    lineEnds.push(match.index);
    lineStarts.push(match.index + match[0].length);
    if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
  }
  if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
  let result = "";
  const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
  const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
  for (let i = 1; i <= opts.linesBefore; i++) {
    if (foundLineNo - i < 0) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
    result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line2.str}
${result}`;
  }
  const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
  result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}
`;
  result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^
`;
  for (let i = 1; i <= opts.linesAfter; i++) {
    if (foundLineNo + i >= lineEnds.length) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
    result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line2.str}
`;
  }
  return result.replace(/\n$/, "");
}
function formatError(exception, compact) {
  let where2 = "";
  if (!exception.mark) return exception.reason;
  if (exception.mark.name) where2 += `in "${exception.mark.name}" `;
  where2 += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
  if (!compact && exception.mark.snippet) where2 += `

${exception.mark.snippet}`;
  return `${exception.reason} ${where2}`;
}
var YAMLException = class YAMLException2 extends Error {
  reason;
  mark;
  /**
  * Optional `mark` contains source snippet data. Usually, use
  * {@link YAMLException.throwAt} instead of passing it directly.
  */
  constructor(reason, mark) {
    super();
    this.name = "YAMLException";
    this.reason = reason;
    this.mark = mark;
    this.message = formatError(this, false);
    if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
  }
  /**
  * Returns the formatted error, omitting the source snippet in compact mode.
  */
  toString(compact) {
    return `${this.name}: ${formatError(this, compact)}`;
  }
  /**
  * Builds a YAMLException with a source snippet and throws it. `source` is
  * the raw input text; `position` is an offset into it.
  */
  static throwAt(source, position, message, filename = "") {
    let line = 0;
    let lineStart = 0;
    for (let index = 0; index < position; index++) {
      const ch = source.charCodeAt(index);
      if (ch === 10) {
        line++;
        lineStart = index + 1;
      } else if (ch === 13) {
        line++;
        if (source.charCodeAt(index + 1) === 10) index++;
        lineStart = index + 1;
      }
    }
    const mark = {
      name: filename,
      buffer: source,
      position,
      line,
      column: position - lineStart
    };
    mark.snippet = makeSnippet(mark);
    throw new YAMLException2(message, mark);
  }
};
var EVENT_ID = {
  DOCUMENT: 1,
  SEQUENCE: 2,
  MAPPING: 3,
  SCALAR: 4,
  ALIAS: 5,
  POP: 6
};
var SCALAR_STYLE = {
  PLAIN: 1,
  SINGLE_QUOTED: 2,
  DOUBLE_QUOTED: 3,
  LITERAL_BLOCK: 4,
  FOLDED_BLOCK: 5
};
var COLLECTION_STYLE = {
  BLOCK: 1,
  FLOW: 2
};
var CHOMPING_MODE = {
  CLIP: 1,
  STRIP: 2,
  KEEP: 3
};
var NO_RANGE$3 = -1;
function simpleEscapeSequence(c) {
  switch (c) {
    case 48:
      return "\0";
    case 97:
      return "\x07";
    case 98:
      return "\b";
    case 116:
      return "	";
    case 9:
      return "	";
    case 110:
      return "\n";
    case 118:
      return "\v";
    case 102:
      return "\f";
    case 114:
      return "\r";
    case 101:
      return "\x1B";
    case 32:
      return " ";
    case 34:
      return '"';
    case 47:
      return "/";
    case 92:
      return "\\";
    case 78:
      return "\x85";
    case 95:
      return "\xA0";
    case 76:
      return "\u2028";
    case 80:
      return "\u2029";
    default:
      return "";
  }
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
  simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
  simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
  if (c <= 65535) return String.fromCharCode(c);
  return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
  if (c >= 48 && c <= 57) return c - 48;
  return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  return 8;
}
function skipFoldedBreaks(input, position, end) {
  let breaks = 0;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10) {
      breaks++;
      position++;
    } else if (ch === 13) {
      breaks++;
      position++;
      if (input.charCodeAt(position) === 10) position++;
    } else if (ch === 32 || ch === 9) position++;
    else break;
  }
  return {
    position,
    breaks
  };
}
function foldedBreaks(count2) {
  if (count2 === 1) return " ";
  return "\n".repeat(count2 - 1);
}
function getPlainValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 39) {
      result += input.slice(captureStart, position) + "'";
      position += 2;
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 92) {
      result += input.slice(captureStart, position);
      position++;
      const escaped = input.charCodeAt(position);
      if (escaped === 10 || escaped === 13) position = skipFoldedBreaks(input, position, end).position;
      else if (escaped < 256 && simpleEscapeCheck[escaped]) {
        result += simpleEscapeMap[escaped];
        position++;
      } else {
        let hexLength = escapedHexLen$1(escaped);
        let hexResult = 0;
        for (; hexLength > 0; hexLength--) {
          position++;
          const digit = fromHexCode$1(input.charCodeAt(position));
          hexResult = (hexResult << 4) + digit;
        }
        result += charFromCodepoint(hexResult);
        position++;
      }
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
  const textIndent = indent < 0 ? 0 : indent;
  const region = input.slice(start, end).replace(/\r\n?/g, "\n");
  const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
  let result = "";
  let didReadContent = false;
  let emptyLines = 0;
  let atMoreIndented = false;
  for (const line of lines) {
    let column = 0;
    while (column < textIndent && line.charCodeAt(column) === 32) column++;
    if (indent < 0 || column >= line.length) {
      emptyLines++;
      continue;
    }
    const content = line.slice(textIndent);
    const first = content.charCodeAt(0);
    if (folded) {
      if (first === 32 || first === 9) {
        atMoreIndented = true;
        result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
      } else if (atMoreIndented) {
        atMoreIndented = false;
        result += "\n".repeat(emptyLines + 1);
      } else if (emptyLines === 0) {
        if (didReadContent) result += " ";
      } else result += "\n".repeat(emptyLines);
    } else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
    result += content;
    didReadContent = true;
    emptyLines = 0;
  }
  if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
  else if (chomping !== CHOMPING_MODE.STRIP) {
    if (didReadContent) result += "\n";
  }
  return result;
}
function getScalarValue(input, scalar) {
  if (scalar.valueStart === NO_RANGE$3) return "";
  const { valueStart, valueEnd } = scalar;
  if (scalar.fast) return input.slice(valueStart, valueEnd);
  switch (scalar.style) {
    case SCALAR_STYLE.SINGLE_QUOTED:
      return getSingleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.DOUBLE_QUOTED:
      return getDoubleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.LITERAL_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
    case SCALAR_STYLE.FOLDED_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
    default:
      return getPlainValue(input, valueStart, valueEnd);
  }
}
var DEFAULT_TAG_HANDLERS = Object.assign(/* @__PURE__ */ Object.create(null), {
  "!": "!",
  "!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
function tagPercentDecode(source) {
  let result = "";
  let index = 0;
  while (index < source.length) {
    if (source.charCodeAt(index) !== 37) {
      result += source[index++];
      continue;
    }
    let ch = parseInt(source.slice(index + 1, index + 3), 16);
    index += 3;
    if (ch >= 192) {
      let remaining = ch < 224 ? 1 : ch < 240 ? 2 : 3;
      ch &= (1 << 6 - remaining) - 1;
      while (remaining-- > 0) {
        ch = ch << 6 | parseInt(source.slice(index + 1, index + 3), 16) & 63;
        index += 3;
      }
    }
    if (ch < 65536) result += String.fromCharCode(ch);
    else {
      ch -= 65536;
      result += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
    }
  }
  return result;
}
function tagNameFull(rawTag, tagHandlers) {
  if (rawTag.startsWith("!<") && rawTag.endsWith(">")) return tagPercentDecode(rawTag.slice(2, -1));
  const handleEnd = rawTag.indexOf("!", 1);
  const handle = handleEnd === -1 ? "!" : rawTag.slice(0, handleEnd + 1);
  return tagPercentDecode(tagHandlers?.[handle] ?? DEFAULT_TAG_HANDLERS[handle] ?? handle) + tagPercentDecode(rawTag.slice(handle.length));
}
var NO_RANGE$2 = -1;
var MERGE_TAG_NAME = "tag:yaml.org,2002:merge";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
  filename: "",
  schema: CORE_SCHEMA,
  json: false,
  maxTotalMergeKeys: 1e4,
  maxAliases: -1
};
function eventPosition$1(event) {
  if ("tagStart" in event && event.tagStart !== NO_RANGE$2) return event.tagStart;
  if ("anchorStart" in event && event.anchorStart !== NO_RANGE$2) return event.anchorStart;
  if ("valueStart" in event && event.valueStart !== NO_RANGE$2) return event.valueStart;
  if ("start" in event) return event.start;
  return 0;
}
function throwError$1(state, message) {
  YAMLException.throwAt(state.source, state.position, message, state.filename);
}
function finalizeCollection(state, position, tag, carrier) {
  try {
    return tag.finalize(carrier);
  } catch (error2) {
    if (error2 instanceof YAMLException) throw error2;
    YAMLException.throwAt(state.source, position, error2 instanceof Error ? error2.message : String(error2), state.filename);
  }
}
function constructScalar(state, event) {
  const source = getScalarValue(state.source, event);
  const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
  const strTag2 = state.schema.defaultScalarTag;
  if (rawTag !== "") {
    if (rawTag === "!") return {
      value: source,
      tag: strTag2
    };
    const tagName = tagNameFull(rawTag, state.tagHandlers);
    const scalarTag = state.schema.lookupScalarTag(tagName);
    if (scalarTag) {
      const result = scalarTag.resolve(source, true, tagName);
      if (result === NOT_RESOLVED) throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
      return {
        value: result,
        tag: scalarTag
      };
    }
    const collectionTagDef = state.schema.lookupMappingTag(tagName) ?? state.schema.lookupSequenceTag(tagName);
    if (collectionTagDef) {
      if (source !== "") throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
      const carrier = collectionTagDef.create(tagName);
      return {
        value: collectionTagDef.carrierIsResult ? carrier : finalizeCollection(state, state.position, collectionTagDef, carrier),
        tag: collectionTagDef
      };
    }
    throwError$1(state, `unknown scalar tag !<${tagName}>`);
  }
  if (event.style === SCALAR_STYLE.PLAIN) return state.schema.resolveImplicitScalarTag(source);
  return {
    value: strTag2.resolve(source, false, strTag2.tagName),
    tag: strTag2
  };
}
function collectionTagName(state, event, defaultTagName) {
  const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
  return rawTag === "" || rawTag === "!" ? defaultTagName : tagNameFull(rawTag, state.tagHandlers);
}
function isMappingTag(tag) {
  return tag.nodeKind === "mapping";
}
function chargeMergeWork(state) {
  state.totalMergeKeys++;
  if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) throwError$1(state, `merge keys exceeded maxTotalMergeKeys (${state.maxTotalMergeKeys})`);
}
function mergeKeys(state, frame, source, sourceTag) {
  chargeMergeWork(state);
  for (const sourceKey of sourceTag.keys(source)) {
    chargeMergeWork(state);
    if (frame.tag.has(frame.value, sourceKey)) continue;
    const err = frame.tag.addPair(frame.value, sourceKey, sourceTag.get(source, sourceKey));
    if (err) throwError$1(state, err);
    frame.overridable ??= /* @__PURE__ */ new Set();
    frame.overridable.add(sourceKey);
  }
}
function mergeSource(state, frame, source, sourceTag) {
  state.position = frame.keyPosition;
  if (isMappingTag(sourceTag)) mergeKeys(state, frame, source, sourceTag);
  else if (sourceTag.nodeKind === "sequence" && Array.isArray(source)) {
    if (source.length > 100) throwError$1(state, "abnormal merge sequence size");
    for (const element of source) {
      const elementTag = state.nodeTags.get(element);
      if (!elementTag) throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
      mergeKeys(state, frame, element, elementTag);
    }
  } else throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
}
function addMappingValue(state, frame, key, value, tag) {
  state.position = frame.keyPosition;
  if (frame.keyIsMerge) {
    mergeSource(state, frame, value, tag);
    return;
  }
  if (!state.json && frame.tag.has(frame.value, key) && !frame.overridable?.has(key)) throwError$1(state, "duplicated mapping key");
  const err = frame.tag.addPair(frame.value, key, value);
  if (err) throwError$1(state, err);
  frame.overridable?.delete(key);
}
function addValue(state, value, tag) {
  const frame = state.frames[state.frames.length - 1];
  if (frame.kind === "document") {
    frame.value = value;
    frame.hasValue = true;
  } else if (frame.kind === "sequence") {
    if (isMappingTag(tag)) state.nodeTags.set(value, tag);
    const err = frame.tag.addItem(frame.value, value, frame.index++);
    if (err) throwError$1(state, err);
  } else if (frame.hasKey) {
    const key = frame.key;
    frame.key = void 0;
    frame.hasKey = false;
    addMappingValue(state, frame, key, value, tag);
  } else {
    frame.key = value;
    frame.keyPosition = state.position;
    frame.hasKey = true;
    frame.keyIsMerge = tag.tagName === MERGE_TAG_NAME;
  }
}
function storeAnchor(state, event, value, tag, isValueFinal) {
  if (event.anchorStart !== NO_RANGE$2) {
    const anchor = {
      value,
      tag,
      isValueFinal
    };
    state.anchors.set(state.source.slice(event.anchorStart, event.anchorEnd), anchor);
    return anchor;
  }
  return null;
}
function constructFromEvents(events, options) {
  const state = {
    ...DEFAULT_CONSTRUCTOR_OPTIONS,
    ...options,
    events,
    documents: [],
    eventIndex: 0,
    position: 0,
    frames: [],
    anchors: /* @__PURE__ */ new Map(),
    nodeTags: /* @__PURE__ */ new Map(),
    tagHandlers: /* @__PURE__ */ Object.create(null),
    totalMergeKeys: 0,
    aliasCount: 0
  };
  while (state.eventIndex < state.events.length) {
    const event = state.events[state.eventIndex++];
    state.position = eventPosition$1(event);
    switch (event.type) {
      case EVENT_ID.DOCUMENT:
        state.anchors = /* @__PURE__ */ new Map();
        state.nodeTags = /* @__PURE__ */ new Map();
        state.aliasCount = 0;
        state.tagHandlers = /* @__PURE__ */ Object.create(null);
        for (const directive of event.directives) if (directive.kind === "tag") state.tagHandlers[directive.handle] = directive.prefix;
        state.frames.push({
          kind: "document",
          position: state.position,
          value: void 0,
          hasValue: false
        });
        break;
      case EVENT_ID.SCALAR: {
        const { value, tag } = constructScalar(state, event);
        storeAnchor(state, event, value, tag, true);
        addValue(state, value, tag);
        break;
      }
      case EVENT_ID.SEQUENCE: {
        const tagName = collectionTagName(state, event, "tag:yaml.org,2002:seq");
        const tag = state.schema.lookupSequenceTag(tagName);
        if (!tag) throwError$1(state, `unknown sequence tag !<${tagName}>`);
        const value = tag.create(tagName);
        const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
        state.frames.push({
          kind: "sequence",
          position: state.position,
          value,
          tag,
          anchor,
          index: 0
        });
        break;
      }
      case EVENT_ID.MAPPING: {
        const tagName = collectionTagName(state, event, "tag:yaml.org,2002:map");
        const tag = state.schema.lookupMappingTag(tagName);
        if (!tag) throwError$1(state, `unknown mapping tag !<${tagName}>`);
        const value = tag.create(tagName);
        const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
        state.frames.push({
          kind: "mapping",
          position: state.position,
          value,
          tag,
          anchor,
          key: void 0,
          keyPosition: state.position,
          hasKey: false,
          keyIsMerge: false,
          overridable: null
        });
        break;
      }
      case EVENT_ID.ALIAS: {
        if (state.maxAliases !== -1 && ++state.aliasCount > state.maxAliases) throwError$1(state, `aliases exceeded maxAliases (${state.maxAliases})`);
        const name = state.source.slice(event.anchorStart, event.anchorEnd);
        const anchor = state.anchors.get(name);
        if (!anchor) throwError$1(state, `unidentified alias "${name}"`);
        if (!anchor.isValueFinal) throwError$1(state, `recursive alias "${name}" is not supported for tag ${anchor.tag.tagName} because it uses finalize()`);
        addValue(state, anchor.value, anchor.tag);
        break;
      }
      case EVENT_ID.POP: {
        const frame = state.frames.pop();
        if (frame.kind === "mapping" && frame.hasKey) {
          state.position = frame.keyPosition;
          throwError$1(state, "incomplete mapping pair in event stream");
        }
        if (frame.kind === "document") state.documents.push(frame.value);
        else {
          const value = frame.tag.carrierIsResult ? frame.value : finalizeCollection(state, frame.position, frame.tag, frame.value);
          if (frame.anchor) {
            frame.anchor.value = value;
            frame.anchor.isValueFinal = true;
          }
          addValue(state, value, frame.tag);
        }
        break;
      }
    }
  }
  return state.documents;
}
var NO_RANGE$1 = -1;
var HAS_OWN = Object.prototype.hasOwnProperty;
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
  filename: "",
  maxDepth: 100
};
function addDocumentEvent(state, explicitStart, explicitEnd) {
  state.events.push({
    type: EVENT_ID.DOCUMENT,
    explicitStart,
    explicitEnd,
    directives: state.directives
  });
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.SEQUENCE,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.MAPPING,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function insertFlowPairMappingEvent(state, snapshot) {
  state.events.splice(snapshot.eventsLength, 0, {
    type: EVENT_ID.MAPPING,
    start: snapshot.position,
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1,
    style: COLLECTION_STYLE.FLOW
  });
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
  state.events.push({
    type: EVENT_ID.SCALAR,
    valueStart,
    valueEnd,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style,
    chomping,
    indent,
    fast
  });
}
function addAliasEvent(state, anchorStart, anchorEnd) {
  state.events.push({
    type: EVENT_ID.ALIAS,
    anchorStart,
    anchorEnd
  });
}
function addPopEvent(state) {
  state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
  addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
  return {
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1
  };
}
function snapshotState(state) {
  return {
    position: state.position,
    line: state.line,
    lineStart: state.lineStart,
    lineIndent: state.lineIndent,
    firstTabInLine: state.firstTabInLine,
    eventsLength: state.events.length
  };
}
function restoreState(state, snapshot) {
  state.position = snapshot.position;
  state.line = snapshot.line;
  state.lineStart = snapshot.lineStart;
  state.lineIndent = snapshot.lineIndent;
  state.firstTabInLine = snapshot.firstTabInLine;
  state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
  YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
  return c === 10 || c === 13;
}
function isWhiteSpace(c) {
  return c === 9 || c === 32;
}
function isWsOrEol(c) {
  return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
  return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
  return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
  return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
  if (c >= 48 && c <= 57) return c - 48;
  const lc = c | 32;
  if (lc >= 97 && lc <= 102) return lc - 97 + 10;
  return -1;
}
function escapedHexLen(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  if (c === 85) return 8;
  return 0;
}
function isSimpleEscape(c) {
  return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
  if (state.input.charCodeAt(state.position) === 10) state.position++;
  else {
    state.position++;
    if (state.input.charCodeAt(state.position) === 10) state.position++;
  }
  state.line++;
  state.lineStart = state.position;
  state.lineIndent = 0;
  state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
  let lineBreaks = 0;
  let ch = state.input.charCodeAt(state.position);
  let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
  while (ch !== 0) {
    while (isWhiteSpace(ch)) {
      hasSeparation = true;
      if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
      ch = state.input.charCodeAt(++state.position);
    }
    if (allowComments && hasSeparation && ch === 35) do
      ch = state.input.charCodeAt(++state.position);
    while (!isEol(ch) && ch !== 0);
    if (!isEol(ch)) break;
    consumeLineBreak(state);
    lineBreaks++;
    hasSeparation = true;
    ch = state.input.charCodeAt(state.position);
    while (ch === 32) {
      state.lineIndent++;
      ch = state.input.charCodeAt(++state.position);
    }
  }
  return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
  const ch = state.input.charCodeAt(position);
  if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
    const following = state.input.charCodeAt(position + 3);
    return following === 0 || isWsOrEol(following);
  }
  return false;
}
function skipByteOrderMark(state) {
  if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
    state.position++;
    state.lineStart = state.position;
  }
}
function testDocumentBoundary(state) {
  if (state.position !== state.lineStart) return false;
  if (testDocumentSeparator(state)) return true;
  if (state.input.charCodeAt(state.position) !== 65279) return false;
  const snapshot = snapshotState(state);
  skipByteOrderMark(state);
  skipSeparationSpace(state, true);
  const ch = state.input.charCodeAt(state.position);
  const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
  restoreState(state, snapshot);
  return result;
}
function skipUntilLineEnd(state) {
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
  const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
  if (match !== null) {
    state.position = start + match.index + match[0].length - 1;
    throwError(state, "the stream contains non-printable characters");
  }
}
function readTagProperty(state, props, inFlow) {
  if (state.input.charCodeAt(state.position) !== 33) return false;
  if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
  const start = state.position;
  let isVerbatim = false;
  let isNamed = false;
  let tagHandle = "!";
  let ch = state.input.charCodeAt(++state.position);
  if (ch === 60) {
    isVerbatim = true;
    ch = state.input.charCodeAt(++state.position);
  } else if (ch === 33) {
    isNamed = true;
    tagHandle = "!!";
    ch = state.input.charCodeAt(++state.position);
  }
  let suffixStart = state.position;
  let tagName;
  if (isVerbatim) {
    while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
    if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
    tagName = state.input.slice(suffixStart, state.position);
    state.position++;
  } else {
    while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
      if (ch === 33) {
        if (!isNamed) {
          tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
          if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
          isNamed = true;
          suffixStart = state.position + 1;
        } else throwError(state, "tag suffix cannot contain exclamation marks");
      }
      ch = state.input.charCodeAt(++state.position);
    }
    tagName = state.input.slice(suffixStart, state.position);
    if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
  }
  if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
  if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
  props.tagStart = start;
  props.tagEnd = state.position;
  return true;
}
function readAnchorProperty(state, props) {
  if (state.input.charCodeAt(state.position) !== 38) return false;
  if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
  props.anchorStart = start;
  props.anchorEnd = state.position;
  return true;
}
function readAlias(state, props) {
  if (state.input.charCodeAt(state.position) !== 42) return false;
  if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
  addAliasEvent(state, start, state.position);
  return true;
}
function readFlowScalarBreak(state, nodeIndent) {
  skipSeparationSpace(state, false);
  if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 39) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 39) {
      if (state.input.charCodeAt(state.position + 1) === 39) {
        simple = false;
        state.position += 2;
        continue;
      }
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 34) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 34) {
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (ch === 92) {
      simple = false;
      const escapeStart = state.position;
      const escaped = state.input.charCodeAt(++state.position);
      if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
      else if (isSimpleEscape(escaped)) state.position++;
      else {
        let hexLength = escapedHexLen(escaped);
        let codePoint = 0;
        if (hexLength === 0) throwError(state, "unknown escape sequence");
        while (hexLength-- > 0) {
          state.position++;
          const digit = fromHexCode(state.input.charCodeAt(state.position));
          if (digit < 0) throwError(state, "expected hexadecimal character");
          codePoint = codePoint * 16 + digit;
        }
        if (codePoint > 1114111) {
          state.position = escapeStart;
          throwError(state, "expected a valid Unicode code point");
        }
        state.position++;
      }
    } else if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  let chomping = CHOMPING_MODE.CLIP;
  let indent = -1;
  let detectedIndent = false;
  if (ch !== 124 && ch !== 62) return false;
  const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    const current = state.input.charCodeAt(state.position);
    const digit = fromDecimalCode(current);
    if (current === 43 || current === 45) {
      if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
      chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
      state.position++;
    } else if (digit >= 0) {
      if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
      if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
      indent = parentIndent + digit - 1;
      detectedIndent = true;
      state.position++;
    } else break;
  }
  let hadWhitespace = false;
  while (isWhiteSpace(state.input.charCodeAt(state.position))) {
    hadWhitespace = true;
    state.position++;
  }
  if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
  let contentIndent = detectedIndent ? indent : -1;
  let maxLeadingIndent = 0;
  const valueStart = state.position;
  let valueEnd = state.position;
  while (state.input.charCodeAt(state.position) !== 0) {
    const linePosition = state.position;
    let column = 0;
    while (state.input.charCodeAt(linePosition + column) === 32) column++;
    const first = state.input.charCodeAt(linePosition + column);
    if (first === 0) {
      if (contentIndent >= 0) {
        if (column > contentIndent) valueEnd = linePosition + column;
      } else if (column > 0) valueEnd = linePosition + column;
      break;
    }
    if (testDocumentBoundary(state)) break;
    if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
    if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
      if (first === 9 && column < parentIndent) {
        state.position = linePosition + column;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (column >= parentIndent && column < maxLeadingIndent) {
        state.position = linePosition + column;
        throwError(state, "bad indentation of a mapping entry");
      }
    }
    if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
    const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
    if (first !== 0 && !isEol(first) && column < requiredIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    skipUntilLineEnd(state);
    valueEnd = state.position;
    if (isEol(state.input.charCodeAt(state.position))) {
      consumeLineBreak(state);
      valueEnd = state.position;
    }
  }
  checkPrintable(state, valueStart, valueEnd);
  addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
  return true;
}
function canStartPlainScalar(state, nodeContext) {
  const ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
  if (ch === 63 || ch === 45) {
    const following = state.input.charCodeAt(state.position + 1);
    if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
  }
  return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
  if (!canStartPlainScalar(state, nodeContext)) return false;
  const start = state.position;
  let end = state.position;
  let ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  let multiline = false;
  while (ch !== 0) {
    if (testDocumentBoundary(state)) break;
    if (ch === 58) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
    } else if (ch === 35) {
      if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
    } else if (inFlow && isFlowIndicator(ch)) break;
    else if (isEol(ch)) {
      const savedPosition = state.position;
      const savedLine = state.line;
      const savedLineStart = state.lineStart;
      const savedLineIndent = state.lineIndent;
      skipSeparationSpace(state, false);
      if (state.lineIndent >= nodeIndent) {
        multiline = true;
        ch = state.input.charCodeAt(state.position);
        continue;
      }
      state.position = savedPosition;
      state.line = savedLine;
      state.lineStart = savedLineStart;
      state.lineIndent = savedLineIndent;
      break;
    }
    if (!isWhiteSpace(ch)) end = state.position + 1;
    ch = state.input.charCodeAt(++state.position);
  }
  if (end === start) return false;
  checkPrintable(state, start, end);
  addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
  return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
  const startLine = state.line;
  skipSeparationSpace(state, true);
  if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  const isMapping2 = ch === 123;
  const start = state.position;
  let readNext = true;
  if (ch !== 91 && ch !== 123) return false;
  const terminator = isMapping2 ? 125 : 93;
  if (isMapping2) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    skipFlowSeparationSpace(state, nodeIndent);
    let ch2 = state.input.charCodeAt(state.position);
    if (ch2 === terminator) {
      state.position++;
      addPopEvent(state);
      return true;
    } else if (!readNext) throwError(state, "missed comma between flow collection entries");
    else if (ch2 === 44) throwError(state, "expected the node content, but found ','");
    let isPair = false;
    let isExplicitPair = false;
    if (ch2 === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
      isPair = isExplicitPair = true;
      state.position += 1;
      skipFlowSeparationSpace(state, nodeIndent);
    }
    const entryLine = state.line;
    const entryStart = snapshotState(state);
    const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
    skipFlowSeparationSpace(state, nodeIndent);
    ch2 = state.input.charCodeAt(state.position);
    if ((isMapping2 || isExplicitPair || state.line === entryLine) && ch2 === 58) {
      isPair = true;
      state.position++;
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping2) {
        insertFlowPairMappingEvent(state, entryStart);
        if (!keyWasRead) addEmptyScalarEvent(state);
      } else if (!keyWasRead) addEmptyScalarEvent(state);
      if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping2) addPopEvent(state);
    } else if (isMapping2 && isPair) {
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
    } else if (isMapping2) addEmptyScalarEvent(state);
    else if (isPair) {
      insertFlowPairMappingEvent(state, entryStart);
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
      addPopEvent(state);
    }
    ch2 = state.input.charCodeAt(state.position);
    if (ch2 === 44) {
      readNext = true;
      state.position++;
    } else readNext = false;
  }
  throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
  if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
  addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
  while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
    if (state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const entryLine = state.line;
    state.position++;
    const hadBreak = skipSeparationSpace(state, true) > 0;
    if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
    if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
    else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
    skipSeparationSpace(state, true);
    if (state.lineIndent < nodeIndent || state.position >= state.length) break;
    if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
    if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
  }
  addPopEvent(state);
  return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
  let atExplicitKey = false;
  let detected = false;
  let mappingOpened = false;
  let pendingExplicitKey = false;
  if (state.firstTabInLine !== -1) return false;
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0) {
    if (!atExplicitKey && state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const following = state.input.charCodeAt(state.position + 1);
    const entryLine = state.line;
    if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
      if (!mappingOpened) {
        addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
        mappingOpened = true;
      }
      if (ch === 63) {
        if (atExplicitKey) addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = true;
      } else if (atExplicitKey) atExplicitKey = false;
      else {
        addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = false;
      }
      state.position += 1;
      pendingExplicitKey = true;
    } else {
      if (atExplicitKey) {
        addEmptyScalarEvent(state);
        atExplicitKey = false;
      }
      const beforeKey = snapshotState(state);
      if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
      if (state.line === entryLine) {
        ch = state.input.charCodeAt(state.position);
        while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
        if (ch === 58) {
          ch = state.input.charCodeAt(++state.position);
          if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
          if (!mappingOpened) {
            state.events.splice(beforeKey.eventsLength, 0, {
              type: EVENT_ID.MAPPING,
              start: beforeKey.position,
              anchorStart: props.anchorStart,
              anchorEnd: props.anchorEnd,
              tagStart: props.tagStart,
              tagEnd: props.tagEnd,
              style: COLLECTION_STYLE.BLOCK
            });
            mappingOpened = true;
          }
          detected = true;
          atExplicitKey = false;
          pendingExplicitKey = false;
        } else if (detected) throwError(state, "expected ':' after a mapping key");
        else {
          if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
            restoreState(state, beforeKey);
            return false;
          }
          return true;
        }
      } else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
      else {
        if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
          restoreState(state, beforeKey);
          return false;
        }
        return true;
      }
    }
    if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
    if (!atExplicitKey) {
      if (pendingExplicitKey) {
        addEmptyScalarEvent(state);
        pendingExplicitKey = false;
      }
    }
    skipSeparationSpace(state, true);
    ch = state.input.charCodeAt(state.position);
    if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
    else if (state.lineIndent < nodeIndent) break;
  }
  if (!detected) return false;
  if (atExplicitKey) addEmptyScalarEvent(state);
  if (mappingOpened) addPopEvent(state);
  return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
  if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
  state.depth++;
  let indentStatus = 1;
  let atNewLine = false;
  let hasContent = false;
  let propertyStart = null;
  const props = emptyProperties();
  let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
  let allowBlockCollections = allowBlockScalars;
  const allowBlockStyles = allowBlockScalars;
  if (allowToSeek && skipSeparationSpace(state, true)) {
    atNewLine = true;
    if (state.lineIndent > parentIndent) indentStatus = 1;
    else if (state.lineIndent === parentIndent) indentStatus = 0;
    else indentStatus = -1;
  }
  if (indentStatus === 1) while (true) {
    const ch = state.input.charCodeAt(state.position);
    if (ch !== 33 && ch !== 38) break;
    if (atNewLine && indentStatus !== 1) break;
    if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
      const fallbackState = snapshotState(state);
      const flowIndent = parentIndent + 1;
      if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
        state.depth--;
        return true;
      }
      restoreState(state, fallbackState);
    }
    if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
    const propertyState = snapshotState(state);
    if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
    if (propertyStart === null) propertyStart = propertyState;
    if (skipSeparationSpace(state, true)) {
      atNewLine = true;
      allowBlockCollections = allowBlockStyles;
      if (state.lineIndent > parentIndent) indentStatus = 1;
      else if (state.lineIndent === parentIndent) indentStatus = 0;
      else indentStatus = -1;
    } else allowBlockCollections = false;
  }
  if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
  if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
    const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
    const blockIndent = state.position - state.lineStart;
    if (indentStatus === 1) {
      if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
      else {
        const ch = state.input.charCodeAt(state.position);
        if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
          const fallbackState = snapshotState(state);
          const propertyIndent = propertyStart.position - propertyStart.lineStart;
          restoreState(state, propertyStart);
          if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
          else restoreState(state, fallbackState);
        }
        if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
      }
    } else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
  }
  allowBlockScalars = allowBlockScalars && !hasContent;
  if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
    addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
    hasContent = true;
  }
  state.depth--;
  return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
  if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
  state.position++;
  const nameStart = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
  const name = state.input.slice(nameStart, state.position);
  const args = [];
  if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
  while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
    while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
    if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
    const start = state.position;
    while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
    args.push(state.input.slice(start, state.position));
  }
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  if (name === "YAML") {
    if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
    if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
    const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
    if (match === null) throwError(state, "ill-formed argument of the YAML directive");
    if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
    state.directives.push({
      kind: "yaml",
      version: args[0]
    });
  } else if (name === "TAG") {
    if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
    const [handle, prefix] = args;
    if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
    if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
    if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
    state.tagHandlers[handle] = prefix;
    state.directives.push({
      kind: "tag",
      handle,
      prefix
    });
  }
  return true;
}
function readDocument(state) {
  state.directives = [];
  state.tagHandlers = /* @__PURE__ */ Object.create(null);
  let hasDirectives = false;
  skipSeparationSpace(state, true);
  while (readDirective(state)) {
    hasDirectives = true;
    skipSeparationSpace(state, true);
  }
  let explicitStart = false;
  let explicitEnd = false;
  let allowCompact = true;
  if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
    explicitStart = true;
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    allowCompact = state.line > markerLine;
  } else if (hasDirectives) throwError(state, "directives end mark is expected");
  const documentEventIndex = state.events.length;
  if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    return;
  }
  addDocumentEvent(state, explicitStart, false);
  if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
  skipSeparationSpace(state, true);
  if (state.position === state.lineStart && testDocumentSeparator(state)) {
    explicitEnd = state.input.charCodeAt(state.position) === 46;
    if (explicitEnd) {
      const markerLine = state.line;
      state.position += 3;
      skipSeparationSpace(state, true);
      if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    }
  }
  const documentEvent = state.events[documentEventIndex];
  if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
  addPopEvent(state);
  if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
function parseEvents(input, options) {
  const length = input.length;
  const state = {
    ...DEFAULT_PARSER_OPTIONS,
    ...options,
    input: `${input}\0`,
    length,
    position: 0,
    line: 0,
    lineStart: 0,
    lineIndent: 0,
    firstTabInLine: -1,
    depth: 0,
    directives: [],
    tagHandlers: /* @__PURE__ */ Object.create(null),
    events: []
  };
  const nullpos = input.indexOf("\0");
  if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", state.filename);
  while (state.position < state.length) {
    skipByteOrderMark(state);
    skipSeparationSpace(state, true);
    if (state.position >= state.length) break;
    const documentStart = state.position;
    readDocument(state);
    if (state.position === documentStart)
      throwError(state, "can not read a document");
  }
  return state.events;
}
var DEFAULT_LOAD_OPTIONS = {
  ...DEFAULT_PARSER_OPTIONS,
  ...DEFAULT_CONSTRUCTOR_OPTIONS
};
function hasBit(mask, bit) {
  return (mask & 1 << bit) !== 0;
}
var DEFAULT_SCALAR_STYLE_RULES = {
  applyQuoteFlowKeysOption,
  doubleQuoteForInvisibles,
  doubleQuoteWhitespaceOnly,
  applyForceQuotesOption,
  tryLongOrMultilineAsBlock,
  forbidRootBlockScalarWithIndentIndicator,
  quoteInvalidPlain,
  fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
  if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
  return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
  if (!layout.presenterOptions.quoteFlowKeys) return;
  if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
  layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
  if (!layout.presenterOptions.forceQuotes) return;
  if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
  if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
  layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
  if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
  const value = layout.node.value;
  const multiline = value.indexOf("\n") !== -1;
  if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
    if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
    return;
  }
  const w = layout.presenterOptions.lineWidth;
  if (w === -1) {
    if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
    return;
  }
  const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
  let position = 0;
  let shouldFold = false;
  while (position <= value.length) {
    let lineEnd = value.length;
    const nextLineBreak = value.indexOf("\n", position);
    if (nextLineBreak !== -1) lineEnd = nextLineBreak;
    const line = value.slice(position, lineEnd);
    if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
    if (nextLineBreak === -1) break;
    position = nextLineBreak + 1;
  }
  if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
  else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
  if (layout.parent !== null) return;
  if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
  if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
  if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
var SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
var SRC_B_CHAR = "[\\n\\r]";
var SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
var SRC_S_WHITE = "[ \\t]";
var SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
var SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
var SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
var SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
var SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
var SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
var SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
var SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
var SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
var SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
var SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
var SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
var NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
var NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
var NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
var NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
var NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
var NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
var BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
var DEFAULT_PRESENTER_OPTIONS = {
  indent: 2,
  seqNoIndent: false,
  seqInlineFirst: true,
  lineWidth: 80,
  flowBracketPadding: false,
  flowSkipCommaSpace: false,
  flowSkipColonSpace: false,
  quoteFlowKeys: false,
  quoteStyle: "single",
  forceQuotes: false,
  scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name)),
  tagBeforeAnchor: false
};
var DEFAULT_DUMP_OPTIONS = {
  ...DEFAULT_PRESENTER_OPTIONS,
  schema: DUMP_SCHEMA,
  skipInvalid: false,
  noRefs: false,
  flowLevel: -1,
  sortKeys: false,
  transform: () => {
  }
};
var EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
var EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
var EVENT_MAPPING = EVENT_ID.MAPPING;
var EVENT_SCALAR = EVENT_ID.SCALAR;
var EVENT_ALIAS = EVENT_ID.ALIAS;
var EVENT_POP = EVENT_ID.POP;
var SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
var SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
var SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
var SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
var SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
var COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
var COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
var CHOMPING_CLIP = CHOMPING_MODE.CLIP;
var CHOMPING_STRIP = CHOMPING_MODE.STRIP;
var CHOMPING_KEEP = CHOMPING_MODE.KEEP;
var OPENS_BLOCK_SCALAR = /[:-] [|>][-+\d]{0,2}( {1,40}#.{0,200})?$/;
var OPENS_FLOW = /^ *(- )?["']?[\w-]+["']?: +["'[{]/;
var KEY_OR_ITEM = /^ *(-|[^\s"'[\]{}][^"']*:|"[^"]*":|'[^']*':|---|\.\.\.)( |$)/;
function indentContinuations(yaml) {
  let blockIndent = Number.POSITIVE_INFINITY;
  let flowIndent = -1;
  const lines = yaml.split("\n").map((line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > blockIndent) return line;
    if (indent <= flowIndent && !KEY_OR_ITEM.test(line)) return " ".repeat(flowIndent + 1) + line;
    blockIndent = OPENS_BLOCK_SCALAR.test(line.trimEnd()) ? indent : Number.POSITIVE_INFINITY;
    if (indent <= flowIndent) flowIndent = -1;
    if (flowIndent < 0 && indent < 40 && OPENS_FLOW.test(line)) flowIndent = line.search(/[^ -]/);
    return line;
  });
  return lines.join("\n");
}
var TEXT_SCHEMA = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);
var PASTING_SLIPS = [
  [/^ *([\w-]+:|-)?\u00a0/m, "a no-break space. Type a plain space"],
  [/^```/m, "a Markdown code fence. Remove it"],
  [/^\/\//m, "a // comment. Start comments with #"]
];
function load(source, typed) {
  const events = parseEvents(source, { maxDepth: import_models_catalog_shared.LIMITS.yamlDepth.max });
  return {
    source,
    events,
    documents: constructFromEvents(events, { source, schema: typed ? CORE_SCHEMA : TEXT_SCHEMA })
  };
}
function loadLeniently(text, options) {
  try {
    return load(text, options.typed);
  } catch {
    try {
      return load(indentContinuations(text), options.typed);
    } catch (thrown) {
      throw syntaxError(thrown, text, options);
    }
  }
}
function syntaxError(thrown, text, { code, placeOfLine }) {
  const known = thrown instanceof YAMLException ? thrown : void 0;
  const place = placeOfLine((known?.mark?.line ?? 0) + 1);
  if (known?.reason.includes("maxDepth")) return (0, import_models_catalog_shared.pastLimit)(import_models_catalog_shared.LIMITS.yamlDepth, place);
  for (const [pattern, cause] of PASTING_SLIPS) {
    const offset = text.search(pattern);
    if (offset < 0) continue;
    const message = `This is not valid YAML, and this line has ${cause}.`;
    return new import_models_catalog_shared.Refusal(code, message, placeOfLine(new Lines(text).lineAt(offset)));
  }
  const reason = clip(known?.reason ?? (0, import_models_catalog_shared.messageOf)(thrown), 200);
  return new import_models_catalog_shared.Refusal(code, `This is not valid YAML: ${reason}. Check the indentation and the quotes.`, place);
}
function parseYaml(text, options) {
  const { code, placeOfLine } = options;
  const { source, events, documents } = loadLeniently(text, options);
  const [value = null, ...others] = documents.filter((document) => document !== null);
  if (others.length > 0) throw new import_models_catalog_shared.Refusal(code, "There are several YAML documents here. Keep one.", placeOfLine(1));
  if (events.some((event) => event.type === EVENT_ID.ALIAS)) refuseAliasBomb(value, placeOfLine(1));
  const lines = new Lines(source);
  let offsets;
  return {
    value,
    placeOf(...path) {
      offsets ??= offsetsByPath(events, source);
      for (let length = path.length; length > 0; length--) {
        const offset = offsets.get(`\0${path.slice(0, length).join("\0")}`);
        if (offset !== void 0) return placeOfLine(lines.lineAt(offset));
      }
      return placeOfLine(1);
    }
  };
}
function refuseAliasBomb(value, place) {
  const pending = [value];
  let weight = 0;
  while (pending.length > 0) {
    const next = pending.pop();
    const children = typeof next === "object" && next !== null ? Object.values(next) : [];
    weight += children.length + (typeof next === "string" ? next.length >> 6 : 0);
    (0, import_models_catalog_shared.enforce)(import_models_catalog_shared.LIMITS.yamlAliases, weight, place);
    for (const child of children) pending.push(child);
  }
}
function offsetsByPath(events, source) {
  const offsets = /* @__PURE__ */ new Map();
  const open = [];
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    let path = "";
    if (parent) {
      const index = parent.children++;
      const isKey = parent.isMapping && index % 2 === 0;
      if (isKey) parent.key = event.type === EVENT_ID.SCALAR ? getScalarValue(source, event) : "";
      path = `${parent.path}\0${parent.isMapping ? parent.key : index}`;
      const offset = event.type === EVENT_ID.SCALAR ? event.valueStart : "start" in event ? event.start : -1;
      if ((isKey || !parent.isMapping) && offset >= 0) offsets.set(path, offset);
    }
    if ("start" in event) open.push({ path, isMapping: event.type === EVENT_ID.MAPPING, children: 0, key: "" });
  }
  return offsets;
}
var KEY_LINE = /^([A-Za-z$][\w-]*)[ \t]*:(?:[ \t]+(.*))?$/s;
var YAML_SYNTAX = /^(["']|[|>][-+\d]*([ \t]+#.*)?$|&\w+ |!!|\*\w+$|- |(~|null)$)/;
var DIALOGUE = /^\s*(<\/?(example|commentary)|(user|assistant|human|examples?|Context|User|Assistant|Examples?):)/;
var ENDS_DESCRIPTION = /* @__PURE__ */ new Set([
  ..."name description model mode color tools allowedtools disallowedtools mcpservers permission permissions".split(
    " "
  ),
  ..."permissionmode sandboxmode isolation maxturns hooks skills agents disablemodelinvocation".split(" "),
  ...EFFORT_KEYS
]);
function quoteLooseValues(yaml) {
  const lines = yaml.split("\n").map((line) => line.trimEnd());
  for (let index = 0; index < lines.length; index++) {
    const [, key, value = ""] = KEY_LINE.exec(lines[index] ?? "") ?? [];
    if (key === void 0) continue;
    const text = plainKey(key) === "description" ? takeDescription(value, lines, index) : looseValue(key, value);
    if (text !== void 0) lines[index] = `${key}: ${JSON.stringify(text)}`;
  }
  return lines.join("\n");
}
function looseValue(key, value) {
  switch (plainKey(key)) {
    case "name":
      return / #\S|: /.test(value) && !YAML_SYNTAX.test(value) ? before(/\s#(\s|$)/, value) : void 0;
    case "model":
      return /^(["'])[^"']*\1\s*\|/.test(value) ? before(/\s#/, value) : void 0;
    case "tools":
      return /^\*(?!\w)/.test(value) ? value : void 0;
    case "argumenthint":
      return value.startsWith("[") && !/^\[[^\]]*$/.test(value) ? value : void 0;
    default:
      return void 0;
  }
}
function before(comment, value) {
  const start = value.search(comment);
  return start < 0 ? value : value.slice(0, start).trimEnd();
}
function takeDescription(first, lines, index) {
  let text = before(/(^| {2})#(\s|$)/, first);
  if (YAML_SYNTAX.test(text)) return void 0;
  let inExample = leavesExampleOpen(text, false);
  let inDialogue = inExample;
  let gap2 = "";
  let end = index + 1;
  for (let next = end; next < lines.length; next++) {
    const line = lines[next] ?? "";
    if (line === "") {
      gap2 += "\n";
      continue;
    }
    inDialogue ||= DIALOGUE.test(line);
    if (!continuesDescription(line, inDialogue, inExample)) break;
    if (text === "" && YAML_SYNTAX.test(line.trim())) return void 0;
    inExample = leavesExampleOpen(line, inExample);
    text += (/^\s/.test(line) ? gap2 || " " : `${gap2}
`) + line.trim();
    gap2 = "";
    end = next + 1;
  }
  lines.fill("", index + 1, end);
  return text;
}
function leavesExampleOpen(line, wasOpen) {
  const opened = line.lastIndexOf("<example");
  const closed = line.lastIndexOf("</example");
  return opened === closed ? wasOpen : opened > closed;
}
function continuesDescription(line, inDialogue, inExample) {
  const word = /^\s*([\w-]+)[ \t]*:/.exec(line)?.[1];
  if (word !== void 0 && ENDS_DESCRIPTION.has(plainKey(word)) && (/^\S/.test(line) || /^[a-z]/.test(word)))
    return false;
  if (/^\s*#(\s|$)/.test(line)) return inExample;
  if (/^\s/.test(line)) return true;
  if (!inDialogue) return false;
  return inExample || DIALOGUE.test(line) || word === void 0 || /^[A-Z]/.test(word);
}
var CLOSES_FURTHER_DOWN = /^(\n.+)*?\n---[ \t]*(\n|$)/;
function splitFrontmatter(source) {
  const { text } = source;
  const first = text.search(/\S/);
  const start = endOfLine(text, first) + 1;
  if (first < 0 || text.slice(first, start).trim() !== "---") return { body: source };
  let blockIndent = Number.POSITIVE_INFINITY;
  for (let from = start; from < text.length; ) {
    const to = endOfLine(text, from);
    const line = text.slice(from, to).trimEnd();
    const indent = line.search(/\S/);
    if (indent >= 0 && indent <= blockIndent) {
      const closes = line.slice(indent) === "---" && !(indent > 0 && CLOSES_FURTHER_DOWN.test(text.slice(to, to + 4096)));
      if (closes) return { yaml: source.slice(start, from), body: source.slice(to) };
      blockIndent = OPENS_BLOCK_SCALAR.test(line) ? indent : Number.POSITIVE_INFINITY;
    }
    from = to + 1;
  }
  const message = "The frontmatter that starts here is never closed. End it with a line of three hyphens.";
  throw new import_models_catalog_shared.Refusal("invalid_frontmatter", message, source.placeAt(first));
}
function endOfLine(text, from) {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}
function readFrontmatter(source) {
  const { yaml, body } = splitFrontmatter(source);
  const fields = /* @__PURE__ */ new Map();
  if (!yaml) return { fields, body };
  const lines = new Lines(yaml.text);
  const placeOfLine = (line) => yaml.placeAt(lines.offsetOf(line));
  const document = parseYaml(quoteLooseValues(yaml.text), { code: "invalid_frontmatter", placeOfLine });
  if (document.value === null) return { fields, body };
  if (!(0, import_models_catalog_shared.isMapping)(document.value)) {
    const message = 'The frontmatter must be lines of "key: value", with a space after each colon.';
    throw new import_models_catalog_shared.Refusal("invalid_frontmatter", message, placeOfLine(1));
  }
  for (const [key, value] of Object.entries(document.value)) {
    const field = { key, value, placeOf: (...path) => document.placeOf(key, ...path) };
    const twin = fields.get(plainKey(key));
    if (twin)
      throw new import_models_catalog_shared.Refusal("invalid_frontmatter", `${quote(key)} repeats ${quote(twin.key)}. Keep one.`, field.placeOf());
    fields.set(plainKey(key), field);
  }
  return { fields, body };
}
var README = /^readme([._-][a-z]{2}([-_][a-z]{2,4})?)?\.(md|markdown)$/i;
var skipped = (file, cause) => (0, import_models_catalog_shared.warning)("file_skipped", `${quote(file)} was skipped: ${cause}. Exclude it with "!" to silence this.`, { file });
function whyNotAnAgent({ path, named }) {
  if (README.test((0, import_node_path7.basename)(path))) return "it is a README";
  return named || MARKDOWN.test(path) ? void 0 : "it is not Markdown";
}
function readAgentFiles(patterns, project) {
  const { value = [], diagnostics } = (0, import_models_catalog_shared.collect)((sink) => readAll(patterns, project, sink));
  if (patterns.length > 0 && value.length === 0 && diagnostics.every(({ code }) => code === "file_skipped")) {
    diagnostics.push((0, import_models_catalog_shared.error)("file_not_found", `${quoteAll(patterns)} matches no agent file. Check the path.`));
  }
  return { value, diagnostics };
}
function readAll(patterns, project, diagnostics) {
  const files = (0, import_models_catalog_shared.take)(diagnostics, findFiles(patterns, project)).filter((file) => {
    const cause = whyNotAnAgent(file);
    if (cause) diagnostics.push(skipped(project.label(file.path), cause));
    return !cause;
  });
  (0, import_models_catalog_shared.enforce)(import_models_catalog_shared.LIMITS.agents, files.length);
  let size = 0;
  return files.flatMap((file) => {
    const source = (0, import_models_catalog_shared.attempt)(diagnostics, () => project.read(file));
    if (!source) return [];
    size += source.text.length;
    (0, import_models_catalog_shared.enforce)(import_models_catalog_shared.LIMITS.allAgents, size);
    return (0, import_models_catalog_shared.attempt)(diagnostics, () => readAgentFile(source, diagnostics)) ?? [];
  });
}
function readAgentFile(source, diagnostics) {
  const place = source.placeAt(0);
  const parsed = readFrontmatter(source);
  if (parsed.fields.has("on")) {
    diagnostics.push(skipped(place.file, 'it has "on:", so it belongs in the workflow input'));
    return void 0;
  }
  const fileName = (0, import_node_path7.basename)(place.file);
  const stem = fileName.replace(/(\.agent|\.chatmode)?\.(md|markdown)$/i, "").trim() || fileName;
  return declare(textOf(parsed.fields.get("name")) ?? stem, place, parsed, diagnostics);
}
var BUILT_IN_ROLES = ["default", "explorer", "worker"];
var DESCRIPTIONS_BUDGET = 32e3;
function validateAgents(declarations) {
  if (declarations.length > import_models_catalog_shared.LIMITS.agents.max) return { value: [], diagnostics: [(0, import_models_catalog_shared.pastLimit)(import_models_catalog_shared.LIMITS.agents).diagnostic] };
  const diagnostics = [];
  const sorted = declarations.toSorted(
    (a, b) => (0, import_models_catalog_shared.compareText)(a.name, b.name) || (0, import_models_catalog_shared.compareText)(a.place.file, b.place.file)
  );
  const agents = sorted.map((declaration, index) => {
    diagnostics.push(...problemsOf(declaration, sorted[index - 1]));
    return { ...declaration, description: declaration.description ?? firstSentence(declaration.instructions) };
  });
  diagnostics.push(...restrictionsNotApplied(agents), ...descriptionsTooLong(agents));
  return { value: agents, diagnostics };
}
function* problemsOf(declaration, previous) {
  const { place, instructions, description, expression } = declaration;
  const name = quote(declaration.name);
  if (previous?.name === declaration.name) {
    const message = `The agent ${name} is also declared at ${quote(where(previous.place))}. Rename or exclude one.`;
    yield (0, import_models_catalog_shared.error)("duplicate_name", message, place);
  }
  if (declaration.name.toLowerCase() === "main") {
    yield (0, import_models_catalog_shared.error)("reserved_name", `The name ${name} stands for the main agent. Rename this agent.`, place);
  }
  if (BUILT_IN_ROLES.includes(declaration.name)) {
    yield (0, import_models_catalog_shared.warning)("builtin_replaced", `${name} replaces Codex's own role of that name. Rename it to keep both.`, place);
  }
  if (instructions === "") {
    yield (0, import_models_catalog_shared.error)(
      "blank_instructions",
      `The agent ${name} has no instructions. Write them below its frontmatter.`,
      place
    );
  } else if (description === void 0) {
    const message = `The agent ${name} has no description, so its first sentence is used. Add "description:", because the main agent chooses a role by it.`;
    yield (0, import_models_catalog_shared.warning)("missing_description", message, place);
  }
  if (expression) {
    const message = `The instructions of ${name} hold a \${{ }} expression. It is not evaluated, so the worker reads it as written.`;
    yield (0, import_models_catalog_shared.warning)("expression_not_evaluated", message, expression);
  }
}
function firstSentence(instructions) {
  const head = instructions.slice(0, 4096);
  const prose = head.replace(/^#+[ \t].*$/gm, "").trim() || head.replace(/^#+[ \t]+/, "");
  const [paragraph = ""] = prose.split(/\n\s*\n/);
  const sentence = /^.*?([.!?](?=\s|$)|[\u3002\uff01\uff1f])/s.exec(paragraph)?.[0] ?? paragraph;
  return clip(sentence.replace(/\s+/g, " ").trim(), 300);
}
function restrictionsNotApplied(agents) {
  const restricted = agents.filter((agent) => agent.restrictions.length > 0);
  const [first] = restricted;
  if (!first) return [];
  const keys = (0, import_models_catalog_shared.unique)(restricted.flatMap((agent) => agent.restrictions.map(({ key }) => key))).sort();
  const message = `A Codex role cannot carry ${quoteAll(keys)}, declared by ${count(restricted.length, "agent")}. Those workers have the main agent's tools and permissions. To block tools, use deny-tools in a policy file.`;
  return [(0, import_models_catalog_shared.warning)("restriction_not_applied", message, first.place)];
}
function descriptionsTooLong(agents) {
  const bytes = (0, import_models_catalog_shared.sum)(agents.map((agent) => Buffer.byteLength(agent.description)));
  if (bytes <= DESCRIPTIONS_BUDGET) return [];
  const message = `The descriptions total ${Math.ceil(bytes / 1e3)} kB, over 32 kB, and Codex sends them all with each request of the main agent. Stage fewer agents, or shorten them.`;
  return [(0, import_models_catalog_shared.warning)("descriptions_too_long", message)];
}
function getLineColFromPtr(string, ptr) {
  let lines = string.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
  let lines = string.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}
var BARE_KEY = /^[a-z0-9-_]+$/i;
var HAS_WELLFORMED = !!"".isWellFormed;
function extendedTypeOf(obj) {
  let type = typeof obj;
  if (type === "object") {
    if (Array.isArray(obj))
      return "array";
    if (typeof obj.getUTCDate === "function" && obj instanceof Date)
      return "date";
    if (globalThis.Temporal) {
      if (obj.until) {
        if (obj instanceof Temporal.ZonedDateTime)
          return "temporal/tz+uc";
        if (obj instanceof Temporal.PlainDateTime || obj instanceof Temporal.PlainDate)
          return "temporal/uc";
        if (obj instanceof Temporal.PlainTime || obj instanceof Temporal.Instant)
          return "temporal";
        if (obj instanceof Temporal.PlainYearMonth)
          return "temporal/x";
      } else if (obj.toPlainDate && obj instanceof Temporal.PlainMonthDay || obj.negated && obj instanceof Temporal.Duration) {
        return "temporal/x";
      }
    }
  }
  return type;
}
function isArrayOfTables(obj) {
  for (let i = 0; i < obj.length; i++) {
    if (extendedTypeOf(obj[i]) !== "object")
      return false;
  }
  return obj.length != 0;
}
function formatWellFormedStringUnchecked(s) {
  return JSON.stringify(s).replaceAll("\x7F", "\\u007f");
}
function formatString(s) {
  return formatWellFormedStringUnchecked(HAS_WELLFORMED ? s.toWellFormed() : s);
}
function formatKey(s) {
  if (BARE_KEY.test(s))
    return s;
  if (HAS_WELLFORMED && !s.isWellFormed())
    throw new RangeError("key contains illegal lone surrogates");
  return formatWellFormedStringUnchecked(s);
}
function stringifyValue(val, type, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  switch (type) {
    // @ts-expect-error -- intentional fallthrough case
    case "number":
      if (isNaN(val))
        return "nan";
      if (val === Infinity)
        return "inf";
      if (val === -Infinity)
        return "-inf";
      if (Number.isInteger(val) && (numberAsFloat || !Number.isSafeInteger(val)))
        return val.toFixed(1);
    case "bigint":
    case "boolean":
    case "temporal":
      return val.toString();
    case "string":
      return formatString(val);
    case "date":
      if (isNaN(val.getTime()))
        throw new TypeError("cannot serialize invalid date");
      return val.toISOString();
    case "object":
      return stringifyInlineTable(val, depth, numberAsFloat, strictTemporal);
    case "array":
      return stringifyArray(val, depth, numberAsFloat, strictTemporal);
    // @ts-expect-error -- intentional fallthrough case
    case "temporal/tz+uc":
      if (strictTemporal) {
        let tz = val.timeZoneId;
        let tzc = tz.charCodeAt(0);
        if (
          // Classic offset
          tzc !== 43 && tzc !== 45 && // Fast pre-check pass; see below for the actually accepted values
          (tzc !== 85 && tzc !== 71 && tzc !== 90 && tzc !== 69 || // UTC and its aliases; Temporal implementations don't all canonicalise unfortunately
          tz !== "UTC" && tz !== "UCT" && tz !== "Universal" && tz !== "Zulu" && // GMT is a TZ but it's for all intents and purposes equivalent to UTC. Safe to downgrade.
          !tz.startsWith("GMT") && tz !== "Greenwich" && // Etc/* are all safe to downgrade to offset (either UTC, GMT, or offset)
          !tz.startsWith("Etc/"))
        ) {
          throw new TypeError("Temporal objects with an IANA timezone are not allowed in Temporal strict mode");
        }
      }
    case "temporal/uc":
      if (strictTemporal && val.calendarId !== "iso8601")
        throw new TypeError("Temporal objects with a non-default calendar are not allowed in Temporal strict mode");
      return val.toString({
        calendarName: "never",
        timeZoneName: "never"
      });
    case "temporal/x":
      throw new TypeError("Unsupported " + val[Symbol.toStringTag]);
  }
}
function stringifyInlineTable(obj, depth, numberAsFloat, strictTemporal) {
  let keys = Object.keys(obj);
  if (keys.length === 0)
    return "{}";
  let res = "{ ";
  for (let i = 0; i < keys.length; i++) {
    let k = keys[i];
    if (i)
      res += ", ";
    res += formatKey(k) + " = " + stringifyValue(obj[k], extendedTypeOf(obj[k]), depth - 1, numberAsFloat, strictTemporal);
  }
  return res + " }";
}
function stringifyArray(array, depth, numberAsFloat, strictTemporal) {
  if (array.length === 0)
    return "[]";
  let res = "[ ";
  for (let i = 0; i < array.length; i++) {
    if (i)
      res += ", ";
    if (array[i] === null || array[i] === void 0) {
      throw new TypeError("arrays cannot contain null or undefined values");
    }
    res += stringifyValue(array[i], extendedTypeOf(array[i]), depth - 1, numberAsFloat, strictTemporal);
  }
  return res + " ]";
}
function stringifyArrayTable(array, key, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  let res = "";
  for (let i = 0; i < array.length; i++) {
    res += `${res && "\n"}[[${key}]]
`;
    res += stringifyTable(0, array[i], key, depth, numberAsFloat, strictTemporal);
  }
  return res;
}
function stringifyTable(tableKey, obj, prefix, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  let preamble = "";
  let tables = "";
  let keys = Object.keys(obj);
  for (let i = 0; i < keys.length; i++) {
    let k = keys[i];
    if (obj[k] !== null && obj[k] !== void 0) {
      let type = extendedTypeOf(obj[k]);
      if (type === "symbol" || type === "function") {
        throw new TypeError(`cannot serialize values of type '${type}'`);
      }
      let key = formatKey(k);
      if (type === "array" && isArrayOfTables(obj[k])) {
        tables += (tables && "\n") + stringifyArrayTable(obj[k], prefix ? `${prefix}.${key}` : key, depth - 1, numberAsFloat, strictTemporal);
      } else if (type === "object") {
        let tblKey = prefix ? `${prefix}.${key}` : key;
        tables += (tables && "\n") + stringifyTable(tblKey, obj[k], tblKey, depth - 1, numberAsFloat, strictTemporal);
      } else {
        preamble += key;
        preamble += " = ";
        preamble += stringifyValue(obj[k], type, depth, numberAsFloat, strictTemporal);
        preamble += "\n";
      }
    }
  }
  if (tableKey && (preamble || !tables))
    preamble = preamble ? `[${tableKey}]
${preamble}` : `[${tableKey}]`;
  return preamble && tables ? `${preamble}
${tables}` : preamble || tables;
}
function stringify(obj, { maxDepth = 1e3, numbersAsFloat = false, strictTemporal = false } = {}) {
  if (extendedTypeOf(obj) !== "object") {
    throw new TypeError("stringify can only be called with an object");
  }
  let str = stringifyTable(0, obj, "", maxDepth, numbersAsFloat, strictTemporal);
  if (str[str.length - 1] !== "\n")
    return str + "\n";
  return str;
}
var read = (text) => parse(text.replace(/^\ufeff/, ""), { integersAsBigInt: "asNeeded" });
function tryToml(text) {
  try {
    return read(text);
  } catch {
    return void 0;
  }
}
function parseConfig(text, place) {
  try {
    return read(text);
  } catch (thrown) {
    const [reason] = (0, import_models_catalog_shared.messageOf)(thrown).split("\n");
    const line = place.line ?? (thrown instanceof TomlError ? thrown.line : void 0);
    const message = `This Codex configuration cannot be parsed (${reason}). It was left alone. Mend it.`;
    throw new import_models_catalog_shared.Refusal("invalid_codex_config", message, { file: place.file, line });
  }
}
var REQUIREMENTS = "/etc/codex/requirements.toml";
function readSurroundings({ project, home }, diagnostics) {
  const found = { configs: [], definitions: [] };
  function addLayer(folder, open, given) {
    const label = (path2) => isWithin(project.root, path2) ? project.label(path2) : path2;
    const text = (path2) => (0, import_models_catalog_shared.attempt)(diagnostics, () => readText(open(path2), label(path2), NO_LIMIT));
    const addRoleFile = (path2) => {
      if (home?.ourFiles.has(path2) || !entryAt(realPath(path2))?.isFile()) return;
      const name = (0, import_models_catalog_shared.asText)(tryToml(text(path2) ?? "")?.name);
      if (name) found.definitions.push({ name, place: { file: label(path2) } });
    };
    const path = (0, import_node_path9.join)(folder, "config.toml");
    const place = given?.place ?? { file: label(path) };
    const values = given?.values ?? (entryAt(path) && (0, import_models_catalog_shared.attempt)(diagnostics, () => parseConfig(text(path) ?? "", place)));
    if (values) found.configs.push({ values, place });
    for (const [name, entry] of Object.entries((0, import_models_catalog_shared.asMapping)(values?.agents))) {
      if (typeof entry === "object") found.definitions.push({ name: name.trim(), place, inConfig: true });
      const file = (0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.asMapping)(entry).config_file);
      if (file) addRoleFile((0, import_node_path9.resolve)((0, import_node_path9.dirname)(path), file));
    }
    const mayEnter = (each2) => (0, import_models_catalog_shared.attempt)(diagnostics, () => open(each2)) !== void 0;
    (0, import_models_catalog_shared.attempt)(diagnostics, () => filesBelow((0, import_node_path9.join)(folder, "agents"), ".toml", mayEnter))?.forEach(addRoleFile);
  }
  if (home) {
    addLayer(home.path, (path) => path, home.config);
    const requirements = entryAt(REQUIREMENTS) && tryToml((0, import_models_catalog_shared.unlessRefused)(() => readText(REQUIREMENTS)) ?? "");
    if (requirements) found.configs.push({ values: requirements, place: { file: REQUIREMENTS } });
  }
  for (const folder of ancestors(project.directory)) {
    if (!isWithin(project.root, folder)) break;
    const layer = (0, import_node_path9.join)(folder, ".codex");
    if (realPath(layer) !== home?.path) addLayer(layer, (path) => project.locate(path, project.root).real);
  }
  return found;
}
function shadowedRoles(roles, { definitions }) {
  const places = new Map(roles.map(({ name, place }) => [name, place]));
  return definitions.filter(({ name }) => places.has(name)).map(({ name, place, inConfig }) => {
    const other = `${inConfig ? `an [agents] entry in` : "the role file"} ${quote(where(place), 1e3)}`;
    const message = `The role ${quote(name)} is also defined by ${other}, and Codex may use that one. Remove or rename one of them.`;
    return (0, import_models_catalog_shared.error)("role_shadowed", message, places.get(name) ?? place);
  });
}
function disabledFeatures({ configs }, needsHooks) {
  return configs.flatMap(({ values, place }) => {
    const features = (0, import_models_catalog_shared.asMapping)(values.features);
    const agents = (0, import_models_catalog_shared.asMapping)(values.agents);
    const forcesV2 = features.multi_agent_v2 === true || (0, import_models_catalog_shared.asMapping)(features.multi_agent_v2).enabled === true;
    const settings = [
      [needsHooks && features.hooks === false, "features.hooks = false", "hooks"],
      [needsHooks && features.codex_hooks === false, "features.codex_hooks = false", "hooks"],
      [needsHooks && values.allow_managed_hooks_only === true, "allow_managed_hooks_only = true", "hooks"],
      [agents.enabled === false, "agents.enabled = false", "sub-agents"],
      [!forcesV2 && agents.max_depth === 0, "agents.max_depth = 0", "sub-agents"],
      [!forcesV2 && features.multi_agent === false, "features.multi_agent = false", "sub-agents"],
      [!forcesV2 && features.collab === false, "features.collab = false", "sub-agents"]
    ];
    return settings.filter(([isSet]) => isSet).map(
      ([, setting, turnsOff]) => (0, import_models_catalog_shared.error)("feature_disabled", `${setting} in ${quote(place.file, 1e3)} turns ${turnsOff} off. Remove it.`, place)
    );
  });
}
function parseYamlInput(text, code, typed) {
  (0, import_models_catalog_shared.enforce)(import_models_catalog_shared.LIMITS.file, text.length);
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const source = lines.map((line) => line.trimEnd()).join("\n");
  return parseYaml(source, { code, placeOfLine: (line) => ({ file: "", line }), typed });
}
var inInput = (name, { severity, code, message, line }) => ({
  severity,
  code,
  message: `Line ${line ?? 1} of the ${name} input: ${message}`
});
var SETTINGS = /* @__PURE__ */ new Set(["", "providers", "default-ai-credits-pricing", "allowed", "blocked", "router"]);
var Aliases = class {
  byName = /* @__PURE__ */ new Map();
  byId = /* @__PURE__ */ new Map();
  /** A later definition replaces an earlier one's whole list. */
  constructor(aliases) {
    for (const alias of aliases) {
      const id = (0, import_models_catalog_shared.asId)(alias.name);
      if (alias.origin === "input" && this.byName.get(id)?.origin !== "input") this.byName.delete(id);
      this.byName.set(alias.name, alias);
      this.byId.set(id, alias);
    }
  }
  exact(name) {
    return this.byName.get(name);
  }
  /** In any letter case, and by display name. */
  loose(name) {
    return this.byId.get((0, import_models_catalog_shared.asId)(name));
  }
};
var isFamily = ({ origin, name }) => origin === "built-in" && /^gpt-\d/.test(name);
function builtInAliases(table) {
  return Object.entries(table).map(([name, value]) => ({
    name,
    entries: () => (0, import_models_catalog_shared.parsePreference)(value) ?? [],
    origin: "built-in"
  }));
}
function readAliases(document, origin) {
  const { value, placeOf } = document;
  const diagnostics = [];
  if (value !== null && !(0, import_models_catalog_shared.isMapping)(value)) {
    diagnostics.push(invalid('Aliases are a YAML map, with lines such as "sonnet: gpt-5.4".', placeOf()));
  }
  const aliases = Object.entries((0, import_models_catalog_shared.asMapping)(value)).flatMap(([name, written]) => {
    if (origin === "workflow" && SETTINGS.has(name)) return [];
    const entries = (0, import_models_catalog_shared.parsePreference)(written);
    if (entries?.length) return [{ name, entries: () => entries, origin }];
    diagnostics.push(invalid(`The alias ${quote(name)} needs a model or a list of models.`, placeOf(name)));
    return [];
  });
  return { value: aliases, diagnostics };
}
var invalid = (message, place) => (0, import_models_catalog_shared.error)("invalid_aliases", message, place);
function readAliasesInput(text) {
  const { value = [], diagnostics } = (0, import_models_catalog_shared.collect)(
    (sink) => (0, import_models_catalog_shared.take)(sink, readAliases(parseYamlInput(text, "invalid_aliases"), "input"))
  );
  return { value, diagnostics: diagnostics.map((each2) => inInput("aliases", each2)) };
}
var HEADING_OR_FENCE = /(?<=^|\n)[ \t]*(?:#|```|~~~)[^\n]*/g;
var MARKER = /^##[ \t]+(end[ \t]+)?agent:[ \t]+`([a-z][a-z0-9_-]*)`[ \t]*$/;
var NEAR_MISS = /^[ \t]*#+[ \t]*(end[ \t-]*)?(sub-?)?agent[ \t]*[:`]/i;
var FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})(.*)$/s;
function withoutComments(source, diagnostics) {
  const kept = [];
  let from = 0;
  for (; ; ) {
    const start = source.text.indexOf("<!--", from);
    const end = start < 0 ? -1 : source.text.indexOf("-->", start + 4);
    if (end < 0) break;
    if (source.text[start - 1] === "`" && source.text.slice(start, end).includes("\n## agent:")) {
      diagnostics.push(commentInCode(source.placeAt(start)));
    }
    if (start > from) kept.push(source.slice(from, start));
    from = end + 3;
  }
  return from === 0 ? source : Excerpt.join([...kept, source.slice(from)]);
}
function splitSections(body, diagnostics) {
  const groups = [[]];
  for (const { 0: text, index: start } of body.text.matchAll(HEADING_OR_FENCE)) {
    const [, isEnd, name] = MARKER.exec(text) ?? [];
    if (name && !isEnd) (0, import_models_catalog_shared.enforce)(import_models_catalog_shared.LIMITS.agents, groups.push([]) - 1, body.placeAt(start));
    else if (!name && NEAR_MISS.test(text)) diagnostics.push(nearMiss(text, body.placeAt(start)));
    groups.at(-1)?.push(isEnd ? { text, start, closes: name } : { text, start, opens: name });
  }
  const sections = [];
  let position = 0;
  for (const [index, lines] of groups.entries()) {
    const [marker] = lines;
    const name = marker?.opens;
    const endMarker = name === void 0 ? void 0 : lines.find((line) => line.closes === name);
    for (const line of lines) {
      if (line.closes && line !== endMarker) diagnostics.push(unmatchedEnd(line.closes, body.placeAt(line.start)));
    }
    if (!marker || name === void 0) continue;
    const stop = endMarker ?? endingHeading(lines.slice(1), (line) => diagnostics.push(fencedHeading(name, line, body)));
    const end = stop?.start ?? groups[index + 1]?.[0]?.start ?? body.text.length;
    sections.push(
      { content: body.slice(position, marker.start) },
      {
        content: body.slice(marker.start + marker.text.length, end),
        agent: { name, place: body.placeAt(marker.start) }
      }
    );
    position = end;
  }
  return [...sections, { content: body.slice(position) }];
}
function endingHeading(lines, onFencedHeading) {
  let fence;
  let fenced;
  let warned = false;
  for (const line of lines) {
    const [, marks, info] = FENCE.exec(line.text) ?? [];
    if (/^##[ \t]/.test(line.text)) {
      if (fence === void 0) return line;
      fenced ??= line;
    } else if (marks && fence === void 0) {
      fence = marks;
    } else if (fence && marks?.startsWith(fence) && info?.trim() === "") {
      if (fenced && !warned) onFencedHeading(fenced);
      warned ||= fenced !== void 0;
      fence = fenced = void 0;
    }
  }
  return fenced;
}
var nearMiss = (text, place) => (0, import_models_catalog_shared.warning)(
  "near_miss_marker",
  `${quote(text.trim())} is not an agent marker, so it declares nothing. A marker is exactly ## agent: \`name\` or ## end agent: \`name\`, unindented and in lower case.`,
  place
);
var commentInCode = (place) => (0, import_models_catalog_shared.warning)(
  "near_miss_marker",
  'This "<!--" opens a comment although it is in backticks, and an agent marker is deleted with it. Close it on this line.',
  place
);
var unmatchedEnd = (name, place) => (0, import_models_catalog_shared.error)("unmatched_end_marker", `No agent named ${quote(name)} is open here. Fix the name, or remove the line.`, place);
var fencedHeading = (name, line, body) => (0, import_models_catalog_shared.warning)(
  "heading_in_fence",
  `This heading is inside a code fence, so the agent ${quote(name)} goes on. gh-aw cuts the agent off here. To get the same text from both, end the agent with the line ## end agent: \`${name}\``,
  body.placeAt(line.start)
);
var gitRootOf = (folder) => [...ancestors(folder)].find((each2) => (0, import_node_fs6.existsSync)((0, import_node_path11.join)(each2, ".git")));
function githubRootOf(path) {
  const folder = [...ancestors(path)].find((each2) => (0, import_node_path11.basename)(each2) === ".github");
  return folder && (0, import_node_path11.dirname)(folder);
}
var Project = class {
  directory;
  root;
  constructor(directory, workspace) {
    this.directory = realPath(directory);
    const checkout = workspace && realPath(workspace);
    const fallback = checkout && isWithin(checkout, this.directory) ? checkout : githubRootOf(this.directory);
    this.root = gitRootOf(this.directory) ?? fallback ?? this.directory;
  }
  resolve(path) {
    return (0, import_node_path11.resolve)(this.directory, path);
  }
  /** The path as diagnostics and reports show it. */
  label(path) {
    if (path.startsWith(`${this.directory}/`)) return path.slice(this.directory.length + 1);
    const fromHere = (0, import_node_path11.relative)(this.directory, path) || ".";
    return isWithin(this.root, path) || fromHere.length <= path.length ? fromHere : path;
  }
  /** A path that the user names outside the project brings its own repository, or else its own folder. */
  boundaryOf(named) {
    if (isWithin(this.root, named)) return this.root;
    const real = realPath(named);
    const folder = (0, import_node_fs6.existsSync)(real) && (0, import_node_fs6.statSync)(real).isDirectory() ? real : (0, import_node_path11.dirname)(real);
    return gitRootOf(folder) ?? githubRootOf(folder) ?? folder;
  }
  locate(path, boundary = this.boundaryOf(path)) {
    const file = this.label(path);
    let real;
    try {
      real = import_node_fs6.realpathSync.native(path);
    } catch (thrown) {
      throw unreadable(thrown, file);
    }
    if (isWithin(boundary, real)) return { path, real, boundary };
    const message = `${quote(file)} leads outside the repository, so it was not read. Move it into the repository, or exclude it with "!".`;
    throw new import_models_catalog_shared.Refusal("outside_repository", message, { file });
  }
  readText({ path, real }, limit) {
    return readText(real, this.label(path), limit);
  }
  read(file) {
    return Excerpt.of(this.label(file.path), this.readText(file));
  }
};
var MACRO = /\{\{#(?:runtime-import|import)(\?)?(?::|[ \t])((?:\$\{\{[^{}\n]{0,256}\}\}|[^{}\n]){1,1024})\}\}/g;
var REMOTE = /^https?:\/\/|^[^/]+\/[^/]+\/[^@]+@[^@]+$/;
function* importMacros(text, placeAt) {
  for (const { 0: macro, 1: optional, 2: argument = "", index: start } of text.matchAll(MACRO)) {
    const [, target = "", first, last] = /^(.*?)(?::(\d+)-(\d+))?$/s.exec(argument.trim()) ?? [];
    const lines = first ? { first: Number(first), last: Number(last) } : void 0;
    const request = { target, place: placeAt(start), optional: Boolean(optional), lines };
    yield { request, start, end: start + macro.length };
  }
}
function listedImports(fields, importer, diagnostics) {
  const field = fields.get("imports");
  if (!field) return [];
  const grouped = (0, import_models_catalog_shared.isMapping)(field.value) && "aw" in field.value;
  return (0, import_models_catalog_shared.asList)(grouped ? (0, import_models_catalog_shared.asMapping)(field.value).aw : field.value).flatMap((entry, index) => {
    const place = grouped ? field.placeOf("aw", index) : field.placeOf(index);
    const written = (0, import_models_catalog_shared.asText)(entry) ?? (0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.asMapping)(entry).uses) ?? (0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.asMapping)(entry).path);
    if (written === void 0) {
      diagnostics.push(
        (0, import_models_catalog_shared.warning)("import_not_applied", 'This import has no path and no "uses:", so it was not read.', place)
      );
      return [];
    }
    return [{ target: written, place, sibling: (0, import_node_path10.dirname)(importer.path) }];
  });
}
function locateImport({ target: written, place, optional, sibling }, workflow, project, diagnostics) {
  const [target = "", section] = written.split(/(?<=\.md)#/);
  if (optional && target.includes("${{")) {
    const message2 = `${quote(target)} holds an expression, which is not evaluated, so it was not read. Name the file.`;
    diagnostics.push((0, import_models_catalog_shared.warning)("import_not_applied", message2, place));
    return void 0;
  }
  if (REMOTE.test(written) && !entryAt((0, import_node_path10.resolve)((0, import_node_path10.dirname)(workflow.path), target))) {
    const message2 = `${quote(target)} is remote and was not read. Copy it into the repository if it declares agents or aliases.`;
    diagnostics.push((0, import_models_catalog_shared.warning)("import_not_applied", message2, place));
    return void 0;
  }
  if (section !== void 0) {
    const message2 = `All of ${quote(target)} was read, not only its section ${quote(section)}.`;
    diagnostics.push((0, import_models_catalog_shared.warning)("import_not_applied", message2, place));
  }
  const { boundary } = workflow;
  const folder = (0, import_node_path10.dirname)(isWithin(boundary, workflow.path) ? workflow.path : workflow.real);
  const fromRoot = /^\/*(\.(?:github|agents)\/.*)$/s.exec(target)?.[1];
  const candidates = fromRoot ? [(0, import_node_path10.join)(githubRootOf(folder) ?? boundary, fromRoot)] : [folder, ...sibling ? [sibling] : []].map((start) => (0, import_node_path10.resolve)(start, target));
  const inside = candidates.filter((candidate) => isWithin(boundary, candidate));
  const path = inside.find(entryAt);
  if (path !== void 0) return project.locate(path, boundary);
  if (inside[0] === void 0) {
    const message2 = `The import ${quote(target)} leads outside the repository, so it was not read. Move it into the repository.`;
    throw new import_models_catalog_shared.Refusal("outside_repository", message2, place);
  }
  if (optional) return void 0;
  const message = `The import ${quote(target)} does not exist at ${quote(project.label(inside[0]))}. A plain path starts at the workflow's folder.`;
  throw new import_models_catalog_shared.Refusal("import_not_found", message, place);
}
var preferenceText = (value) => (0, import_models_catalog_shared.asText)(
  (0, import_models_catalog_shared.asList)(value).flatMap((item) => (0, import_models_catalog_shared.asText)(item) ?? []).join(" | ")
);
function workflowSettings(own, imported) {
  const first = (key) => [own, ...imported].find((fields) => fields.has(key))?.get(key);
  const engine = first("engine");
  const settings = (0, import_models_catalog_shared.asMapping)(engine?.value);
  const engineText = (key) => {
    const value = preferenceText(settings[key]);
    return engine && value ? { value, place: engine.placeOf(key) } : void 0;
  };
  const model = first("model");
  const modelText = preferenceText(model?.value);
  const engineIds = [own, ...imported].map((fields) => fields.get("engine")?.value).map((value) => (0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.isMapping)(value) ? value.id : value));
  return {
    engine: engineIds.find(Boolean)?.toLowerCase(),
    hasTrigger: own.has("on"),
    engineSettings: engine && { value: settings, place: engine.placeOf() },
    provider: engineText("model-provider") ?? engineText("provider"),
    model: model && modelText ? { value: modelText, place: model.placeOf() } : engineText("model"),
    // Among imports, the first to define an alias wins.
    aliases: [...imported.toReversed(), own].flatMap((fields) => fields.get("models") ?? [])
  };
}
var KEEPS_FRONTMATTER = /\/\.(github|agents)\/(agents|skills)\//;
function readWorkflow(file, project) {
  return (0, import_models_catalog_shared.collect)((diagnostics) => new Assembly(file, project, diagnostics).run());
}
var Assembly = class {
  constructor(workflow, project, diagnostics) {
    this.workflow = workflow;
    this.project = project;
    this.diagnostics = diagnostics;
  }
  workflow;
  project;
  diagnostics;
  declarations = /* @__PURE__ */ new Map();
  importedFields = [];
  lostImports = [];
  listed = /* @__PURE__ */ new Set();
  sources = /* @__PURE__ */ new Map();
  documents = /* @__PURE__ */ new Map();
  trail = [];
  imports = 0;
  size = 0;
  run() {
    const document = this.parse(this.project.read(this.workflow), false);
    this.trail.push(this.workflow.real);
    this.collect(document, this.workflow);
    return {
      ...workflowSettings(document.fields, this.importedFields),
      declarations: [...this.declarations.values()],
      imported: new Set([...this.sources.keys()].filter((real) => this.documents.has(real))),
      lostImports: this.lostImports
    };
  }
  parse(source, isWhole) {
    const { fields, body: text } = isWhole ? { fields: /* @__PURE__ */ new Map(), body: source } : readFrontmatter(source);
    const body = withoutComments(text, this.diagnostics);
    return { fields, body, size: text.text.length, sections: splitSections(body, this.diagnostics) };
  }
  collect({ fields, sections }, file) {
    for (const request of listedImports(fields, file, this.diagnostics)) {
      const failure = this.follow(request, (document, imported) => {
        if (this.listed.has(imported.real)) return;
        this.listed.add(imported.real);
        this.importedFields.push(document.fields);
        this.collect(document, imported);
      });
      if (failure) this.lostImports.push(failure);
    }
    for (const { content, agent } of sections) {
      if (agent) this.contain(() => this.declare(content, agent));
      else {
        for (const { request } of importMacros(content.text, (offset) => content.placeAt(offset))) {
          this.follow(request, (document, imported) => this.collect(document, imported));
        }
      }
    }
  }
  declare(content, { name, place }) {
    const key = where(place);
    if (this.declarations.has(key)) return;
    const parsed = readFrontmatter(this.expand(content, name));
    this.declarations.set(key, declare(name, place, parsed, this.diagnostics));
    (0, import_models_catalog_shared.enforce)(import_models_catalog_shared.LIMITS.agents, this.declarations.size, place);
  }
  /** The text of an agent, with its imports in their places. */
  expand(content, agent) {
    const parts = [];
    let position = 0;
    for (const { request, start, end } of importMacros(content.text, (offset) => content.placeAt(offset))) {
      parts.push(content.slice(position, start));
      position = end;
      this.follow(request, ({ fields, body, sections }) => {
        const inner = sections.find((section) => section.agent)?.agent;
        if (inner) {
          const message = `This import is inside the agent ${quote(agent)}, but declares the agent ${quote(inner.name)}. Move it out, or end ${quote(agent)} before it.`;
          this.diagnostics.push((0, import_models_catalog_shared.error)("agent_in_agent", message, request.place));
        }
        if (fields.has("model")) {
          const message = `The frontmatter of ${quote(request.target)} is dropped on import, and its model with it. Declare the model in the block of ${quote(agent)}.`;
          this.diagnostics.push((0, import_models_catalog_shared.warning)("import_not_applied", message, request.place));
        }
        parts.push(this.expand(body, agent));
      });
    }
    return position === 0 ? content : Excerpt.join([...parts, content.slice(position)]);
  }
  follow(request, visit) {
    const { place } = request;
    (0, import_models_catalog_shared.enforce)(import_models_catalog_shared.LIMITS.imports, ++this.imports, place);
    return this.contain(() => {
      const file = locateImport(request, this.workflow, this.project, this.diagnostics);
      if (!file) return;
      const key = request.lines ? `${file.real}:${request.lines.first}-${request.lines.last}` : file.real;
      if (this.trail.includes(key)) {
        const cycle = [...this.trail.slice(this.trail.indexOf(key)), key].map(
          (path) => quote(this.project.label(path))
        );
        throw new import_models_catalog_shared.Refusal("import_cycle", `This import is a cycle: ${cycle.join(" imports ")}. Remove it.`, place);
      }
      (0, import_models_catalog_shared.enforce)(import_models_catalog_shared.LIMITS.importDepth, this.trail.length, place);
      const document = this.documents.get(key) ?? this.load(file, request);
      this.documents.set(key, document);
      this.size += document.size;
      (0, import_models_catalog_shared.enforce)(import_models_catalog_shared.LIMITS.assembled, this.size, place);
      this.trail.push(key);
      try {
        visit(document, file);
      } finally {
        this.trail.pop();
      }
    });
  }
  load(file, { lines: range, place }) {
    const source = this.sources.get(file.real)?.source ?? this.project.read(file);
    const lines = this.sources.get(file.real)?.lines ?? new Lines(source.text);
    this.sources.set(file.real, { source, lines });
    if (!range) return this.parse(source, KEEPS_FRONTMATTER.test(file.path));
    const total = lines.lineAt(source.text.length);
    if (range.first < 1 || range.first > range.last || range.last > total) {
      const message = `The lines ${range.first}-${range.last} are not in ${quote(this.project.label(file.path))}, which has ${total}. Fix the range.`;
      throw new import_models_catalog_shared.Refusal("import_not_found", message, place);
    }
    const end = range.last === total ? source.text.length : lines.offsetOf(range.last + 1) - 1;
    return this.parse(
      source.slice(lines.offsetOf(range.first), end),
      range.first > 1 || KEEPS_FRONTMATTER.test(file.path)
    );
  }
  /** One broken block or import does not hide the others. A limit ends the whole workflow, and quickly. */
  contain(work) {
    try {
      work();
      return void 0;
    } catch (thrown) {
      if (!(thrown instanceof import_models_catalog_shared.Refusal) || thrown.diagnostic.code === "limit_exceeded") throw thrown;
      this.diagnostics.push(thrown.diagnostic);
      return thrown.diagnostic;
    }
  }
};
function findSource({ GITHUB_WORKFLOW_REF = "", GITHUB_WORKSPACE }, project) {
  const stem = /^[^/]+\/[^/]+\/(\.github\/workflows\/[^/]+?)\.lock\.ya?ml(@|$)/.exec(GITHUB_WORKFLOW_REF)?.[1];
  const path = stem && (0, import_node_path12.join)(GITHUB_WORKSPACE ?? project.root, `${stem}.md`);
  if (path && entryAt(path)) return path;
  throw new import_models_catalog_shared.Refusal(
    "workflow_source_not_found",
    `This is a gh-aw job, but GITHUB_WORKFLOW_REF (${quote(GITHUB_WORKFLOW_REF)}) leads to no Markdown source in the checkout. Under workflow_call it names the caller. Set the workflow input.`
  );
}
function homeOf({ engineSettings }, ghAw) {
  const { env, durable } = engineSettings?.value ?? {};
  const named = (0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.asMapping)(env).CODEX_HOME);
  if (named === void 0) return (0, import_models_catalog_shared.isOff)(durable) ? ghAw.defaultHome : ghAw.durableHome;
  if ((0, import_node_path12.isAbsolute)(named) && !named.includes("$")) return named;
  const message = `engine.env.CODEX_HOME is ${quote(named)}, which is not evaluated here. Give the same path as codex-home.`;
  throw new import_models_catalog_shared.Refusal("expression_not_evaluated", message, engineSettings?.place);
}
function engineConfig({ engineSettings }, file) {
  const place = engineSettings?.place ?? { file };
  return { values: parseConfig((0, import_models_catalog_shared.asText)(engineSettings?.value.config) ?? "", place), place };
}
var readJson = (path) => (0, import_models_catalog_shared.asMapping)((0, import_models_catalog_shared.parseJson)((0, import_models_catalog_shared.unlessRefused)(() => readText(path)) ?? ""));
function runningAliases(ghAw) {
  const aliases = (0, import_models_catalog_shared.asMapping)(readJson(ghAw.aliases).aliases);
  return Object.keys(aliases).length > 0 ? aliases : void 0;
}
var evaluatedModel = (ghAw) => (0, import_models_catalog_shared.asText)(readJson(ghAw.info).model);
var markdownIn = (folder) => namesIn(folder).map((name) => (0, import_node_path13.join)(folder, name)).filter((path) => path.endsWith(".md") && entryAt(path)?.isFile());
function stagedDeclarations(folders, source, diagnostics) {
  const files = new Map(folders.flatMap(markdownIn).map((path) => [(0, import_node_path13.basename)(path, ".md"), path]));
  (0, import_models_catalog_shared.enforce)(import_models_catalog_shared.LIMITS.agents, files.size);
  for (const { name, place } of source.filter((declared) => !files.has(declared.name))) {
    const message = `The source declares ${quote(name)}, but gh-aw staged no such agent in ${quote(folders.at(-1) ?? "", 1e3)}. Recompile the workflow, and put this step under pre-agent-steps.`;
    diagnostics.push((0, import_models_catalog_shared.error)("agent_not_staged", message, place));
  }
  const byName = new Map(source.map((declared) => [declared.name, declared]));
  return [...files].flatMap(([name, file]) => {
    const read2 = () => declare(name, { file, line: 1 }, readFrontmatter(Excerpt.of(file, readText(file))), diagnostics);
    const staged = (0, import_models_catalog_shared.attempt)(diagnostics, read2);
    const declared = byName.get(name);
    if (!staged || !declared) return staged ?? [];
    const isEvaluated = declared.description?.includes("${{") && staged.description;
    return {
      ...staged,
      place: declared.place,
      description: isEvaluated ? staged.description : declared.description ?? staged.description,
      model: staged.model && { value: staged.model.value, place: declared.model?.place ?? staged.model.place },
      effort: staged.effort ?? declared.effort,
      restrictions: declared.restrictions
    };
  });
}
function moveMarkdown(ghAw, home, drafts) {
  for (const path of markdownIn(ghAw.markdown)) {
    drafts.own((0, import_node_path13.join)(home.markdown, (0, import_node_path13.basename)(path)), readBytes(path));
    drafts.remove(path);
  }
}
var PROVIDERS = {
  openai: {
    recorded: "openai",
    selectorPrefixes: ["openai"],
    entryPrefixes: ["openai", "codex"],
    publicOrigin: /^https:\/\/(\w+\.)?api\.openai\.com$/
  },
  github: {
    recorded: "copilot",
    selectorPrefixes: ["copilot", "github", "github-copilot", "github_models"],
    entryPrefixes: ["copilot", "github-copilot"],
    publicOrigin: /^https:\/\/(api\.(\w+\.)?githubcopilot\.com|copilot-api\.[\w-]+\.ghe\.com)$/
  }
};
function providerNamed(name) {
  const prefix = name?.toLowerCase() ?? "";
  return ["openai", "github"].find((provider) => PROVIDERS[provider].selectorPrefixes.includes(prefix));
}
function contextOf(options, environment) {
  const { variables } = environment;
  const { apiKey, headers } = options.catalog;
  return {
    options,
    environment,
    job: Job.current(variables),
    ghAw: detectGhAw(variables),
    redact: redactor(variables, [apiKey, ...Object.values(headers)])
  };
}
var defaultHome = ({ userHome }) => (0, import_node_path14.join)(userHome, ".codex");
function chooseHome({ options, environment }, hostHome) {
  const { CODEX_HOME } = environment.variables;
  return new Home(options.home ?? hostHome?.() ?? (CODEX_HOME ? (0, import_node_path14.resolve)(CODEX_HOME) : defaultHome(environment)));
}
function stagedHome(context) {
  const { ghAw, job } = context;
  return chooseHome(context, () => ghAw && (job?.records().find(({ manifest }) => manifest)?.home ?? ghAw.defaultHome));
}
function providerEndpoint(provider, variables) {
  if (provider === "openai") return { url: new URL("https://api.openai.com/v1/models"), headers: {} };
  const tenant = /^https:\/\/([\w-]+\.ghe\.com)\/?$/.exec(variables.GITHUB_SERVER_URL ?? "")?.[1];
  const url = new URL(tenant ? `https://copilot-api.${tenant}/models` : "https://api.githubcopilot.com/models");
  return { url, headers: { "x-github-api-version": "2026-07-01" } };
}
var copilot = (...patterns) => patterns.map((pattern) => `copilot/${pattern}`);
var openai = (...patterns) => patterns.map((pattern) => `openai/${pattern}`);
var both = (...patterns) => [...copilot(...patterns), ...openai(...patterns)];
var each = (names, entriesOf2) => Object.fromEntries(names.map((name) => [name, entriesOf2(name)]));
var family = (name) => `${name.replace(/(?<=\d)-(?=[a-z])/, "*")}*`;
var gpt5 = ["", ".1", ".2", ".3", ".4", ".5", ".6", "-mini", "-nano", "-pro", "-codex"].map((end) => `gpt-5${end}`);
var geminiFlash = ["3", "3.1", "3.5", "3.6", "3.7", "3.8"].map((version) => `gemini-${version}-flash`);
var BUILT_IN_ALIASES = {
  // By size and purpose
  mini: ["haiku", "gpt-5-mini", "gpt-5-nano", "gemini-flash-lite"],
  small: ["mini"],
  large: ["sonnet", "gpt-6", "gpt-5-pro", "gpt-5", "gemini-pro"],
  auto: [...copilot("auto"), "large"],
  any: both("*"),
  agent: ["sonnet-6x", "gpt-6", "gpt-5.4", "gpt-5.5", "gpt-5.6", "gpt-5.3", "gemini-pro", "any"],
  ...each(["codex", "copilot", "claude", "gemini"], () => ["agent"]),
  "small-agent": ["haiku", "gpt-5-mini", "gemini-flash"],
  summarization: ["haiku", "gpt-5-mini", "gemini-flash-lite", "mini"],
  detection: ["small"],
  evals: copilot("gpt-6-luna-decisions"),
  coding: [...both("gpt-5*codex*"), "gpt-5-codex", "kimi"],
  reasoning: both("o1*", "o3*", "o4*"),
  vision: copilot("gemini-*image*", "gemini-*flash*"),
  "image-generation": [...both("gpt-image*"), ...openai("chatgpt-image*"), ...copilot("gemini-*image*")],
  "deep-research": [...copilot("deep-research*"), ...both("o3-deep-research*", "o4-mini-deep-research*")],
  "computer-use": both("*computer-use*"),
  // By family
  ...each([...gpt5, "gpt-6", "kimi", "kiwi"], (name) => both(family(name))),
  ...each(["sonnet", "opus", "haiku", "fable", "robotics"], (name) => copilot(`*${name}*`)),
  "sonnet-6x": copilot("*sonnet-4.5*", "*sonnet-4.6*", "*sonnet-5*", "*sonnet-4-5-*", "*sonnet-4-6*"),
  opusplan: ["opus?effort=high"],
  ...each([...geminiFlash, "gemini-3-pro", "gemini-3.1-pro", "gemini-omni"], (name) => copilot(family(name))),
  "gemini-pro": copilot("gemini-*pro*"),
  "gemini-flash": copilot("gemini-*flash*"),
  "gemini-flash-lite": copilot("gemini-*flash*lite*"),
  ...each(["gemma", "antigravity", "nano-banana", "lyria"], (name) => copilot(family(name))),
  grok: both("*grok*"),
  "mai-code": both("mai-code*"),
  "raptor-mini": both("raptor*"),
  veo: []
};
function catalogRequest(access, provider, own) {
  const { location } = access;
  if (location !== void 0 && !URL.canParse(location)) throw new import_models_catalog_shared.NoCatalog("wrong-place", "it is not a valid URL");
  const url = location === void 0 ? own.url : new URL(location);
  if (!url) throw new import_models_catalog_shared.NoCatalog("wrong-place", own.whyUnknown ?? "the host that the key is for cannot be told");
  const isOwn = url.origin === own.url?.origin;
  const isPublic = isOwn && PROVIDERS[provider].publicOrigin.test(url.origin);
  const key = access.apiKey ?? (isPublic ? access.providerKeys[provider] : void 0);
  const headers = { ...bearer(key), ...isOwn ? own.headers : {}, ...access.headers };
  if (location === void 0 && !headers.authorization) {
    throw new import_models_catalog_shared.NoCatalog("no-key", "it needs a key, and none was given");
  }
  return { url, headers, hasKey: Boolean(key || url.password || url.search) || namesKey(access.headers) };
}
var bearer = (key) => key ? { authorization: `Bearer ${key}` } : {};
var namesKey = (headers) => Object.keys(headers).some((name) => /key|token|auth/.test(name));
var codex_schema_default = validate21;
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.models === void 0 && (missing0 = "models")) {
        validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.models !== void 0) {
          let data0 = data.models;
          const _errs1 = errors;
          if (errors === _errs1) {
            if (Array.isArray(data0)) {
              var valid1 = true;
              const len0 = data0.length;
              for (let i0 = 0; i0 < len0; i0++) {
                let data1 = data0[i0];
                const _errs3 = errors;
                if (errors === _errs3) {
                  if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                    let missing1;
                    if (data1.slug === void 0 && (missing1 = "slug")) {
                      validate21.errors = [{ instancePath: instancePath + "/models/" + i0, schemaPath: "#/properties/models/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                      return false;
                    } else {
                      if (data1.slug !== void 0) {
                        if (typeof data1.slug !== "string") {
                          validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/slug", schemaPath: "#/properties/models/items/properties/slug/type", keyword: "type", params: { type: "string" } }];
                          return false;
                        }
                      }
                    }
                  } else {
                    validate21.errors = [{ instancePath: instancePath + "/models/" + i0, schemaPath: "#/properties/models/items/type", keyword: "type", params: { type: "object" } }];
                    return false;
                  }
                }
                var valid1 = _errs3 === errors;
                if (!valid1) {
                  break;
                }
              }
            } else {
              validate21.errors = [{ instancePath: instancePath + "/models", schemaPath: "#/properties/models/type", keyword: "type", params: { type: "array" } }];
              return false;
            }
          }
        }
      }
    } else {
      validate21.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate21.errors = vErrors;
  return errors === 0;
}
var copilot_schema_default = validate212;
function validate212(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.data === void 0 && (missing0 = "data")) {
        validate212.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.data !== void 0) {
          let data0 = data.data;
          const _errs1 = errors;
          if (errors === _errs1) {
            if (Array.isArray(data0)) {
              var valid1 = true;
              const len0 = data0.length;
              for (let i0 = 0; i0 < len0; i0++) {
                let data1 = data0[i0];
                const _errs3 = errors;
                if (errors === _errs3) {
                  if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                    let missing1;
                    if (data1.id === void 0 && (missing1 = "id")) {
                      validate212.errors = [{ instancePath: instancePath + "/data/" + i0, schemaPath: "#/properties/data/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                      return false;
                    } else {
                      if (data1.id !== void 0) {
                        if (typeof data1.id !== "string") {
                          validate212.errors = [{ instancePath: instancePath + "/data/" + i0 + "/id", schemaPath: "#/properties/data/items/properties/id/type", keyword: "type", params: { type: "string" } }];
                          return false;
                        }
                      }
                    }
                  } else {
                    validate212.errors = [{ instancePath: instancePath + "/data/" + i0, schemaPath: "#/properties/data/items/type", keyword: "type", params: { type: "object" } }];
                    return false;
                  }
                }
                var valid1 = _errs3 === errors;
                if (!valid1) {
                  break;
                }
              }
              if (valid1) {
                const _errs7 = errors;
                const len1 = data0.length;
                for (let i1 = 0; i1 < len1; i1++) {
                  let data3 = data0[i1];
                  const _errs8 = errors;
                  const _errs9 = errors;
                  let valid4 = false;
                  const _errs10 = errors;
                  if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                    let missing2;
                    if (data3.supported_endpoints === void 0 && (missing2 = "supported_endpoints")) {
                      const err0 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/0/required", keyword: "required", params: { missingProperty: missing2 } };
                      if (vErrors === null) {
                        vErrors = [err0];
                      } else {
                        vErrors.push(err0);
                      }
                      errors++;
                    }
                  }
                  var _valid0 = _errs10 === errors;
                  valid4 = valid4 || _valid0;
                  if (!valid4) {
                    const _errs11 = errors;
                    if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                      let missing3;
                      if (data3.model_picker_enabled === void 0 && (missing3 = "model_picker_enabled")) {
                        const err1 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/1/required", keyword: "required", params: { missingProperty: missing3 } };
                        if (vErrors === null) {
                          vErrors = [err1];
                        } else {
                          vErrors.push(err1);
                        }
                        errors++;
                      }
                    }
                    var _valid0 = _errs11 === errors;
                    valid4 = valid4 || _valid0;
                    if (!valid4) {
                      const _errs12 = errors;
                      if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                        let missing4;
                        if (data3.policy === void 0 && (missing4 = "policy")) {
                          const err2 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/2/required", keyword: "required", params: { missingProperty: missing4 } };
                          if (vErrors === null) {
                            vErrors = [err2];
                          } else {
                            vErrors.push(err2);
                          }
                          errors++;
                        }
                      }
                      var _valid0 = _errs12 === errors;
                      valid4 = valid4 || _valid0;
                      if (!valid4) {
                        const _errs13 = errors;
                        if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                          let missing5;
                          if (data3.warning_messages === void 0 && (missing5 = "warning_messages")) {
                            const err3 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/3/required", keyword: "required", params: { missingProperty: missing5 } };
                            if (vErrors === null) {
                              vErrors = [err3];
                            } else {
                              vErrors.push(err3);
                            }
                            errors++;
                          }
                        }
                        var _valid0 = _errs13 === errors;
                        valid4 = valid4 || _valid0;
                        if (!valid4) {
                          const _errs14 = errors;
                          if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                            let missing6;
                            if (data3.warning_text === void 0 && (missing6 = "warning_text")) {
                              const err4 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/4/required", keyword: "required", params: { missingProperty: missing6 } };
                              if (vErrors === null) {
                                vErrors = [err4];
                              } else {
                                vErrors.push(err4);
                              }
                              errors++;
                            }
                          }
                          var _valid0 = _errs14 === errors;
                          valid4 = valid4 || _valid0;
                          if (!valid4) {
                            const _errs15 = errors;
                            if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                              let missing7;
                              if (data3.info_messages === void 0 && (missing7 = "info_messages")) {
                                const err5 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/5/required", keyword: "required", params: { missingProperty: missing7 } };
                                if (vErrors === null) {
                                  vErrors = [err5];
                                } else {
                                  vErrors.push(err5);
                                }
                                errors++;
                              }
                            }
                            var _valid0 = _errs15 === errors;
                            valid4 = valid4 || _valid0;
                            if (!valid4) {
                              const _errs16 = errors;
                              if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                                let missing8;
                                if (data3.capabilities === void 0 && (missing8 = "capabilities")) {
                                  const err6 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/6/required", keyword: "required", params: { missingProperty: missing8 } };
                                  if (vErrors === null) {
                                    vErrors = [err6];
                                  } else {
                                    vErrors.push(err6);
                                  }
                                  errors++;
                                } else {
                                  if (data3.capabilities !== void 0) {
                                    let data4 = data3.capabilities;
                                    if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
                                      let missing9;
                                      if (data4.supports === void 0 && (missing9 = "supports")) {
                                        const err7 = { instancePath: instancePath + "/data/" + i1 + "/capabilities", schemaPath: "#/properties/data/contains/anyOf/6/properties/capabilities/required", keyword: "required", params: { missingProperty: missing9 } };
                                        if (vErrors === null) {
                                          vErrors = [err7];
                                        } else {
                                          vErrors.push(err7);
                                        }
                                        errors++;
                                      }
                                    }
                                  }
                                }
                              }
                              var _valid0 = _errs16 === errors;
                              valid4 = valid4 || _valid0;
                            }
                          }
                        }
                      }
                    }
                  }
                  if (!valid4) {
                    const err8 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf", keyword: "anyOf", params: {} };
                    if (vErrors === null) {
                      vErrors = [err8];
                    } else {
                      vErrors.push(err8);
                    }
                    errors++;
                  } else {
                    errors = _errs9;
                    if (vErrors !== null) {
                      if (_errs9) {
                        vErrors.length = _errs9;
                      } else {
                        vErrors = null;
                      }
                    }
                  }
                  var valid3 = _errs8 === errors;
                  if (valid3) {
                    break;
                  }
                }
                if (!valid3) {
                  validate212.errors = [{ instancePath: instancePath + "/data", schemaPath: "#/properties/data/contains", keyword: "contains", params: { minContains: 1 } }];
                  return false;
                } else {
                  errors = _errs7;
                  if (vErrors !== null) {
                    if (_errs7) {
                      vErrors.length = _errs7;
                    } else {
                      vErrors = null;
                    }
                  }
                }
              }
            } else {
              validate212.errors = [{ instancePath: instancePath + "/data", schemaPath: "#/properties/data/type", keyword: "type", params: { type: "array" } }];
              return false;
            }
          }
        }
      }
    } else {
      validate212.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate212.errors = vErrors;
  return errors === 0;
}
var openai_schema_default = validate213;
function validate213(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.data === void 0 && (missing0 = "data")) {
        validate213.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.data !== void 0) {
          let data0 = data.data;
          const _errs1 = errors;
          if (errors === _errs1) {
            if (Array.isArray(data0)) {
              var valid1 = true;
              const len0 = data0.length;
              for (let i0 = 0; i0 < len0; i0++) {
                let data1 = data0[i0];
                const _errs3 = errors;
                if (errors === _errs3) {
                  if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                    let missing1;
                    if (data1.id === void 0 && (missing1 = "id")) {
                      validate213.errors = [{ instancePath: instancePath + "/data/" + i0, schemaPath: "#/properties/data/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                      return false;
                    } else {
                      if (data1.id !== void 0) {
                        if (typeof data1.id !== "string") {
                          validate213.errors = [{ instancePath: instancePath + "/data/" + i0 + "/id", schemaPath: "#/properties/data/items/properties/id/type", keyword: "type", params: { type: "string" } }];
                          return false;
                        }
                      }
                    }
                  } else {
                    validate213.errors = [{ instancePath: instancePath + "/data/" + i0, schemaPath: "#/properties/data/items/type", keyword: "type", params: { type: "object" } }];
                    return false;
                  }
                }
                var valid1 = _errs3 === errors;
                if (!valid1) {
                  break;
                }
              }
            } else {
              validate213.errors = [{ instancePath: instancePath + "/data", schemaPath: "#/properties/data/type", keyword: "type", params: { type: "array" } }];
              return false;
            }
          }
        }
      }
    } else {
      validate213.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate213.errors = vErrors;
  return errors === 0;
}
var reflect_schema_default = validate214;
var schema6 = { "title": "AWF's /reflect", "type": "object", "required": ["endpoints"], "properties": { "endpoints": { "type": "array", "items": { "type": "object", "required": ["provider"], "properties": { "provider": { "type": "string" }, "models": { "type": ["array", "null"], "items": { "type": "string" } }, "routing_models": { "type": ["array", "null"], "items": { "type": "object", "required": ["model_id"], "properties": { "model_id": { "type": "string" } } } } } } } } };
function validate214(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.endpoints === void 0 && (missing0 = "endpoints")) {
        validate214.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.endpoints !== void 0) {
          let data0 = data.endpoints;
          const _errs1 = errors;
          if (errors === _errs1) {
            if (Array.isArray(data0)) {
              var valid1 = true;
              const len0 = data0.length;
              for (let i0 = 0; i0 < len0; i0++) {
                let data1 = data0[i0];
                const _errs3 = errors;
                if (errors === _errs3) {
                  if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                    let missing1;
                    if (data1.provider === void 0 && (missing1 = "provider")) {
                      validate214.errors = [{ instancePath: instancePath + "/endpoints/" + i0, schemaPath: "#/properties/endpoints/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                      return false;
                    } else {
                      if (data1.provider !== void 0) {
                        const _errs5 = errors;
                        if (typeof data1.provider !== "string") {
                          validate214.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/provider", schemaPath: "#/properties/endpoints/items/properties/provider/type", keyword: "type", params: { type: "string" } }];
                          return false;
                        }
                        var valid2 = _errs5 === errors;
                      } else {
                        var valid2 = true;
                      }
                      if (valid2) {
                        if (data1.models !== void 0) {
                          let data3 = data1.models;
                          const _errs7 = errors;
                          if (!Array.isArray(data3) && data3 !== null) {
                            validate214.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/models", schemaPath: "#/properties/endpoints/items/properties/models/type", keyword: "type", params: { type: schema6.properties.endpoints.items.properties.models.type } }];
                            return false;
                          }
                          if (errors === _errs7) {
                            if (Array.isArray(data3)) {
                              var valid3 = true;
                              const len1 = data3.length;
                              for (let i1 = 0; i1 < len1; i1++) {
                                const _errs9 = errors;
                                if (typeof data3[i1] !== "string") {
                                  validate214.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/models/" + i1, schemaPath: "#/properties/endpoints/items/properties/models/items/type", keyword: "type", params: { type: "string" } }];
                                  return false;
                                }
                                var valid3 = _errs9 === errors;
                                if (!valid3) {
                                  break;
                                }
                              }
                            }
                          }
                          var valid2 = _errs7 === errors;
                        } else {
                          var valid2 = true;
                        }
                        if (valid2) {
                          if (data1.routing_models !== void 0) {
                            let data5 = data1.routing_models;
                            const _errs11 = errors;
                            if (!Array.isArray(data5) && data5 !== null) {
                              validate214.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models", schemaPath: "#/properties/endpoints/items/properties/routing_models/type", keyword: "type", params: { type: schema6.properties.endpoints.items.properties.routing_models.type } }];
                              return false;
                            }
                            if (errors === _errs11) {
                              if (Array.isArray(data5)) {
                                var valid4 = true;
                                const len2 = data5.length;
                                for (let i2 = 0; i2 < len2; i2++) {
                                  let data6 = data5[i2];
                                  const _errs13 = errors;
                                  if (errors === _errs13) {
                                    if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
                                      let missing2;
                                      if (data6.model_id === void 0 && (missing2 = "model_id")) {
                                        validate214.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models/" + i2, schemaPath: "#/properties/endpoints/items/properties/routing_models/items/required", keyword: "required", params: { missingProperty: missing2 } }];
                                        return false;
                                      } else {
                                        if (data6.model_id !== void 0) {
                                          if (typeof data6.model_id !== "string") {
                                            validate214.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models/" + i2 + "/model_id", schemaPath: "#/properties/endpoints/items/properties/routing_models/items/properties/model_id/type", keyword: "type", params: { type: "string" } }];
                                            return false;
                                          }
                                        }
                                      }
                                    } else {
                                      validate214.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models/" + i2, schemaPath: "#/properties/endpoints/items/properties/routing_models/items/type", keyword: "type", params: { type: "object" } }];
                                      return false;
                                    }
                                  }
                                  var valid4 = _errs13 === errors;
                                  if (!valid4) {
                                    break;
                                  }
                                }
                              }
                            }
                            var valid2 = _errs11 === errors;
                          } else {
                            var valid2 = true;
                          }
                        }
                      }
                    }
                  } else {
                    validate214.errors = [{ instancePath: instancePath + "/endpoints/" + i0, schemaPath: "#/properties/endpoints/items/type", keyword: "type", params: { type: "object" } }];
                    return false;
                  }
                }
                var valid1 = _errs3 === errors;
                if (!valid1) {
                  break;
                }
              }
            } else {
              validate214.errors = [{ instancePath: instancePath + "/endpoints", schemaPath: "#/properties/endpoints/type", keyword: "type", params: { type: "array" } }];
              return false;
            }
          }
        }
      }
    } else {
      validate214.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate214.errors = vErrors;
  return errors === 0;
}
var incomplete = (kind, text, models = []) => ({
  models,
  complete: false,
  problem: { kind, text }
});
function parseListing(text, provider, now) {
  const document = (0, import_models_catalog_shared.parseJson)(text);
  if (document === void 0)
    return incomplete("wrong-place", /^\s*</.test(text) ? "it is HTML, not JSON" : "it is not valid JSON");
  if (reflect_schema_default(document)) return fromReflect(document, provider);
  if (copilot_schema_default(document)) return whole(document.data.map(fromCopilot));
  if (openai_schema_default(document)) return whole(document.data.map((row) => fromOpenAi(row, now)));
  if (codex_schema_default(document)) return whole(document.models.map((row) => fromCodex(row, now)));
  return incomplete(
    "wrong-place",
    "it is none of OpenAI's /v1/models, Copilot's /models, AWF's /reflect and codex debug models"
  );
}
var whole = (models) => models.length > 0 ? { models, complete: true } : incomplete("empty", "its list of models is empty");
var lowerTexts = (value) => (0, import_models_catalog_shared.asList)(value).flatMap((item) => typeof item === "string" ? item.trim().toLowerCase() : []);
var servesResponses = (endpoints) => lowerTexts(endpoints).some((endpoint) => /(^|\/)responses$/.test(endpoint));
var isTextList = (value) => Array.isArray(value) && value.every((item) => typeof item === "string");
function fromReflect({ endpoints: all, models_fetch_complete }, provider) {
  const endpoints = all.filter((each2) => each2.configured === true && providerNamed(each2.provider) === provider);
  if (endpoints.length === 0)
    return incomplete("wrong-place", `it has no configured ${PROVIDERS[provider].recorded} endpoint`);
  const hasRouting = endpoints.some((endpoint) => endpoint.routing_models);
  const routing = (0, import_models_catalog_shared.groupBy)(
    endpoints.flatMap((endpoint) => endpoint.routing_models ?? []),
    (row) => row.model_id.toLowerCase()
  );
  const models = endpoints.flatMap((endpoint) => endpoint.models ?? []).map((id) => hasRouting ? fromRouting(id, routing.get(id.toLowerCase()) ?? []) : { id, responses: "yes" });
  if (models_fetch_complete === false) return incomplete("outage", "it was still being fetched", models);
  if (endpoints.every((endpoint) => endpoint.models?.length)) return { models, complete: true };
  return incomplete("empty", "its list of models is empty", models);
}
function fromRouting(id, rows) {
  const isCertain = (field) => rows.length > 0 && rows.every((row) => row.candidate_metadata_complete === true && isTextList(row[field]));
  const unserved = isCertain("supported_endpoints") ? "no" : "unknown";
  const efforts = rows.flatMap((row) => lowerTexts(row.supported_reasoning_efforts));
  return {
    id,
    responses: rows.some((row) => servesResponses(row.supported_endpoints)) ? "yes" : unserved,
    efforts: efforts.length > 0 || isCertain("supported_reasoning_efforts") ? efforts : void 0,
    manualOnly: rows.some((row) => row.automatic_selection_eligible === false)
  };
}
function fromCopilot(row) {
  const unserved = lowerTexts(row.supported_endpoints).length > 0 ? "no" : "unknown";
  const efforts = (0, import_models_catalog_shared.asMapping)((0, import_models_catalog_shared.asMapping)(row.capabilities).supports).reasoning_effort;
  return {
    id: row.id,
    responses: servesResponses(row.supported_endpoints) ? "yes" : unserved,
    efforts: Array.isArray(efforts) ? lowerTexts(efforts) : void 0,
    retirement: copilotRetirement(row)
  };
}
function copilotRetirement(row) {
  if ((0, import_models_catalog_shared.asMapping)(row.policy).state === "disabled") return { gone: true, notice: "is disabled by policy" };
  const notices = [...(0, import_models_catalog_shared.asList)(row.warning_messages), ...(0, import_models_catalog_shared.asList)(row.info_messages)];
  const codes = [...notices.map((notice) => (0, import_models_catalog_shared.asMapping)(notice).code), ...Object.keys((0, import_models_catalog_shared.asMapping)(row.warning_text))];
  if (codes.includes("model_deprecated")) return { gone: false, notice: "is deprecated" };
  return codes.includes("model_pending_deprecation") ? { gone: false, notice: "will be deprecated" } : void 0;
}
var fromOpenAi = ({ id, shutdown_date }, now) => ({
  id,
  responses: "yes",
  retirement: shutdown(shutdown_date, now)
});
function fromCodex(row, now) {
  const efforts = lowerTexts((0, import_models_catalog_shared.asList)(row.supported_reasoning_levels).map((level) => (0, import_models_catalog_shared.asMapping)(level).effort));
  return {
    id: row.slug,
    responses: "yes",
    efforts: efforts.length > 0 ? efforts : void 0,
    // An `upgrade` without a date only advertises a newer model.
    retirement: shutdown((0, import_models_catalog_shared.asMapping)(row.upgrade).retirement_at, now)
  };
}
function shutdown(date, now) {
  if (!date) return void 0;
  const time = new Date(typeof date === "number" ? date * 1e3 : String(date));
  if (Number.isNaN(time.getTime())) return { gone: false, notice: "has an announced shutdown" };
  const day = time.toISOString().slice(0, 10);
  const gone = time.getTime() <= now;
  return { gone, notice: gone ? `was shut down on ${day}` : `will be shut down on ${day}` };
}
var isUrl = (location) => /^https?:\/\//i.test(location);
function catalogSource(access, provider, project, endpoint) {
  const { location } = access;
  if (location?.toLowerCase() === "none") return void 0;
  const parse3 = (text) => parseListing(text, provider, Date.now());
  if (location !== void 0 && !isUrl(location)) {
    const path = project.resolve(location);
    return loading(project.label(path), async () => parse3(project.readText(project.locate(path), import_models_catalog_shared.LIMITS.catalog)));
  }
  const url = location === void 0 ? endpoint.url : URL.canParse(location) && new URL(location);
  return loading(
    url ? labelOf(url) : location ? "URL" : PROVIDERS[provider].recorded,
    async () => parse3(await fetchText(catalogRequest(access, provider, endpoint), access.timeoutSeconds))
  );
}
var labelOf = (url) => url.origin + url.pathname;
async function fetchText(request, timeoutSeconds) {
  const { download } = await Promise.resolve().then(() => __toESM(require("./models-download.cjs")));
  return decode(await download(request, timeoutSeconds), labelOf(request.url));
}
var loading = (label, read2) => async () => {
  try {
    return new import_models_catalog_shared.Catalog(label, await read2());
  } catch (thrown) {
    return new import_models_catalog_shared.Catalog(label, { models: [], complete: false, problem: problemOf(thrown) });
  }
};
function problemOf(thrown) {
  const text = (0, import_models_catalog_shared.messageOf)(thrown).replace(/^The /, "the ").replace(/\.$/, "");
  if (thrown instanceof import_models_catalog_shared.NoCatalog) return { kind: thrown.kind, text };
  if (thrown instanceof import_models_catalog_shared.Refusal) return { kind: "wrong-place", text };
  return { kind: "outage", text: `the request failed (${text || errorCode(thrown)})` };
}
function ignoredParameters(role, { ignored }, place) {
  if (ignored.length === 0) return [];
  const message = `A role cannot carry ${quoteAll(ignored)}, from the model of ${quote(role)}. Only ?effort= is read.`;
  return [(0, import_models_catalog_shared.warning)("parameter_ignored", message, place)];
}
function effortProblem(role, effort, choice, place) {
  if (effort === void 0) return void 0;
  const subject = `The effort ${quote(effort)} of ${quote(role)}`;
  if (!import_models_catalog_shared.EFFORTS.includes(effort))
    return (0, import_models_catalog_shared.error)("invalid_effort", `${subject} is not one of ${import_models_catalog_shared.EFFORTS.join(", ")}.`, place);
  if (choice.kind !== "chosen" || (choice.model.efforts?.includes(effort) ?? true)) return void 0;
  const offered = import_models_catalog_shared.EFFORTS.filter((each2) => choice.model.efforts?.includes(each2));
  const fix = offered.length > 0 ? `Choose one of ${offered.join(", ")}.` : "Remove the effort.";
  return (0, import_models_catalog_shared.error)("unsupported_effort", `${subject} is not one that ${quote(choice.model.id)} has. ${fix}`, place);
}
function* cautions(role, { model, family: family2 }, catalog, place) {
  const id = quote(model.id);
  if (family2 !== void 0 && family2 !== (0, import_models_catalog_shared.asId)(model.id)) {
    const gone = catalog?.whyGone(family2);
    const fact = gone ? `The model ${quote(family2)} ${gone}` : `No live model has the id ${quote(family2)}`;
    const message = `${fact}, so ${quote(role)} gets ${id}, of that family. Name a live id to choose for yourself.`;
    yield (0, import_models_catalog_shared.warning)("model_substituted", message, place);
  }
  if (model.retirement) {
    const message = `The model ${id} of ${quote(role)} ${model.retirement.notice}. Move to another before it goes.`;
    yield (0, import_models_catalog_shared.warning)("model_retiring", message, place);
  }
}
function* leavesOf(start, { aliases, provider, meansId }) {
  const familyOf = (alias) => isFamily(alias) ? alias.name : void 0;
  const open = [
    { alias: start, rest: start.entries().values(), effort: void 0, family: familyOf(start) }
  ];
  const entered = /* @__PURE__ */ new Set([start]);
  for (let frame = open.at(-1); frame; frame = open.at(-1)) {
    const { alias, family: family2 } = frame;
    const entry = frame.rest.next().value;
    if (!entry) {
      open.pop();
      yield { name: alias.name, effort: frame.effort, family: family2, isOwnName: true };
      continue;
    }
    const effort = frame.effort ?? entry.effort;
    const isInput = alias.origin === "input";
    const named = aliases.exact(entry.target) ?? (isInput ? aliases.loose(entry.target) : void 0);
    if (named && !meansId(entry.target, alias)) {
      if (entered.has(named)) continue;
      entered.add(named);
      open.push({
        alias: named,
        rest: named.entries().values(),
        effort,
        family: family2 ?? (isInput ? familyOf(named) : void 0)
      });
    } else if (isInput && (0, import_models_catalog_shared.inherits)(entry)) {
      yield { name: entry.name, effort, inherits: true };
    } else if (entry.prefix === void 0 || PROVIDERS[provider].entryPrefixes.includes(entry.prefix)) {
      yield { name: entry.name, effort, family: family2 };
    }
  }
}
var failed = (cause, why, found) => ({
  kind: "failed",
  cause,
  why,
  found
});
function chooseAtOnce(selector, { provider, aliases }) {
  const { prefix, name } = selector;
  if ((0, import_models_catalog_shared.inherits)(selector)) return { kind: "inherited" };
  if (prefix === "" || name === "" || name.includes("*")) return failed("model_unavailable", "malformed");
  const isForeign = prefix !== void 0 && !PROVIDERS[provider].selectorPrefixes.includes(prefix);
  if (isForeign) return failed("model_unavailable", "foreign");
  const alias = prefix === void 0 && !/\d/.test(name) ? aliases.loose(name) : void 0;
  const [first] = alias?.origin === "input" ? alias.entries() : [];
  return first && (0, import_models_catalog_shared.inherits)(first) ? { kind: "inherited", effort: first.effort } : void 0;
}
function choose(selector, scope, catalog) {
  const { name } = selector;
  const aliases = (0, import_models_catalog_shared.isPin)(selector) ? void 0 : scope.aliases;
  const alias = catalog.exact(name) ? void 0 : aliases?.exact(name) ?? (catalog.loose(name) ? void 0 : aliases?.loose(name));
  if (alias) {
    return selector.prefix === "github_models" ? failed("catalog_unavailable", "prefix") : walk2(alias, scope, catalog);
  }
  const model = catalog.loose(name);
  if (model) return checkSupport({ kind: "chosen", model, status: "exact" });
  return failed(catalog.complete ? "model_unavailable" : "catalog_unavailable", "absent");
}
function walk2(alias, scope, catalog) {
  const meansId = (name, within) => within.origin === "input" && catalog.loose(name) !== void 0;
  const firstHit = (isEligible) => {
    for (const leaf of leavesOf(alias, { ...scope, meansId })) {
      if (leaf.inherits && catalog.complete) return fromLeaf(leaf);
      const model = leaf.name.includes("*") ? catalog.best(leaf.name, isEligible) : catalog.loose(leaf.name);
      if (model && isEligible(model)) return checkSupport(fromLeaf(leaf, model));
    }
    return void 0;
  };
  const mayServe = (model) => model.responses !== "no";
  const cause = catalog.live.some(mayServe) || catalog.complete && catalog.live.length === 0;
  return firstHit(mayServe) ?? firstHit(() => true) ?? failed(cause ? "model_unavailable" : "catalog_unavailable", "no-candidate");
}
function fromLeaf({ effort, family: family2 }, model) {
  return model ? { kind: "chosen", model, status: "resolved", effort, family: family2 } : { kind: "inherited", effort };
}
function checkSupport(choice) {
  if (choice.kind !== "chosen" || choice.model.responses === "yes") return choice;
  return choice.model.responses === "no" ? failed("unsupported_endpoint", "unserved", choice) : failed("catalog_unavailable", "unknown-support", choice);
}
var deservesRefresh = (choice) => choice.kind === "failed" && ["absent", "no-candidate", "unknown-support"].includes(choice.why);
function chooseAgain(first, selector, scope, refreshed) {
  if (first.kind === "failed" && first.why === "unknown-support" && first.found) {
    const model = refreshed.loose(first.found.model.id);
    return model ? checkSupport({ ...first.found, model }) : first;
  }
  if (first.kind === "chosen") {
    const { model } = first;
    if (!refreshed.complete || refreshed.loose(model.id)) return first;
  }
  const second = choose(selector, scope, refreshed);
  const knowsLess = second.kind === "failed" && second.cause === "catalog_unavailable" && !second.found;
  return knowsLess && first.kind === "failed" && first.cause !== "catalog_unavailable" ? first : second;
}
function chooseUnchecked(selector, scope) {
  const aliasNamed = (name) => scope.aliases.exact(name) ?? scope.aliases.loose(name);
  const assumed = (name) => ({ id: /\s/.test(name) ? (0, import_models_catalog_shared.asId)(name) : name, responses: "yes" });
  const alias = (0, import_models_catalog_shared.isPin)(selector) ? void 0 : aliasNamed(selector.name);
  if (!alias || isFamily(alias)) return { kind: "chosen", model: assumed(selector.name), status: "exact" };
  const meansId = (name, within) => {
    const named = aliasNamed(name);
    return within.origin !== "built-in" && named !== void 0 && isFamily(named);
  };
  for (const leaf of leavesOf(alias, { ...scope, meansId })) {
    if (leaf.inherits) return fromLeaf(leaf);
    if (!leaf.isOwnName && !leaf.name.includes("*")) return fromLeaf(leaf, assumed(leaf.name));
  }
  return failed("catalog_unavailable", "needs-catalog");
}
var SET_CATALOG = 'catalog to a file or URL with the model list, such as the output of "codex debug models".';
var CATALOG_FIXES = {
  "no-key": `Give a key (the api-key input, or CODEX_ROLES_API_KEY), or set ${SET_CATALOG}`,
  "key-refused": `Check the key, or set ${SET_CATALOG}`,
  "wrong-place": `Set ${SET_CATALOG}`,
  outage: `Try again, or set ${SET_CATALOG}`,
  partial: "Set catalog to a file or URL with the whole list.",
  empty: `Set ${SET_CATALOG}`
};
var NEEDS_A_STAND_IN = /sonnet|opus|haiku|fable|claude|gemini|^(small|mini)$/i;
function explain(failure, selector, scope, catalog) {
  const { why, found } = failure;
  const name = quote(selector.name);
  if (why === "malformed") return 'A selector is [provider/]name, and "*" works only inside an alias.';
  if (why === "prefix") return `The prefix github_models works only before an id. Write ${name} without it.`;
  if (why === "foreign") {
    return `The prefix ${quote(selector.prefix ?? "")} is not this run's provider, ${PROVIDERS[scope.provider].recorded}. Change the model, or the provider input.`;
  }
  if (why === "needs-catalog" || !catalog) {
    return `The alias ${name} leads to no literal id, and catalog is none. Give a catalog, or map it to an id in the aliases input.`;
  }
  const label = `the catalog ${quote(catalog.label)}`;
  if (found) {
    const id = quote(found.model.id);
    const verdict = why === "unserved" ? `According to ${label}, ${id} is not served on /responses, which Codex needs.` : `It is not known from ${label} whether ${id} is served on /responses, which Codex needs.`;
    return `${verdict}${remedy(selector, scope, catalog)}`;
  }
  if (failure.cause === "catalog_unavailable") {
    const { kind, text } = catalog.problem ?? { kind: "empty", text: "it lists no model that Codex can use" };
    return `It could not be checked against ${label}: ${text}. ${CATALOG_FIXES[kind]} With catalog set to none, ids pass unchecked.`;
  }
  const alias = why === "no-candidate" ? scope.aliases.loose(selector.name) : void 0;
  if (alias && alias.origin !== "built-in") {
    const entries = alias.entries();
    const targets = quoteAll(entries.map(({ target }) => target));
    return `Nothing in ${label} matches the alias ${name}, which stands for ${targets}.${nearestIds(entries[0]?.name ?? "", catalog)}`;
  }
  const gone = catalog.whyGone(selector.name);
  const absent = why === "absent" ? `${name} is not in ${label}.` : `Nothing in ${label} matches the alias ${name}.`;
  return `${gone ? `According to ${label}, ${name} ${gone}.` : absent}${remedy(selector, scope, catalog)}`;
}
var usableIds = ({ live }) => live.filter((model) => model.responses === "yes").map(({ id }) => id);
function nearestIds(name, catalog) {
  const ids = nearest((0, import_models_catalog_shared.asId)(name), usableIds(catalog), 3);
  return ids.length > 0 ? ` The nearest live ids are ${quoteAll(ids)}.` : "";
}
function standInFor(name, scope, catalog) {
  const ofSize = (size) => {
    const choice = choose((0, import_models_catalog_shared.parseSelector)(size), scope, catalog);
    return choice.kind === "chosen" ? choice.model.id : void 0;
  };
  const luna = () => catalog.best("gpt-*-luna", ({ responses }) => responses === "yes")?.id;
  const light = /haiku|flash|small|\bmini/i.test(name) ? ofSize("small") ?? luna() : void 0;
  return light ?? ofSize("large") ?? usableIds(catalog)[0] ?? "large";
}
function remedy(selector, scope, catalog) {
  const { name } = selector;
  const ids = nearestIds(name, catalog);
  if ((0, import_models_catalog_shared.isPin)(selector) && scope.aliases.loose(name)) {
    return `${ids} A pin never becomes another model; write the bare name ${quote(name)} to accept one of its family.`;
  }
  if (!NEEDS_A_STAND_IN.test(name) || (0, import_models_catalog_shared.isPin)(selector)) return ids;
  const id = standInFor(name, scope, catalog);
  const asYaml = (text) => /^\w[\w.-]{0,99}$/.test(text) ? text : quote(text);
  return `${ids} To run this agent on another model, add to the step (or pass the last line to --aliases):
aliases: |
  ${asYaml((0, import_models_catalog_shared.asId)(name))}: ${asYaml(id)}`;
}
var asWritten = (value) => typeof value === "string" ? value.trim() : JSON.stringify(value ?? "");
async function resolveModels(requests, source) {
  let catalog;
  const known = /* @__PURE__ */ new Map();
  const preferences = [];
  for (const { model, scope } of requests) {
    const options = known.get(scope) ?? /* @__PURE__ */ new Map();
    known.set(scope, options);
    const preference = [];
    for (const selector of selectorsOf(model)) {
      const key = `${selector.target}?${selector.effort}&${selector.ignored}`;
      let option = options.get(key);
      if (!option) {
        const choice = chooseAtOnce(selector, scope);
        if (choice || !source) option = { selector, choice: choice ?? chooseUnchecked(selector, scope) };
        else {
          catalog ??= await source();
          option = { selector, choice: choose(selector, scope, catalog), catalog };
        }
        options.set(key, option);
      }
      preference.push(option);
    }
    preferences.push(preference);
  }
  const isStuck = (options) => options.every(({ choice }) => choice.kind === "failed" || choice.kind === "inherited" && options.length > 1) && options.some(({ choice }) => deservesRefresh(choice));
  if (source && preferences.some(isStuck)) {
    const refreshed = await source();
    for (const [scope, options] of known) {
      for (const option of options.values()) {
        if (!option.catalog) continue;
        const choice = chooseAgain(option.choice, option.selector, scope, refreshed);
        if (choice !== option.choice) Object.assign(option, { choice, catalog: refreshed });
      }
    }
  }
  return requests.map((request, index) => conclude(request, preferences[index] ?? []));
}
function selectorsOf(model) {
  const selectors = (0, import_models_catalog_shared.parsePreference)(model ?? "") ?? [(0, import_models_catalog_shared.parseSelector)("")];
  return selectors.length > 0 ? selectors : [(0, import_models_catalog_shared.parseSelector)("inherit")];
}
function preferred(options) {
  const causeOf = ({ choice }) => choice.kind === "failed" ? choice.cause : void 0;
  const usable = options.findIndex(({ choice }) => choice.kind !== "failed");
  const unchecked = options.slice(0, usable < 0 ? void 0 : usable).find((option) => causeOf(option) === "catalog_unavailable" && option.catalog?.complete === false);
  return options[usable]?.choice.kind === "chosen" ? options[usable] : unchecked ?? options[usable] ?? options[0];
}
function conclude(request, options) {
  const { role, scope, place } = request;
  const { selector, choice, catalog } = preferred(options);
  const configured = asWritten(request.model);
  const keyEffort = request.effort && asWritten(request.effort.value).toLowerCase();
  const effort = selector.effort ?? keyEffort ?? (choice.kind === "failed" ? void 0 : choice.effort);
  const effortPlace = selector.effort === void 0 && request.effort ? request.effort.place : place;
  const refusedEffort = effortProblem(role, effort, choice, effortPlace);
  const diagnostics = [...ignoredParameters(role, selector, place), ...refusedEffort ? [refusedEffort] : []];
  const record = (status, model, cause) => ({
    engine: "codex",
    role: role.slice(0, 200),
    configured_model: configured.slice(0, 200),
    resolved_model: model?.slice(0, 200) ?? null,
    provider: recordedProvider(selector, scope).slice(0, 200),
    status,
    cause
  });
  if (choice.kind === "failed") {
    const subject = options.length > 1 ? `None of the models ${quote(configured)}` : `The model ${quote(configured)}`;
    const verb = options.length > 1 ? "can be used" : "cannot be used";
    const message = `${subject} of ${quote(role)} ${verb}. ${explain(choice, selector, scope, catalog)}`;
    diagnostics.push((0, import_models_catalog_shared.error)(choice.cause, message, place));
    return {
      role,
      model: null,
      effort: null,
      record: record("failed", null, choice.cause),
      isDead: options.some(
        (each2) => each2.catalog?.wasAsked && each2.choice.kind === "failed" && each2.choice.why !== "prefix"
      ),
      diagnostics
    };
  }
  if (refusedEffort) return { role, model: null, effort: null, diagnostics };
  if (choice.kind === "inherited") return { role, model: null, effort: effort ?? null, diagnostics };
  return {
    role,
    model: choice.model.id,
    effort: effort ?? null,
    record: record(choice.status, choice.model.id, null),
    retiring: choice.model.retirement?.notice,
    diagnostics: [...diagnostics, ...cautions(role, choice, catalog, place)]
  };
}
function recordedProvider({ prefix }, { provider }) {
  if (!prefix) return PROVIDERS[provider].recorded;
  const named = providerNamed(prefix);
  return named && prefix !== "github_models" ? PROVIDERS[named].recorded : prefix;
}
function neededCompletions({ require: require2, roles }) {
  const needed = new Map(require2.map((role) => [role, 1]));
  for (const { name, minCompleted } of roles) if (minCompleted) needed.set(name, minCompleted);
  return needed;
}
var rulesOf = (policy, role) => policy.roles.find((rules) => rules.name === role);
var isSpawnable = (policy, role) => role !== null && (policy.declared.includes(role) || policy.allow.includes(role));
var hasBudget = ({ maxTokens, maxCost }) => (maxTokens ?? maxCost) !== void 0;
var hasWorkerLimit = (rules) => (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== void 0;
var watchesEveryTool = (policy) => hasBudget(policy) || policy.roles.some((rules) => rules.denyTools.length > 0 || rules.toolLimits || hasWorkerLimit(rules));
var deniesTools = watchesEveryTool;
var asNumber = (value) => typeof value === "number" ? value : void 0;
var asMaxFailed = (value) => typeof value === "string" ? { percent: Number.parseFloat(value) } : asNumber(value);
var valueAt = ({ value }, path) => path.reduce((at, key) => Object.hasOwn((0, import_models_catalog_shared.asMapping)(at), key) ? (0, import_models_catalog_shared.asMapping)(at)[key] : void 0, value);
var textsAt = (document, path) => (0, import_models_catalog_shared.asList)(valueAt(document, path)).flatMap(
  (item, index) => typeof item === "string" ? { value: item.trim(), place: document.placeOf(...path, index) } : []
);
function pathOf(document, role, key) {
  const own = ["roles", role, key];
  return valueAt(document, own) === void 0 ? ["defaults", key] : own;
}
var placeOfRule = (document, role, key) => document.placeOf(...pathOf(document, role, key));
function countsOf(document, role) {
  const rule = (key) => valueAt(document, pathOf(document, role, key));
  return {
    maxSpawns: asNumber(rule("max-spawns")),
    minCompleted: asNumber(rule("min-completed")),
    maxFailed: asMaxFailed(rule("max-failed")),
    maxTokens: asNumber(rule("max-tokens")),
    maxToolCalls: asNumber(rule("max-tool-calls")),
    maxSeconds: asNumber(rule("max-seconds"))
  };
}
function toolsOf(document, role) {
  const readOnly2 = pathOf(document, role, "read-only");
  const allowed = pathOf(document, role, "allow-tools");
  return {
    readOnly: valueAt(document, readOnly2) === true ? document.placeOf(...readOnly2) : void 0,
    allowTools: valueAt(document, allowed) ? { value: textsAt(document, allowed), place: document.placeOf(...allowed) } : void 0,
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools: [...textsAt(document, ["defaults", "deny-tools"]), ...textsAt(document, ["roles", role, "deny-tools"])]
  };
}
function contradictions(policy, document, required) {
  const named = Object.keys((0, import_models_catalog_shared.asMapping)((0, import_models_catalog_shared.asMapping)(document.value).roles));
  const ofRoles = [
    ...textsAt(document, ["require"]).flatMap(({ value, place }) => requirementProblems(value, policy, place)),
    ...required.flatMap((name) => requirementProblems(name, policy)),
    ...named.flatMap((name) => undeclared(name, policy, document.placeOf("roles", name))),
    ...minimumsAboveCaps(policy, document)
  ];
  if (ofRoles.length > 0) return ofRoles;
  return policy.declared.length === 0 ? withoutAgents(policy) : needsAboveCap(policy, document);
}
function undeclared(name, policy, place) {
  if (isSpawnable(policy, name)) return [];
  const subject = place ? "The policy names" : "The require input names";
  const message = `${subject} the role ${quote(name)}, which is neither declared nor under "allow".${didYouMean(name, [...policy.declared, ...policy.allow])}`;
  return [(0, import_models_catalog_shared.error)("invalid_policy", message, place)];
}
function requirementProblems(name, policy, place) {
  if (policy.maxSpawns > 0 && rulesOf(policy, name)?.maxSpawns !== 0) return undeclared(name, policy, place);
  return [(0, import_models_catalog_shared.error)("invalid_policy", `The role ${quote(name)} is required, but max-spawns is 0. Raise it.`, place)];
}
function minimumsAboveCaps({ roles }, document) {
  return roles.flatMap(({ name, minCompleted = 0, maxSpawns }) => {
    if (maxSpawns === void 0 || maxSpawns < 0 || minCompleted <= maxSpawns) return [];
    const message = `${count(minCompleted, "worker")} of ${quote(name)} must complete, but its max-spawns is ${maxSpawns}, so no run could pass. Raise max-spawns, or lower min-completed.`;
    return (0, import_models_catalog_shared.error)("invalid_policy", message, placeOfRule(document, name, "min-completed"));
  });
}
function needsAboveCap(policy, document) {
  const needed = neededCompletions(policy);
  const total = (0, import_models_catalog_shared.sum)([...needed.values()]);
  if (total === 0 || total <= policy.maxSpawns) return [];
  const message = `${count(total, "worker")} of ${quoteAll([...needed.keys()])} must complete, but max-spawns is ${policy.maxSpawns}, so no run could pass. Raise max-spawns, or require fewer.`;
  return [(0, import_models_catalog_shared.error)("invalid_policy", message, document.value === null ? void 0 : document.placeOf("max-spawns"))];
}
function withoutAgents(policy) {
  if (neededCompletions(policy).size > 0) {
    return [(0, import_models_catalog_shared.error)("invalid_policy", "Roles are required, but no agent is declared, so nothing would enforce that.")];
  }
  const message = "The policy sets a budget, but no agent is declared, so nothing would judge it. Declare an agent, or take the budget out.";
  return hasBudget(policy) ? [(0, import_models_catalog_shared.error)("limit_not_judged", message)] : [];
}
var policy_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "codex-roles dispatch policy",
  type: "object",
  additionalProperties: false,
  properties: {
    $schema: { description: "For editors. It is not read.", type: "string" },
    require: {
      description: "Roles that must complete at least once.",
      type: ["array", "null"],
      items: { type: "string" }
    },
    allow: {
      description: "Roles that were not declared but may be spawned, such as explorer.",
      type: ["array", "null"],
      items: { type: "string" }
    },
    "max-spawns": {
      description: "The most workers for one main thread.",
      type: "integer",
      minimum: 0,
      default: 200
    },
    nested: { description: "Whether a worker may spawn.", type: "boolean", default: false },
    "fork-history": {
      description: "Whether a worker may inherit its parent's history.",
      type: "boolean",
      default: false
    },
    "max-failed": { $ref: "#/definitions/max-failed" },
    "max-tokens": {
      description: "The most input and output tokens of one Codex run, the main agent included.",
      $comment: "a whole number above 0, such as 5000000, without quotes or separators",
      type: "integer",
      minimum: 1
    },
    "max-cost": {
      description: "The most US dollars of one Codex run at list prices, the main agent included.",
      $comment: "a number of US dollars above 0, such as 2.50, without quotes or a currency sign",
      type: "number",
      exclusiveMinimum: 0
    },
    "declared-limits": {
      description: "Whether the hook enforces the tools and limits that the agents declare.",
      enum: ["warn", "enforce"],
      default: "warn"
    },
    defaults: { $ref: "#/definitions/rules" },
    roles: {
      description: "Rules for single roles, by name. A rule replaces the one under defaults, but deny-tools adds to it.",
      type: ["object", "null"],
      additionalProperties: { $ref: "#/definitions/rules" }
    }
  },
  definitions: {
    "max-failed": {
      description: "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.",
      $comment: "a whole number without quotes, or a share from 0% to 100%",
      type: ["integer", "string"],
      minimum: 0,
      pattern: "^(100|\\d?\\d(\\.\\d+)?) ?%$"
    },
    rules: {
      type: ["object", "null"],
      additionalProperties: false,
      properties: {
        "max-spawns": {
          description: "The most workers of the role for one main thread.",
          type: "integer",
          minimum: 0
        },
        "min-completed": {
          description: "The fewest workers of the role that must complete in each Codex run.",
          type: "integer",
          minimum: 0
        },
        "max-failed": { $ref: "#/definitions/max-failed" },
        "max-tokens": {
          description: "The input and output tokens after which a worker is denied further tools.",
          $comment: "a whole number above 0, such as 200000, without quotes or separators",
          type: "integer",
          minimum: 1
        },
        "max-tool-calls": {
          description: "The tool calls after which a worker is denied further tools.",
          type: "integer",
          minimum: 0
        },
        "max-seconds": {
          description: "The seconds after which a worker is denied further tools.",
          $comment: "a number of seconds above 0, such as 300, without quotes or a unit",
          type: "number",
          exclusiveMinimum: 0
        },
        "read-only": { description: "Leaves the role's workers only what reads.", type: "boolean" },
        "allow-tools": {
          description: "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).",
          type: "array",
          items: { type: "string" }
        },
        "deny-tools": {
          description: "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.",
          type: ["array", "null"],
          items: { type: "string" }
        }
      }
    }
  }
};
var policy_schema_default2 = validate215;
var schema62 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "codex-roles dispatch policy", "type": "object", "additionalProperties": false, "properties": { "$schema": { "description": "For editors. It is not read.", "type": "string" }, "require": { "description": "Roles that must complete at least once.", "type": ["array", "null"], "items": { "type": "string" } }, "allow": { "description": "Roles that were not declared but may be spawned, such as explorer.", "type": ["array", "null"], "items": { "type": "string" } }, "max-spawns": { "description": "The most workers for one main thread.", "type": "integer", "minimum": 0, "default": 200 }, "nested": { "description": "Whether a worker may spawn.", "type": "boolean", "default": false }, "fork-history": { "description": "Whether a worker may inherit its parent's history.", "type": "boolean", "default": false }, "max-failed": { "$ref": "#/definitions/max-failed" }, "max-tokens": { "description": "The most input and output tokens of one Codex run, the main agent included.", "$comment": "a whole number above 0, such as 5000000, without quotes or separators", "type": "integer", "minimum": 1 }, "max-cost": { "description": "The most US dollars of one Codex run at list prices, the main agent included.", "$comment": "a number of US dollars above 0, such as 2.50, without quotes or a currency sign", "type": "number", "exclusiveMinimum": 0 }, "declared-limits": { "description": "Whether the hook enforces the tools and limits that the agents declare.", "enum": ["warn", "enforce"], "default": "warn" }, "defaults": { "$ref": "#/definitions/rules" }, "roles": { "description": "Rules for single roles, by name. A rule replaces the one under defaults, but deny-tools adds to it.", "type": ["object", "null"], "additionalProperties": { "$ref": "#/definitions/rules" } } }, "definitions": { "max-failed": { "description": "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.", "$comment": "a whole number without quotes, or a share from 0% to 100%", "type": ["integer", "string"], "minimum": 0, "pattern": "^(100|\\d?\\d(\\.\\d+)?) ?%$" }, "rules": { "type": ["object", "null"], "additionalProperties": false, "properties": { "max-spawns": { "description": "The most workers of the role for one main thread.", "type": "integer", "minimum": 0 }, "min-completed": { "description": "The fewest workers of the role that must complete in each Codex run.", "type": "integer", "minimum": 0 }, "max-failed": { "$ref": "#/definitions/max-failed" }, "max-tokens": { "description": "The input and output tokens after which a worker is denied further tools.", "$comment": "a whole number above 0, such as 200000, without quotes or separators", "type": "integer", "minimum": 1 }, "max-tool-calls": { "description": "The tool calls after which a worker is denied further tools.", "type": "integer", "minimum": 0 }, "max-seconds": { "description": "The seconds after which a worker is denied further tools.", "$comment": "a number of seconds above 0, such as 300, without quotes or a unit", "type": "number", "exclusiveMinimum": 0 }, "read-only": { "description": "Leaves the role's workers only what reads.", "type": "boolean" }, "allow-tools": { "description": "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).", "type": "array", "items": { "type": "string" } }, "deny-tools": { "description": "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.", "type": ["array", "null"], "items": { "type": "string" } } } } } };
var func2 = Object.prototype.hasOwnProperty;
var schema7 = { "description": "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.", "$comment": "a whole number without quotes, or a share from 0% to 100%", "type": ["integer", "string"], "minimum": 0, "pattern": "^(100|\\d?\\d(\\.\\d+)?) ?%$" };
var pattern0 = new RegExp("^(100|\\d?\\d(\\.\\d+)?) ?%$", "u");
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (!(typeof data == "number" && (!(data % 1) && !isNaN(data)) && isFinite(data)) && typeof data !== "string") {
    const err0 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema7.type } };
    if (vErrors === null) {
      vErrors = [err0];
    } else {
      vErrors.push(err0);
    }
    errors++;
  }
  if (typeof data == "number" && isFinite(data)) {
    if (data < 0 || isNaN(data)) {
      const err1 = { instancePath, schemaPath: "#/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
  }
  if (typeof data === "string") {
    if (!pattern0.test(data)) {
      const err2 = { instancePath, schemaPath: "#/pattern", keyword: "pattern", params: { pattern: "^(100|\\d?\\d(\\.\\d+)?) ?%$" } };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
  }
  validate22.errors = vErrors;
  return errors === 0;
}
var schema8 = { "type": ["object", "null"], "additionalProperties": false, "properties": { "max-spawns": { "description": "The most workers of the role for one main thread.", "type": "integer", "minimum": 0 }, "min-completed": { "description": "The fewest workers of the role that must complete in each Codex run.", "type": "integer", "minimum": 0 }, "max-failed": { "$ref": "#/definitions/max-failed" }, "max-tokens": { "description": "The input and output tokens after which a worker is denied further tools.", "$comment": "a whole number above 0, such as 200000, without quotes or separators", "type": "integer", "minimum": 1 }, "max-tool-calls": { "description": "The tool calls after which a worker is denied further tools.", "type": "integer", "minimum": 0 }, "max-seconds": { "description": "The seconds after which a worker is denied further tools.", "$comment": "a number of seconds above 0, such as 300, without quotes or a unit", "type": "number", "exclusiveMinimum": 0 }, "read-only": { "description": "Leaves the role's workers only what reads.", "type": "boolean" }, "allow-tools": { "description": "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).", "type": "array", "items": { "type": "string" } }, "deny-tools": { "description": "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.", "type": ["array", "null"], "items": { "type": "string" } } } };
function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (!(data && typeof data == "object" && !Array.isArray(data)) && data !== null) {
    const err0 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema8.type } };
    if (vErrors === null) {
      vErrors = [err0];
    } else {
      vErrors.push(err0);
    }
    errors++;
  }
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!func2.call(schema8.properties, key0)) {
        const err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 } };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data["max-spawns"] !== void 0) {
      let data0 = data["max-spawns"];
      if (!(typeof data0 == "number" && (!(data0 % 1) && !isNaN(data0)) && isFinite(data0))) {
        const err2 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
      if (typeof data0 == "number" && isFinite(data0)) {
        if (data0 < 0 || isNaN(data0)) {
          const err3 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err3];
          } else {
            vErrors.push(err3);
          }
          errors++;
        }
      }
    }
    if (data["min-completed"] !== void 0) {
      let data1 = data["min-completed"];
      if (!(typeof data1 == "number" && (!(data1 % 1) && !isNaN(data1)) && isFinite(data1))) {
        const err4 = { instancePath: instancePath + "/min-completed", schemaPath: "#/properties/min-completed/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
      if (typeof data1 == "number" && isFinite(data1)) {
        if (data1 < 0 || isNaN(data1)) {
          const err5 = { instancePath: instancePath + "/min-completed", schemaPath: "#/properties/min-completed/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
      }
    }
    if (data["max-failed"] !== void 0) {
      if (!validate22(data["max-failed"], { instancePath: instancePath + "/max-failed", parentData: data, parentDataProperty: "max-failed", rootData })) {
        vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
        errors = vErrors.length;
      }
    }
    if (data["max-tokens"] !== void 0) {
      let data3 = data["max-tokens"];
      if (!(typeof data3 == "number" && (!(data3 % 1) && !isNaN(data3)) && isFinite(data3))) {
        const err6 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
      if (typeof data3 == "number" && isFinite(data3)) {
        if (data3 < 1 || isNaN(data3)) {
          const err7 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 } };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
      }
    }
    if (data["max-tool-calls"] !== void 0) {
      let data4 = data["max-tool-calls"];
      if (!(typeof data4 == "number" && (!(data4 % 1) && !isNaN(data4)) && isFinite(data4))) {
        const err8 = { instancePath: instancePath + "/max-tool-calls", schemaPath: "#/properties/max-tool-calls/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
      if (typeof data4 == "number" && isFinite(data4)) {
        if (data4 < 0 || isNaN(data4)) {
          const err9 = { instancePath: instancePath + "/max-tool-calls", schemaPath: "#/properties/max-tool-calls/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err9];
          } else {
            vErrors.push(err9);
          }
          errors++;
        }
      }
    }
    if (data["max-seconds"] !== void 0) {
      let data5 = data["max-seconds"];
      if (typeof data5 == "number" && isFinite(data5)) {
        if (data5 <= 0 || isNaN(data5)) {
          const err10 = { instancePath: instancePath + "/max-seconds", schemaPath: "#/properties/max-seconds/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err10];
          } else {
            vErrors.push(err10);
          }
          errors++;
        }
      } else {
        const err11 = { instancePath: instancePath + "/max-seconds", schemaPath: "#/properties/max-seconds/type", keyword: "type", params: { type: "number" } };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
    }
    if (data["read-only"] !== void 0) {
      if (typeof data["read-only"] !== "boolean") {
        const err12 = { instancePath: instancePath + "/read-only", schemaPath: "#/properties/read-only/type", keyword: "type", params: { type: "boolean" } };
        if (vErrors === null) {
          vErrors = [err12];
        } else {
          vErrors.push(err12);
        }
        errors++;
      }
    }
    if (data["allow-tools"] !== void 0) {
      let data7 = data["allow-tools"];
      if (Array.isArray(data7)) {
        const len0 = data7.length;
        for (let i0 = 0; i0 < len0; i0++) {
          if (typeof data7[i0] !== "string") {
            const err13 = { instancePath: instancePath + "/allow-tools/" + i0, schemaPath: "#/properties/allow-tools/items/type", keyword: "type", params: { type: "string" } };
            if (vErrors === null) {
              vErrors = [err13];
            } else {
              vErrors.push(err13);
            }
            errors++;
          }
        }
      } else {
        const err14 = { instancePath: instancePath + "/allow-tools", schemaPath: "#/properties/allow-tools/type", keyword: "type", params: { type: "array" } };
        if (vErrors === null) {
          vErrors = [err14];
        } else {
          vErrors.push(err14);
        }
        errors++;
      }
    }
    if (data["deny-tools"] !== void 0) {
      let data9 = data["deny-tools"];
      if (!Array.isArray(data9) && data9 !== null) {
        const err15 = { instancePath: instancePath + "/deny-tools", schemaPath: "#/properties/deny-tools/type", keyword: "type", params: { type: schema8.properties["deny-tools"].type } };
        if (vErrors === null) {
          vErrors = [err15];
        } else {
          vErrors.push(err15);
        }
        errors++;
      }
      if (Array.isArray(data9)) {
        const len1 = data9.length;
        for (let i1 = 0; i1 < len1; i1++) {
          if (typeof data9[i1] !== "string") {
            const err16 = { instancePath: instancePath + "/deny-tools/" + i1, schemaPath: "#/properties/deny-tools/items/type", keyword: "type", params: { type: "string" } };
            if (vErrors === null) {
              vErrors = [err16];
            } else {
              vErrors.push(err16);
            }
            errors++;
          }
        }
      }
    }
  }
  validate24.errors = vErrors;
  return errors === 0;
}
function validate215(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!func2.call(schema62.properties, key0)) {
        const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 } };
        if (vErrors === null) {
          vErrors = [err0];
        } else {
          vErrors.push(err0);
        }
        errors++;
      }
    }
    if (data.$schema !== void 0) {
      if (typeof data.$schema !== "string") {
        const err1 = { instancePath: instancePath + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" } };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data.require !== void 0) {
      let data1 = data.require;
      if (!Array.isArray(data1) && data1 !== null) {
        const err2 = { instancePath: instancePath + "/require", schemaPath: "#/properties/require/type", keyword: "type", params: { type: schema62.properties.require.type } };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
      if (Array.isArray(data1)) {
        const len0 = data1.length;
        for (let i0 = 0; i0 < len0; i0++) {
          if (typeof data1[i0] !== "string") {
            const err3 = { instancePath: instancePath + "/require/" + i0, schemaPath: "#/properties/require/items/type", keyword: "type", params: { type: "string" } };
            if (vErrors === null) {
              vErrors = [err3];
            } else {
              vErrors.push(err3);
            }
            errors++;
          }
        }
      }
    }
    if (data.allow !== void 0) {
      let data3 = data.allow;
      if (!Array.isArray(data3) && data3 !== null) {
        const err4 = { instancePath: instancePath + "/allow", schemaPath: "#/properties/allow/type", keyword: "type", params: { type: schema62.properties.allow.type } };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
      if (Array.isArray(data3)) {
        const len1 = data3.length;
        for (let i1 = 0; i1 < len1; i1++) {
          if (typeof data3[i1] !== "string") {
            const err5 = { instancePath: instancePath + "/allow/" + i1, schemaPath: "#/properties/allow/items/type", keyword: "type", params: { type: "string" } };
            if (vErrors === null) {
              vErrors = [err5];
            } else {
              vErrors.push(err5);
            }
            errors++;
          }
        }
      }
    }
    if (data["max-spawns"] !== void 0) {
      let data5 = data["max-spawns"];
      if (!(typeof data5 == "number" && (!(data5 % 1) && !isNaN(data5)) && isFinite(data5))) {
        const err6 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
      if (typeof data5 == "number" && isFinite(data5)) {
        if (data5 < 0 || isNaN(data5)) {
          const err7 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
      }
    }
    if (data.nested !== void 0) {
      if (typeof data.nested !== "boolean") {
        const err8 = { instancePath: instancePath + "/nested", schemaPath: "#/properties/nested/type", keyword: "type", params: { type: "boolean" } };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
    if (data["fork-history"] !== void 0) {
      if (typeof data["fork-history"] !== "boolean") {
        const err9 = { instancePath: instancePath + "/fork-history", schemaPath: "#/properties/fork-history/type", keyword: "type", params: { type: "boolean" } };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
    }
    if (data["max-failed"] !== void 0) {
      if (!validate22(data["max-failed"], { instancePath: instancePath + "/max-failed", parentData: data, parentDataProperty: "max-failed", rootData })) {
        vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
        errors = vErrors.length;
      }
    }
    if (data["max-tokens"] !== void 0) {
      let data9 = data["max-tokens"];
      if (!(typeof data9 == "number" && (!(data9 % 1) && !isNaN(data9)) && isFinite(data9))) {
        const err10 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err10];
        } else {
          vErrors.push(err10);
        }
        errors++;
      }
      if (typeof data9 == "number" && isFinite(data9)) {
        if (data9 < 1 || isNaN(data9)) {
          const err11 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 } };
          if (vErrors === null) {
            vErrors = [err11];
          } else {
            vErrors.push(err11);
          }
          errors++;
        }
      }
    }
    if (data["max-cost"] !== void 0) {
      let data10 = data["max-cost"];
      if (typeof data10 == "number" && isFinite(data10)) {
        if (data10 <= 0 || isNaN(data10)) {
          const err12 = { instancePath: instancePath + "/max-cost", schemaPath: "#/properties/max-cost/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err12];
          } else {
            vErrors.push(err12);
          }
          errors++;
        }
      } else {
        const err13 = { instancePath: instancePath + "/max-cost", schemaPath: "#/properties/max-cost/type", keyword: "type", params: { type: "number" } };
        if (vErrors === null) {
          vErrors = [err13];
        } else {
          vErrors.push(err13);
        }
        errors++;
      }
    }
    if (data["declared-limits"] !== void 0) {
      let data11 = data["declared-limits"];
      if (!(data11 === "warn" || data11 === "enforce")) {
        const err14 = { instancePath: instancePath + "/declared-limits", schemaPath: "#/properties/declared-limits/enum", keyword: "enum", params: { allowedValues: schema62.properties["declared-limits"].enum } };
        if (vErrors === null) {
          vErrors = [err14];
        } else {
          vErrors.push(err14);
        }
        errors++;
      }
    }
    if (data.defaults !== void 0) {
      if (!validate24(data.defaults, { instancePath: instancePath + "/defaults", parentData: data, parentDataProperty: "defaults", rootData })) {
        vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
        errors = vErrors.length;
      }
    }
    if (data.roles !== void 0) {
      let data13 = data.roles;
      if (!(data13 && typeof data13 == "object" && !Array.isArray(data13)) && data13 !== null) {
        const err15 = { instancePath: instancePath + "/roles", schemaPath: "#/properties/roles/type", keyword: "type", params: { type: schema62.properties.roles.type } };
        if (vErrors === null) {
          vErrors = [err15];
        } else {
          vErrors.push(err15);
        }
        errors++;
      }
      if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
        for (const key1 in data13) {
          if (!validate24(data13[key1], { instancePath: instancePath + "/roles/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data13, parentDataProperty: key1, rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
      }
    }
  } else {
    const err16 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err16];
    } else {
      vErrors.push(err16);
    }
    errors++;
  }
  validate215.errors = vErrors;
  return errors === 0;
}
var TYPE_NAMES = {
  array: "a list",
  object: "a map of keys and values",
  integer: "a whole number, without quotes",
  number: "a number, without quotes",
  boolean: "true or false, without quotes",
  string: "text; put it in quotes"
};
function schemaErrors({ value, placeOf }, schema) {
  if (value === null || schema.validate(value)) return [];
  const byPath = /* @__PURE__ */ new Map();
  for (const problem of schema.validate.errors ?? []) {
    const { path, message } = explain2(problem, schema);
    const key = JSON.stringify(path);
    if (!byPath.has(key)) byPath.set(key, (0, import_models_catalog_shared.error)(schema.code, message, placeOf(...path)));
  }
  return [...byPath.values()];
}
var pointerParts = (pointer) => pointer.split("/").slice(1).map((part2) => part2.replaceAll("~1", "/").replaceAll("~0", "~"));
function schemaAt(root, path) {
  const follow = (node) => {
    const reference = (0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.asMapping)(node).$ref);
    return (0, import_models_catalog_shared.asMapping)(reference ? pointerParts(reference).reduce((at, key) => (0, import_models_catalog_shared.asMapping)(at)[key], root) : node);
  };
  return path.reduce((node, key) => {
    const properties = (0, import_models_catalog_shared.asMapping)(node.properties);
    return follow(Object.hasOwn(properties, key) ? properties[key] : node.items ?? node.additionalProperties);
  }, follow(root));
}
var keysAt = (root, path) => Object.keys((0, import_models_catalog_shared.asMapping)(schemaAt(root, path).properties));
var DENYING = /disallow|den[yi]|block|forbid|exclude/i;
var ALLOWING = /(?<!dis)allow|permit|^tools$/i;
var OPPOSITES = [
  [DENYING, ALLOWING],
  [ALLOWING, DENYING],
  [/^min/i, /^max/],
  [/^max/i, /^min/]
];
function hintFor(key, root, path) {
  const keys = keysAt(root, path);
  const below = keys.find((each2) => keysAt(root, [...path, each2]).includes(key));
  if (below) return ` It can stand under ${quote(below)}.`;
  if (keysAt(root, []).includes(key)) return " It stands at the top level.";
  const isOpposite = (other) => OPPOSITES.some(([one, opposite]) => one.test(key) && opposite.test(other));
  return didYouMean(
    key,
    keys.filter((other) => !isOpposite(other))
  );
}
function explain2(problem, { json, subject }) {
  const path = pointerParts(problem.instancePath);
  const node = schemaAt(json, path);
  const name = path.length > 0 ? quote(path.join(".")) : subject;
  if (problem.keyword === "additionalProperties") {
    const key = String(problem.params.additionalProperty);
    const hint = hintFor(key, json, path);
    return { path: [...path, key], message: `${subject} has no key ${quote(key)} here.${hint}` };
  }
  if (problem.keyword === "required") {
    return {
      path: [...path, problem.params.missingProperty],
      message: `${name} needs the key ${quote(problem.params.missingProperty)}.`
    };
  }
  return { path, message: `${name} must be ${(0, import_models_catalog_shared.asText)(node.$comment) ?? expectation(problem, node)}.` };
}
function expectation({ keyword, params }, node) {
  if (node.enum) return `one of ${quoteAll((0, import_models_catalog_shared.asList)(node.enum).map(String))}`;
  if (keyword === "minimum") return `${params.limit} or more`;
  if (keyword === "exclusiveMinimum") return `more than ${params.limit}`;
  if (keyword === "maximum") return `${params.limit} or less`;
  if (keyword === "minItems" || keyword === "minLength") return "filled in, or left out";
  return TYPE_NAMES[String((0, import_models_catalog_shared.asList)(node.type)[0])] ?? "written as the JSON Schema says";
}
var withoutQuoted = (pattern) => pattern.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, "x");
function whyNeverMatches(pattern) {
  const bare = withoutQuoted(pattern.trim());
  if (bare === "" || bare === ":*") return "it names no command";
  if (/['"\\]/.test(bare)) return "it has a quote or a backslash that is not closed";
  if (/[|&;\n]/.test(bare)) return "each command of a pipeline or list is judged alone, and needs a pattern of its own";
  if (/[<>()`]/.test(bare)) return "a pattern holds the words of a command, and no redirect or substitution";
  return void 0;
}
var ANY = "*";
var hasFullShell = (rule) => rule.commands.includes(ANY);
var hasNoShell = (rule) => !rule.readingCommands && rule.commands.length === 0;
var namesTool = (patterns, tool) => patterns.some((pattern) => (0, import_models_catalog_shared.matchesWildcard)(pattern, tool) || (0, import_models_catalog_shared.matchesWildcard)(pattern, withoutNamespace(tool)));
function admits(rule, tool) {
  if (tool === SHELL_TOOL) return !hasNoShell(rule);
  return HARMLESS_TOOLS.includes(withoutNamespace(tool)) || namesTool(rule.tools, tool);
}
var ruleAgainst = ({ allow, deny }, tool) => deny.find((rule) => namesTool(rule.tools, tool)) ?? allow.find((rule) => !admits(rule, tool));
var MOST_NAMES = 50;
var listed = (noun, names) => names.length > 0 ? [`${noun} ${quoteAll(names, MOST_NAMES)}`] : [];
function describeAllowed(rule) {
  const shell = hasFullShell(rule) ? ["any shell command"] : [
    ...rule.readingCommands ? ["shell commands that only read"] : [],
    ...listed("the shell commands", rule.commands)
  ];
  const tools = rule.tools.includes(ANY) ? ["any tool but the shell"] : listed("the tools", rule.tools);
  return [...shell, ...tools].join("; ") || "tools that plan, wait and report";
}
var describeDenied = ({ tools, commands }) => [...listed("the tools", tools), ...listed("the shell commands", commands)].join("; ");
var ability = (name) => ({ kind: "ability", ability: name });
var part = (name) => ({ kind: "part", ability: name });
var TABLE = [
  [
    ability("read"),
    `Read Grep Glob LS NotebookRead view search codebase usages changes findTestFiles readFile fileSearch textSearch
     listDirectory list_dir list grep_search codebase_search semantic_search glob_file_search read_many_files
     search_file_content git_diff git_log git_show git_status`
  ],
  [
    ability("edit"),
    `Edit Write MultiEdit editFiles createFile create edit_file write_file search_replace str_replace str_replace_editor
     replace patch ${EDIT_TOOL}`
  ],
  [part("edit"), "NotebookEdit editNotebook createDirectory createJupyterNotebook new newWorkspace delete_file rename"],
  [
    ability("shell"),
    `${SHELL_TOOL} ${SHELL_ALIASES.join(" ")} execute terminal runCommands runInTerminal terminalCommand
     run_terminal_cmd run_terminal_command run_shell_command`
  ],
  [part("shell"), "PowerShell runTests runTasks runTask createAndRunTask runNotebooks runNotebookCell git"],
  [ability("web"), "WebFetch WebSearch web fetch google_web_search"],
  [part("web"), "githubRepo openSimpleBrowser browser"],
  [ability("spawn"), "Task Agent custom-agent runSubagent"],
  [{ kind: "tools", tools: [IMAGE_TOOL] }, "viewImage"],
  [{ kind: "tools", tools: MCP_RESOURCE_TOOLS }, "ListMcpResourcesTool ReadMcpResourceTool"],
  [{ kind: "tools", tools: [mcpToolName("github", ANY)] }, "github"],
  [{ kind: "tools", tools: [mcpToolName("playwright", ANY)] }, "playwright"],
  [
    { kind: "nothing" },
    `TodoWrite TodoRead todo todos TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop TeamCreate TeamDelete
     SendMessage AskUserQuestion askQuestions EnterPlanMode ExitPlanMode Skill SlashCommand ToolSearch LSP think
     BashOutput KillBash KillShell vscode vscodeAPI extensions installExtension runCommand getProjectSetupInfo memory
     problems read_lints testFailure searchResults terminalLastCommand terminalSelection getTerminalOutput
     getTaskOutput awaitTerminal killTerminal readCellOutput readNotebookCellOutput getNotebookSummary
     renderMermaidDiagram activePullRequest openPullRequest copilotCodingAgent updateUserPreferences cache-memory
     repo-memory`
  ]
];
var MEANINGS = new Map(
  TABLE.flatMap(([meaning, names]) => names.split(/\s+/).map((name) => [plainKey(name), meaning]))
);
var TOOL_SET = /^(read|search|edit|execute|web|agent|vscode|runCommands|runTasks|runNotebooks)\/(.+)$/is;
var MCP_TOOL = /^mcp__(.+?)(?:__(.+))?$|^([^/]+)\/(.+)$/is;
var toolsOf2 = (granted) => ({ read: [IMAGE_TOOL], edit: [EDIT_TOOL], spawn: DELEGATION_TOOLS, shell: [], web: [WEB_TOOL] })[granted];
function splitScope(entry) {
  const [, name, scope] = /^([^(]+)\((.*)\)$/s.exec(entry) ?? [];
  if (name === void 0 || scope === void 0) return { name: entry };
  return { name: name.trim(), scope: /^(:?\*+)?$/.test(scope.trim()) ? void 0 : scope.trim() };
}
function meaningOf(entry, servers = []) {
  const { name, scope } = splitScope(entry.replace(/^#/, ""));
  const meaning = meaningOfName(name, servers);
  if (scope === void 0) return meaning;
  return meaning.kind === "ability" ? { ...meaning, scope } : { kind: meaning.kind === "nothing" ? "nothing" : "unknown" };
}
function meaningOfName(name, servers) {
  if (name === ANY || plainKey(name) === "all") return { kind: "everything" };
  const [, set, member] = TOOL_SET.exec(name) ?? [];
  if (set && member) return MEANINGS.get(plainKey(member === ANY ? set : member)) ?? { kind: "unknown" };
  const known = MEANINGS.get(plainKey(name));
  if (known) return known;
  const mcp = MCP_TOOL.exec(name);
  const server = mcp?.[1] ?? mcp?.[3] ?? servers.find((each2) => plainKey(each2) === plainKey(name));
  if (server) return { kind: "tools", tools: [mcpToolName(server, mcp?.[2] ?? mcp?.[4] ?? ANY)] };
  return KNOWN_TOOLS.includes(name) ? { kind: "tools", tools: [name] } : { kind: "unknown" };
}
var EDIT_PATTERN = `${EDIT_COMMAND}:*`;
var readOnlyRule = (key) => ({
  key,
  tools: [IMAGE_TOOL, ...MCP_RESOURCE_TOOLS],
  commands: [],
  readingCommands: true
});
var READ_ONLY = `Only shell commands that read, images and MCP resources: no ${EDIT_TOOL} and no MCP tool.`;
function splitOutsideBrackets(text, separator) {
  const entries = [""];
  let depth = 0;
  for (const character of text) {
    if (character === "(") depth++;
    if (character === ")" && depth > 0) depth--;
    if (depth === 0 && separator.test(character)) entries.push("");
    else entries[entries.length - 1] += character;
  }
  return entries.flatMap((entry) => (0, import_models_catalog_shared.asText)(entry) ?? []);
}
var unquoted = (entry) => entry.replace(/^(["'])(.*)\1$/s, "$2");
function entriesOfText(text) {
  const entries = splitOutsideBrackets(text.trim().replace(/^\[(.*)\]$/s, "$1"), /[,\n]/).map(unquoted);
  return entries.flatMap((entry) => {
    const words = splitOutsideBrackets(entry, /\s/);
    const areNames = words.every((word) => !word.startsWith("(") && meaningOf(word).kind !== "unknown");
    return areNames ? words : entry;
  });
}
var entriesOf = (value) => (0, import_models_catalog_shared.asList)(value).flatMap((item) => typeof item === "string" ? entriesOfText(item) : JSON.stringify(item));
var isSwitch = (value, position) => position.test((0, import_models_catalog_shared.asText)(value) ?? "");
var ON = /^(true|yes|on)$/i;
var OFF = /^(false|no|off|none)$/i;
function entriesOfSetting(name, setting) {
  const meaning = meaningOf(name);
  if (meaning.kind === "ability" && meaning.ability === "shell") {
    if (isSwitch(setting, ON)) return [name];
    const commands = (0, import_models_catalog_shared.asList)(setting).flatMap((command2) => (0, import_models_catalog_shared.asText)(command2) ?? []);
    return commands.map((command2) => `${name}(${command2.includes(ANY) ? command2 : `${command2}:*`})`);
  }
  const { allowed } = (0, import_models_catalog_shared.asMapping)(setting);
  return allowed === void 0 ? [name] : entriesOf(allowed).map((tool) => `${name}/${tool}`);
}
function listOfMap(map) {
  const settings = Object.entries(map);
  const switchedOff = settings.filter(([, setting]) => isSwitch(setting, OFF)).map(([name]) => name);
  const others = settings.filter(([, setting]) => !isSwitch(setting, OFF));
  const isAllOff = switchedOff.includes(ANY);
  if (!isAllOff && switchedOff.length > 0 && others.every(([, setting]) => isSwitch(setting, ON))) {
    return { named: void 0, switchedOff };
  }
  const named = others.flatMap(([name, setting]) => entriesOfSetting(name, setting));
  const reads = !isAllOff && !switchedOff.some((name) => name.toLowerCase() === "read");
  return { named: reads ? ["read", ...named] : named, switchedOff: [] };
}
function readToolList(value) {
  if ((0, import_models_catalog_shared.isMapping)(value)) return listOfMap(value);
  if (isSwitch(value, ON)) return { named: [ANY], switchedOff: [] };
  return { named: isSwitch(value, OFF) ? [] : entriesOf(value), switchedOff: [] };
}
var readDeniedTools = (value) => (0, import_models_catalog_shared.isMapping)(value) ? Object.keys(value).filter((name) => !isSwitch(value[name], OFF)) : entriesOf(value);
var NamedTools = class {
  entries;
  constructor(entries, servers) {
    this.entries = (0, import_models_catalog_shared.unique)(entries).map((entry) => ({ entry, ...meaningOf(entry, servers) }));
  }
  ofKind(kind) {
    return this.entries.filter((each2) => each2.kind === kind).map(({ entry }) => entry);
  }
  /** Whether the ability is named with no scope. */
  has(ability2) {
    return this.entries.some((each2) => each2.kind === "ability" && each2.ability === ability2 && !each2.scope);
  }
  scoped(...abilities) {
    return this.entries.flatMap(
      (each2) => each2.kind === "ability" && each2.scope && abilities.includes(each2.ability) ? { ...each2, scope: each2.scope } : []
    );
  }
  /** The names for a part of one of these abilities, unless the whole is named too. */
  loneParts(...abilities) {
    return this.entries.filter((each2) => each2.kind === "part" && abilities.includes(each2.ability) && !this.has(each2.ability)).map(({ entry }) => entry);
  }
  tools() {
    return this.entries.flatMap((each2) => each2.kind === "tools" ? each2.tools : []);
  }
  commands() {
    const all = this.scoped("shell");
    const usable = all.filter(({ scope }) => whyNeverMatches(scope) === void 0);
    return {
      patterns: usable.map(({ scope }) => scope),
      unusable: all.filter((each2) => !usable.includes(each2)).map(({ entry }) => entry)
    };
  }
};
var NOT_SHELL = ["read", "edit", "web", "spawn"];
var gap = (cause, entries) => entries.length > 0 ? [`${cause}: ${quoteAll(entries, 5)}.`] : [];
function allowing(key, list) {
  if (list.ofKind("everything").length > 0) return { key, holds: "It allows every tool.", gaps: [] };
  const scoped = list.scoped(...NOT_SHELL).filter(({ ability: ability2 }) => !list.has(ability2));
  const granted = NOT_SHELL.filter((each2) => list.has(each2) || scoped.some(({ ability: ability2 }) => ability2 === each2));
  const commands = list.commands();
  const allow = {
    key,
    tools: (0, import_models_catalog_shared.unique)([...granted.flatMap(toolsOf2), ...list.tools()]),
    commands: list.has("shell") ? [ANY] : commands.patterns,
    readingCommands: granted.includes("read")
  };
  const unknown = list.ofKind("unknown");
  return {
    key,
    allow,
    holds: `Only ${describeAllowed(allow)}.`,
    gaps: [
      ...gap("Unknown, so nothing is granted for", unknown),
      ...gap("No command can match", commands.unusable),
      ...gap("Codex has no tool as narrow as these, so nothing is granted for", list.loneParts("edit", "shell")),
      ...gap(
        "Granted without the limit in brackets",
        scoped.map(({ entry }) => entry)
      )
    ],
    rulesOut: { edits: !granted.includes("edit"), web: !granted.includes("web") },
    unknown
  };
}
function denying(key, list) {
  if (list.ofKind("everything").length > 0) return allowing(key, new NamedTools([], []));
  const commands = list.commands();
  const losesShell = list.has("shell") && list.has("read");
  const keepsReading = list.has("shell") && !list.has("read");
  const named = {
    tools: (0, import_models_catalog_shared.unique)([
      ...losesShell ? [SHELL_TOOL] : [],
      ...["edit", "spawn"].filter((ability2) => list.has(ability2)).flatMap(toolsOf2),
      ...list.tools()
    ]),
    commands: commands.patterns
  };
  const denied = describeDenied(named);
  const holds = [keepsReading && "Of the shell, only commands that read.", denied && `Denied: ${denied}.`];
  const unknown = list.ofKind("unknown");
  const tooNarrow = [
    ...list.loneParts("edit", "shell", "web"),
    ...list.scoped(...NOT_SHELL).flatMap(({ entry, ability: ability2 }) => list.has(ability2) ? [] : entry)
  ];
  const gaps = [
    ...list.has("read") && !losesShell ? ["Codex reads files through its shell, which is not denied."] : [],
    ...gap("Unknown, so nothing is denied for", unknown),
    ...gap("No command can match", commands.unusable),
    ...gap("Codex has no tool as narrow as these, so nothing is denied for", tooNarrow)
  ];
  const asksNothing = gaps.length === 0 && !list.has("web");
  return {
    key,
    allow: keepsReading ? { key, tools: [ANY], commands: [], readingCommands: true } : void 0,
    deny: denied ? { key, ...named, commands: [...named.commands, ...list.has("edit") ? [EDIT_PATTERN] : []] } : void 0,
    holds: holds.filter(Boolean).join(" ") || (asksNothing ? "It names no tool that Codex has." : void 0),
    gaps,
    rulesOut: { edits: list.has("edit"), web: list.has("web"), commands: named.commands.length > 0 },
    unknown
  };
}
function turnLimit(key, value) {
  const text = (0, import_models_catalog_shared.asText)(value) ?? "";
  if (!/^[1-9]\d{0,8}$/.test(text)) return { key, gaps: ["Its value is not a whole number above 0."] };
  const maxToolCalls = Number(text);
  const gaps = /turn|step|iteration/i.test(key) ? ["A hook sees no turns, and one turn can make several calls."] : [];
  return { key, maxToolCalls, holds: `At most ${count(maxToolCalls, "tool call")} for each worker.`, gaps };
}
var readOnly = (key) => ({
  key,
  allow: readOnlyRule(key),
  holds: READ_ONLY,
  gaps: [],
  rulesOut: { edits: true }
});
function requestOf({ key, value }, servers) {
  const word = plainKey((0, import_models_catalog_shared.asText)(value) ?? "");
  switch (limitKindOf(key)) {
    case "allow": {
      const { named, switchedOff } = readToolList(value);
      return named ? allowing(key, new NamedTools(named, servers)) : denying(key, new NamedTools(switchedOff, servers));
    }
    case "deny":
      return denying(key, new NamedTools(readDeniedTools(value), servers));
    case "turns":
      return turnLimit(key, value);
    case "read-only":
      return /^(true|yes|on|1)$/.test(word) ? readOnly(key) : { key, gaps: ["Its value is neither true nor false."] };
    case "mode":
      return /^(plan|readonly)$/.test(word) ? readOnly(key) : { key, gaps: ['Only "plan" and "read-only" can be enforced. The worker has the permissions of the run.'] };
    default:
      return { key, gaps: ["Neither a Codex role nor the hook can carry it."] };
  }
}
var serverNames = (value) => (0, import_models_catalog_shared.asList)(value).flatMap((item) => (0, import_models_catalog_shared.isMapping)(item) ? Object.keys(item) : (0, import_models_catalog_shared.asText)(item) ?? []);
function agentRequests(restrictions) {
  const servers = serverNames(restrictions.find(({ key }) => limitKindOf(key) === "servers")?.value);
  return restrictions.map((restriction) => requestOf(restriction, servers));
}
var NO_HOOK = "Codex runs no hook for it";
var CODEX_NAMES = {
  read: `Codex reads files through its shell, which it reports as "${SHELL_TOOL}". "read-only: true" leaves a role the commands that read`,
  edit: `Codex reports edits as "${EDIT_TOOL}"`,
  shell: `Codex reports shell commands as "${SHELL_TOOL}"`,
  spawn: `Codex reports spawns under names that match "*${SPAWN_TOOL}"`,
  web: NO_HOOK
};
function canMatch(pattern) {
  if (reportedNames().some((name) => (0, import_models_catalog_shared.matchesWildcard)(pattern, name))) return true;
  const [start = "", ...rest] = pattern.toLowerCase().split(ANY);
  if (!/^[\w*]+$/.test(pattern)) return false;
  if (rest.length > 0) return start.startsWith(MCP_PREFIX) || MCP_PREFIX.startsWith(start);
  return start.startsWith(MCP_PREFIX) && start.slice(MCP_PREFIX.length).includes("__");
}
function hintFor2(entry) {
  if (UNHOOKED_TOOLS.includes(entry.toLowerCase())) return NO_HOOK;
  if (/^[^(]*,/.test(entry)) return "it is read as one name. Give each tool an item of its own";
  if (entry.includes("(") && !entry.endsWith(")")) return "its bracket is not closed. Put the whole item in quotes";
  const meaning = meaningOf(entry);
  if ("ability" in meaning) return CODEX_NAMES[meaning.ability];
  if (meaning.kind === "tools") return `Codex reports that as ${quoteAll(meaning.tools)}`;
  const { name } = splitScope(entry);
  const near = KNOWN_TOOLS.find((tool) => editDistance(name, tool) <= 2);
  return near ? `Codex reports no such tool. The nearest is ${quote(near)}` : `Codex is not known to report such a tool. It has "${SHELL_TOOL}", "${EDIT_TOOL}" and "${MCP_PREFIX}<server>__<tool>"`;
}
function readPolicyEntry(entry, use) {
  const { name, scope } = splitScope(entry);
  if (name !== entry && name.toLowerCase() === SHELL_TOOL.toLowerCase()) {
    if (scope === void 0) return { tool: SHELL_TOOL };
    const problem = whyNeverMatches(scope);
    return problem ? { problem } : { command: scope };
  }
  if (use === "deny" && isMultiAgentTool(entry.toLowerCase())) {
    return { tool: entry, problem: `Codex can put a namespace before that name. Write ${quote(`*${entry}`)}` };
  }
  if (canMatch(entry)) return { tool: entry };
  const meaning = meaningOf(entry);
  const isWeb = meaning.kind === "ability" && meaning.ability === "web";
  return use === "allow" && isWeb ? { isWeb } : { tool: entry, problem: hintFor2(entry) };
}
var readEntries = (entries, use) => entries.map((entry) => ({ ...entry, ...readPolicyEntry(entry.value, use) }));
var toolsIn = (entries) => (0, import_models_catalog_shared.unique)(entries.flatMap(({ tool }) => tool ?? []));
var commandsIn = (entries) => (0, import_models_catalog_shared.unique)(entries.flatMap(({ command: command2 }) => command2 ?? []));
var gapsIn = (entries) => entries.flatMap(({ value, problem }) => problem ? `${quote(value)}: ${problem}.` : []);
function allowRequests(isReadOnly, entries) {
  if (!entries) {
    const key2 = "read-only";
    return isReadOnly ? [{ key: key2, allow: readOnlyRule(key2), holds: READ_ONLY, gaps: [] }] : [];
  }
  const key = "allow-tools";
  const base = isReadOnly ? readOnlyRule("read-only") : { key, tools: [], readingCommands: false };
  const tools = toolsIn(entries);
  const allow = {
    ...base,
    tools: (0, import_models_catalog_shared.unique)([...base.tools, ...tools.filter((tool) => tool.toLowerCase() !== SHELL_TOOL.toLowerCase())]),
    commands: namesTool(tools, SHELL_TOOL) ? [ANY] : commandsIn(entries)
  };
  const edits = namesTool(tools, EDIT_TOOL);
  const request = { key, allow, holds: `Only ${describeAllowed(allow)}.`, gaps: gapsIn(entries) };
  if (!isReadOnly) {
    const web = tools.includes(ANY) || entries.some(({ isWeb }) => isWeb);
    return [{ ...request, rulesOut: { edits: !edits, web: !web } }];
  }
  const undone = edits || hasFullShell(allow);
  const readOnly2 = undone ? { key: "read-only", gaps: [`allow-tools adds ${quote(edits ? EDIT_TOOL : SHELL_TOOL)}, which can write.`] } : { key: "read-only", holds: "Only reading, and what allow-tools adds.", gaps: [] };
  return [readOnly2, request];
}
function denyRequest(entries) {
  const key = "deny-tools";
  const sound = entries.filter(({ problem }) => !problem);
  const commands = commandsIn(entries);
  const denied = describeDenied({ tools: toolsIn(sound), commands });
  const tools = toolsIn(entries.filter(({ value, tool }) => tool !== value));
  return {
    key,
    deny: tools.length + commands.length > 0 ? { key, tools, commands } : void 0,
    holds: denied ? `Denied: ${denied}.` : void 0,
    gaps: gapsIn(entries),
    rulesOut: { edits: namesTool(toolsIn(sound), EDIT_TOOL), commands: commands.length > 0 }
  };
}
function problemsOf2(allowed, denied) {
  return [
    ...allowed.flatMap(
      ({ value, problem, place }) => problem ? (0, import_models_catalog_shared.warning)("unknown_tool", `Allowing ${quote(value)} grants nothing: ${problem}.`, place) : []
    ),
    ...denied.flatMap(
      ({ value, problem, place }) => problem ? (0, import_models_catalog_shared.warning)("policy_not_enforced", `Denying ${quote(value)} does not hold: ${problem}.`, place) : []
    )
  ];
}
function policyRequests({ readOnly: readOnly2, allowTools, denyTools }) {
  const allowed = allowTools && readEntries(allowTools.value, "allow");
  const denied = readEntries(denyTools, "deny");
  return {
    value: [...allowRequests(readOnly2 !== void 0, allowed), ...denied.length > 0 ? [denyRequest(denied)] : []],
    diagnostics: problemsOf2(allowed ?? [], denied)
  };
}
var isEnforceable = ({ allow, deny, maxToolCalls }) => Boolean(allow ?? deny ?? maxToolCalls);
function statusOf({ key, holds, gaps, rulesOut = {}, allow, deny }, leeway) {
  const limitsTools = Boolean(allow ?? deny) || key === "deny-tools";
  const open = [
    ...gaps,
    rulesOut.edits && leeway.fullShell && "A full shell can still write files.",
    rulesOut.commands && leeway.fullShell && "A script or an interpreter can still run a denied command.",
    rulesOut.web && "Hosted web search fires no hook, so it stays on unless the run turns it off.",
    limitsTools && leeway.spawns && 'Under "nested: true" it may spawn a role that has other limits.'
  ].filter(Boolean);
  const status = open.length > 0 ? "partial" : "enforced";
  return { key, status: holds ? status : "not_enforced", detail: [holds, ...open].filter(Boolean).join(" ") };
}
function joinRequests(requests, denyTools, nested) {
  const allow = requests.flatMap((request) => request.allow ?? []);
  const deny = requests.flatMap((request) => request.deny ?? []);
  const mayUse = (tool) => !ruleAgainst({ allow, deny }, tool) && !denyTools.some((pattern) => (0, import_models_catalog_shared.matchesWildcard)(pattern, tool));
  const leeway = {
    fullShell: mayUse(SHELL_TOOL) && allow.every(hasFullShell),
    spawns: nested && SPAWN_NAMES.some(mayUse)
  };
  const withEdits = allow.map(
    (rule) => mayUse(EDIT_TOOL) && !hasFullShell(rule) ? { ...rule, commands: [...rule.commands, EDIT_PATTERN] } : rule
  );
  const caps = requests.flatMap((request) => request.maxToolCalls ?? []);
  return {
    toolLimits: allow.length + deny.length > 0 ? { allow: withEdits, deny } : void 0,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : void 0,
    limits: requests.map((request) => statusOf(request, leeway))
  };
}
var ENFORCE_LINE = '"declared-limits: enforce"';
var NO_POLICY = { denyTools: [] };
function compileToolLimits(agents, settings) {
  const declared = new Map(agents.map((agent) => [agent.name, declaredBy(agent)]));
  const problems = /* @__PURE__ */ new Map();
  const roles = (0, import_models_catalog_shared.unique)([...declared.keys(), ...settings.roles.keys()]).map((role) => {
    const asked = settings.roles.get(role) ?? NO_POLICY;
    const { value, diagnostics: diagnostics2 } = policyRequests(asked);
    for (const problem of diagnostics2) problems.set(JSON.stringify(problem), problem);
    const own = (declared.get(role) ?? []).map((request) => settings.enforcesDeclared ? request : unapplied(request));
    const denyTools = asked.denyTools.map((entry) => entry.value);
    const joined = joinRequests([...own, ...value], denyTools, settings.nested);
    return [role, settings.hasHook ? joined : { limits: joined.limits.map(withoutHook) }];
  });
  const requests = [...declared.values()].flat();
  const diagnostics = [...problems.values()];
  (0, import_models_catalog_shared.append)(diagnostics, restrictionsNotApplied2(requests, settings.enforcesDeclared));
  if (settings.enforcesDeclared) (0, import_models_catalog_shared.append)(diagnostics, unknownTools(requests));
  if (!settings.hasHook && agents.length > 0) (0, import_models_catalog_shared.append)(diagnostics, hookNeeded(requests, settings));
  return { value: new Map(roles), diagnostics };
}
var declaredBy = ({ name, restrictions, place }) => agentRequests(restrictions).map((request, index) => ({
  ...request,
  role: name,
  place: restrictions[index]?.place ?? place
}));
var unapplied = (request) => isEnforceable(request) ? { key: request.key, gaps: [`To enforce it, add ${ENFORCE_LINE} to the policy.`] } : request;
var withoutHook = (limit) => limit.status === "not_enforced" ? limit : { key: limit.key, status: "not_enforced", detail: "The hook is off." };
var keysOf = (requests) => quoteAll((0, import_models_catalog_shared.unique)(requests.map(({ key }) => key)).sort());
var agentsOf = (requests) => count((0, import_models_catalog_shared.unique)(requests.map(({ role }) => role)).length, "agent");
function restrictionsNotApplied2(requests, enforces) {
  const unmet = requests.filter((request) => !request.holds || !enforces && isEnforceable(request));
  const [first] = unmet;
  if (!first) return [];
  const waiting = unmet.filter(isEnforceable);
  const impossible = unmet.filter((request) => !isEnforceable(request));
  const message = [
    `A Codex role cannot carry ${keysOf(unmet)}, declared by ${agentsOf(unmet)}.`,
    waiting.length > 0 && `Those workers have the main agent's tools and permissions. To have the hook enforce ${keysOf(waiting)}, add the line ${ENFORCE_LINE} to the policy.`,
    impossible.length > 0 && `The hook cannot enforce ${keysOf(impossible)} as written. Each role's limits in the report say why.`
  ];
  return [(0, import_models_catalog_shared.warning)("restriction_not_applied", message.filter(Boolean).join(" "), first.place)];
}
function unknownTools(requests) {
  const affected = requests.filter(({ unknown = [] }) => unknown.length > 0);
  const [first] = affected;
  if (!first) return [];
  const names = (0, import_models_catalog_shared.unique)(affected.flatMap(({ unknown = [] }) => unknown));
  const message = `Unknown tool names grant and deny nothing: ${quoteAll(names)}, in ${agentsOf(affected)}. Write a tool of an MCP server as "server/tool", and all of them as "server/*".`;
  return [(0, import_models_catalog_shared.warning)("unknown_tool", message, first.place)];
}
function hookNeeded(requests, { roles, enforcesDeclared }) {
  const asked = [...roles.values()];
  const places = {
    "read-only": asked.find(({ readOnly: readOnly2 }) => readOnly2)?.readOnly,
    "allow-tools": asked.find(({ allowTools }) => allowTools)?.allowTools?.place,
    "declared-limits: enforce": enforcesDeclared ? requests.find(isEnforceable)?.place : void 0
  };
  const needsHook = (key) => `${key} has no effect without the hook. Turn the hook on`;
  return [
    ...Object.entries(places).flatMap(
      ([key, place]) => place ? (0, import_models_catalog_shared.error)("policy_not_enforced", `${needsHook(key)}, or take that line out of the policy.`, place) : []
    ),
    ...asked.some(({ denyTools }) => denyTools.length > 0) ? [(0, import_models_catalog_shared.warning)("policy_not_enforced", `${needsHook("deny-tools")}.`)] : []
  ];
}
var SCHEMA = { json: policy_schema_default, validate: policy_schema_default2, code: "invalid_policy", subject: "The policy" };
var NO_FILE = { value: null, placeOf: () => ({ file: "" }) };
function readPolicy({ document = NO_FILE, require: require2, hasHook }, agents) {
  const diagnostics = schemaErrors(document, SCHEMA);
  const file = (0, import_models_catalog_shared.asMapping)(document.value);
  const namesUnder = (key) => textsAt(document, [key]).map(({ value }) => value);
  const declared = (0, import_models_catalog_shared.unique)(agents.map(({ name }) => name));
  const allow = namesUnder("allow");
  const nested = file.nested === true;
  const names = (0, import_models_catalog_shared.unique)([...Object.keys((0, import_models_catalog_shared.asMapping)(file.roles)), ...declared, ...allow]);
  const roles = new Map(names.map((name) => [name, toolsOf(document, name)]));
  const enforcesDeclared = file["declared-limits"] === "enforce";
  const tools = (0, import_models_catalog_shared.take)(diagnostics, compileToolLimits(agents, { roles, enforcesDeclared, nested, hasHook }));
  const policy = {
    declared,
    allow,
    require: (0, import_models_catalog_shared.unique)([...namesUnder("require"), ...require2]).sort(),
    maxSpawns: asNumber(file["max-spawns"]) ?? policy_schema_default.properties["max-spawns"].default,
    nested,
    forkHistory: file["fork-history"] === true,
    maxFailed: asMaxFailed(file["max-failed"]),
    maxTokens: asNumber(file["max-tokens"]),
    maxCost: asNumber(file["max-cost"]),
    roles: names.map((name) => roleRules(document, name, tools.get(name))).filter(hasRules)
  };
  (0, import_models_catalog_shared.append)(diagnostics, contradictions(policy, document, require2));
  const limitsOf = (name) => [...tools.get(name)?.limits ?? [], ...workerLimits(document, name, hasHook)];
  return { value: { policy, limits: new Map(names.map((name) => [name, limitsOf(name)])) }, diagnostics };
}
function roleRules(document, name, tools) {
  const counts = countsOf(document, name);
  const caps = [counts.maxToolCalls, tools?.maxToolCalls].filter((cap) => cap !== void 0);
  return {
    name,
    ...counts,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : void 0,
    denyTools: (0, import_models_catalog_shared.unique)(toolsOf(document, name).denyTools.map(({ value }) => value)),
    toolLimits: tools?.toolLimits
  };
}
var hasRules = ({ name, denyTools, ...others }) => denyTools.length > 0 || Object.values(others).some((rule) => rule !== void 0);
function workerLimits(document, role, hasHook) {
  const { maxToolCalls, maxTokens, maxSeconds } = countsOf(document, role);
  const limit = (key, max, gap2) => {
    if (max === void 0) return [];
    if (!hasHook)
      return [{ key, status: "not_enforced", detail: `The hook is off. verify reports a worker past ${max}.` }];
    const detail = `Past ${max}, a worker is denied further tools.`;
    return [gap2 ? { key, status: "partial", detail: `${detail} ${gap2}` } : { key, status: "enforced", detail }];
  };
  return [
    ...limit("max-tool-calls", maxToolCalls),
    ...limit("max-tokens", maxTokens, "A response that is under way cannot be stopped."),
    ...limit("max-seconds", maxSeconds, "A response or a command that is under way cannot be stopped.")
  ];
}
var MAIN = "main";
var isExpression = (value) => /\$\{\{|__GH_AW_/.test(JSON.stringify(value) ?? "");
var providerOfModel = (selector) => providerNamed((0, import_models_catalog_shared.parseSelector)(selector ?? "").prefix);
function mainRequest({ options }, workflow) {
  const main = options.model === void 0 ? workflow?.model : { value: options.model, place: void 0 };
  const isOpen = !main || main.place && isExpression(main.value) || (0, import_models_catalog_shared.parseSelector)(main.value).name.toLowerCase() === "auto";
  return isOpen ? [] : [{ role: MAIN, model: main.value, place: main.place }];
}
function agentRequests2({ options }, agents, diagnostics) {
  return agents.flatMap(({ name, model, effort }) => {
    const open = [model, effort].find((field) => field && isExpression(field.value));
    const request = { role: name, model: model?.value, place: model?.place, effort };
    if (!open) return [request];
    const message = `The ${open === model ? "model" : "effort"} of ${quote(name)} holds an expression, which is not evaluated, so it cannot be checked. Write an alias here, and set it with the aliases input.`;
    diagnostics.push((options.mode === "check" ? import_models_catalog_shared.warning : import_models_catalog_shared.error)("expression_not_evaluated", message, open.place));
    return open === model ? [] : [{ ...request, effort: void 0 }];
  });
}
async function resolveTeams(context, teams, { provider, inputAliases }, diagnostics) {
  const { options, environment, ghAw } = context;
  const builtIn = builtInAliases((ghAw && runningAliases(ghAw)) ?? BUILT_IN_ALIASES);
  const requests = teams.map(({ agents, workflow }) => {
    const own = (workflow?.aliases ?? []).flatMap((field) => (0, import_models_catalog_shared.take)(diagnostics, readAliases(field, "workflow")));
    const scope = { provider, aliases: new Aliases([...builtIn, ...own, ...inputAliases]) };
    const all = [...mainRequest(context, workflow), ...agentRequests2(context, agents, diagnostics)];
    return all.map((request) => ({ ...request, scope }));
  });
  const endpoint = providerEndpoint(provider, environment.variables);
  if (ghAw && provider === "github") endpoint.headers["copilot-integration-id"] = "agentic-workflows";
  const source = catalogSource(options.catalog, provider, options.project, endpoint);
  if (!source) {
    diagnostics.push(
      (0, import_models_catalog_shared.warning)("catalog_skipped", "catalog is none, so no model was checked. A dead one shows only after the run.")
    );
  }
  const pending = await resolveModels(requests.flat(), source);
  (0, import_models_catalog_shared.append)(
    diagnostics,
    pending.flatMap((resolution) => resolution.diagnostics)
  );
  return teams.map(({ agents }, index) => {
    const resolutions = pending.splice(0, requests[index]?.length);
    const byRole = new Map(resolutions.map((resolution) => [resolution.role, resolution]));
    const roles = agents.map(({ name, description, instructions, place }) => {
      const { model = null, effort = null } = byRole.get(name) ?? {};
      return { name, description, instructions, place, model, effort };
    });
    return { roles, resolutions };
  });
}
function policyFor({ options }, agents, diagnostics) {
  const { policyFile, project } = options;
  const read2 = (path) => {
    const source = project.read(project.locate(project.resolve(path)));
    const { file } = source.placeAt(0);
    return parseYaml(source.text, { code: "invalid_policy", placeOfLine: (line) => ({ file, line }), typed: true });
  };
  const document = policyFile ? (0, import_models_catalog_shared.attempt)(diagnostics, () => read2(policyFile)) : void 0;
  return (0, import_models_catalog_shared.take)(diagnostics, readPolicy({ document, require: options.require, hasHook: options.hook }, agents)).policy;
}
var NEEDS_AGENTS = "Give workflow, agents, or both.";
var AGENT_FILE = /(^|\/)agents\/[^/]+$|\.agent\.md$/i;
function mistakenForWorkflow(file) {
  const message = `${quote(file)} has no inline agents. If it is an agent file, give it in the agents input.`;
  return (0, import_models_catalog_shared.warning)("file_skipped", message, { file });
}
function readTeam(context, diagnostics) {
  const { options, environment, ghAw, job } = context;
  const { project } = options;
  const [named] = options.workflows;
  if (!ghAw && named === void 0 && options.agents.length === 0) throw new import_models_catalog_shared.Refusal("usage", NEEDS_AGENTS);
  const path = named === void 0 ? ghAw && findSource(environment.variables, project) : project.resolve(named);
  const workflow = path ? (0, import_models_catalog_shared.attempt)(diagnostics, () => (0, import_models_catalog_shared.take)(diagnostics, readWorkflow(project.locate(path), project))) : void 0;
  const home = chooseHome(context, () => ghAw && (workflow ? homeOf(workflow, ghAw) : ghAw.defaultHome));
  let inline = workflow?.declarations ?? [];
  if (ghAw && workflow) {
    const moved = job?.recordOf(home)?.manifest ? [home.markdown] : [];
    inline = stagedDeclarations([...moved, ghAw.markdown], inline, diagnostics);
  }
  if (path && inline.length === 0 && AGENT_FILE.test(project.label(path)))
    diagnostics.push(mistakenForWorkflow(project.label(path)));
  const files = (0, import_models_catalog_shared.take)(diagnostics, readAgentFiles(options.agents, project));
  const agents = (0, import_models_catalog_shared.take)(diagnostics, validateAgents([...inline, ...files]));
  const provider = chooseProvider(context, workflow, agents.length > 0 ? diagnostics : []);
  return { agents, workflow, workflowFile: path && project.label(path), home, provider };
}
function chooseProvider({ options, ghAw }, workflow, diagnostics) {
  if (options.provider) return options.provider;
  const written = workflow?.provider;
  if (written && !providerNamed(written.value)) {
    const message = `Codex has no provider ${quote(written.value)}. Set the provider input to openai or github.`;
    diagnostics.push((0, import_models_catalog_shared.error)("unsupported_provider", message, written.place));
  }
  const models = [workflow?.model?.value, ghAw && evaluatedModel(ghAw), options.model];
  return providerNamed(written?.value) ?? models.map(providerOfModel).find(Boolean) ?? "openai";
}
var importsOf = (candidates) => new Set(candidates.flatMap(({ workflow }) => [...workflow?.imported ?? []]));
function selectWorkflows({ workflows, project }, provider, diagnostics) {
  const candidates = (0, import_models_catalog_shared.take)(diagnostics, findFiles(workflows, project)).map((found) => {
    const problems = [];
    const isMarkdown = found.named || MARKDOWN.test(found.path);
    const workflow = isMarkdown ? (0, import_models_catalog_shared.take)(problems, readWorkflow(found, project)) : void 0;
    return { file: project.label(found.path), real: found.real, workflow, problems };
  });
  const imported = importsOf(candidates);
  const roots = candidates.filter(({ real, workflow }) => workflow?.hasTrigger || !imported.has(real));
  const ofAnyRoot = importsOf(roots);
  const ofCheckedRoot = importsOf(roots.filter((root) => !exclusionOf(root, provider)));
  const asImport = ({ real, workflow }) => {
    if (workflow?.hasTrigger || !ofAnyRoot.has(real)) return void 0;
    if (ofCheckedRoot.has(real)) return { reason: "it is an import, and is judged with its workflows" };
    return workflow?.engine ? void 0 : { reason: "only workflows that are not checked import it" };
  };
  const checked = [];
  const notChecked = [];
  for (const candidate of candidates) {
    const exclusion = asImport(candidate) ?? exclusionOf(candidate, provider);
    if (exclusion) notChecked.push({ file: candidate.file, reason: exclusion.reason });
    else checked.push(candidate);
    (0, import_models_catalog_shared.append)(diagnostics, exclusion ? exclusion.doubts ?? [] : candidate.problems);
  }
  return { checked, notChecked };
}
function exclusionOf({ workflow, problems }, provider) {
  if (!workflow) return problems.length > 0 ? void 0 : { reason: "it is not Markdown" };
  const { engine, hasTrigger, lostImports, provider: written } = workflow;
  if (engine === void 0 && hasTrigger) {
    if (lostImports.length === 0) return { reason: 'its engine is "copilot"' };
    return { reason: "an import that may name its engine cannot be read", doubts: lostImports };
  }
  if (engine !== void 0 && engine !== "codex") return { reason: `its engine is ${quote(engine)}` };
  const implied = providerOfModel(workflow.model?.value) ?? (engine ? "openai" : provider);
  const own = written ? providerNamed(written.value) : implied;
  if (own) return own === provider ? void 0 : { reason: `its provider is ${quote(own)}` };
  const name = quote(written?.value ?? "");
  const message = `Codex has no provider ${name}, so this workflow was not checked. Write openai or github.`;
  return { reason: `its provider is ${name}`, doubts: [(0, import_models_catalog_shared.warning)("unsupported_provider", message, written?.place)] };
}
async function check(context, diagnostics) {
  const { options } = context;
  const { project } = options;
  if (options.workflows.length + options.agents.length === 0) throw new import_models_catalog_shared.Refusal("usage", NEEDS_AGENTS);
  const provider = options.provider ?? providerOfModel(options.model) ?? "openai";
  const { checked, notChecked } = selectWorkflows(options, provider, diagnostics);
  const teams = formTeams(context, checked, diagnostics);
  if (checked.length + teams.length === 0 && notChecked.length > 0) {
    diagnostics.push(
      (0, import_models_catalog_shared.warning)("nothing_checked", `No workflow runs Codex on ${provider}. Check the provider input and the paths.`)
    );
  }
  const agents = teams.flatMap((team) => team.agents);
  policyFor(context, agents, diagnostics);
  const inputAliases = (0, import_models_catalog_shared.take)(diagnostics, readAliasesInput(options.aliases));
  const resolved = agents.length > 0 ? await resolveTeams(context, teams, { provider, inputAliases }, diagnostics) : [];
  if (agents.length > 0) {
    const surroundings = readSurroundings({ project }, diagnostics);
    for (const team of teams) (0, import_models_catalog_shared.append)(diagnostics, shadowedRoles(team.agents, surroundings));
    (0, import_models_catalog_shared.append)(diagnostics, disabledFeatures(surroundings, options.hook));
  }
  const inWorkflows = options.workflows.length > 0 ? ` in ${count(checked.length, "workflow")}` : "";
  return {
    done: `checked ${count(agents.length, "agent")}${inWorkflows}`,
    roles: resolved.flatMap(({ roles, resolutions }) => {
      const usable = new Set(resolutions.filter((each2) => !each2.diagnostics.some(import_models_catalog_shared.isError)).map(({ role }) => role));
      return roles.filter(({ name }) => usable.has(name)).map(reportRole);
    }),
    resolutions: resolved.flatMap(
      ({ resolutions }, index) => resolutions.flatMap(({ record }) => record ? { ...record, workflow: teams[index]?.file } : [])
    ),
    diagnostics,
    survey: { notChecked, troubled: troubledModels(teams, resolved) }
  };
}
function formTeams({ options }, checked, diagnostics) {
  const files = (0, import_models_catalog_shared.take)(diagnostics, readAgentFiles(options.agents, options.project));
  const workflows = checked.filter(
    ({ workflow }) => workflow && (workflow.engine || workflow.model || workflow.aliases.length + workflow.declarations.length > 0)
  );
  const joins = workflows.length === 1;
  const groups = workflows.map(({ file, workflow }) => ({
    file,
    workflow,
    declarations: [...workflow?.declarations ?? [], ...joins ? files : []]
  }));
  if (!joins) groups.push({ file: void 0, workflow: void 0, declarations: files });
  return groups.map(({ declarations, ...team }) => ({
    ...team,
    agents: (0, import_models_catalog_shared.take)(diagnostics, validateAgents(declarations))
  })).filter(({ agents }) => agents.length > 0);
}
function troubledModels(teams, resolved) {
  const uses = resolved.flatMap(({ roles, resolutions }, index) => {
    const sources = new Map(roles.map(({ name, place }) => [name, place.file]));
    return resolutions.flatMap(({ role, record, retiring, model }) => {
      const file = teams[index]?.file ?? sources.get(role) ?? "the model input";
      if (retiring && model) return { model, state: `retiring: it ${retiring}`, file };
      if (!record?.cause || record.cause === "catalog_unavailable") return [];
      const name = record.configured_model.replace(/^[\w-]+\/|\?[^|]*$/g, "");
      return { model: name, state: `dead: ${record.cause}`, file };
    });
  });
  return [...(0, import_models_catalog_shared.groupBy)(uses, ({ model, state }) => `${state} ${model.toLowerCase()}`)].sort(([a], [b]) => (0, import_models_catalog_shared.compareText)(a, b)).flatMap(
    ([, [first, ...rest]]) => first ? { model: first.model, state: first.state, files: (0, import_models_catalog_shared.unique)([first, ...rest].map(({ file }) => file)) } : []
  );
}
var LOCK = /^lock-(\d+)-(\d*)(-command)?$/;
var PATIENCE_MS = 5e3;
var inUse = (home, holder) => new import_models_catalog_shared.Refusal(
  "home_in_use",
  `The Codex home ${quote(home.path, 1e3)} is held by ${holder}. Wait for it, or give this run its own codex-home.`
);
function statusOf2(pid) {
  try {
    const stat = (0, import_node_fs7.readFileSync)(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { isZombie: fields[0] === "Z", startTime: fields[19] ?? "" };
  } catch {
    return { isZombie: false, startTime: "" };
  }
}
function isAlive(pid, startedAt) {
  try {
    process.kill(pid, 0);
  } catch (thrown) {
    if (errorCode(thrown) !== "EPERM") return false;
  }
  const { isZombie, startTime } = statusOf2(pid);
  return !isZombie && (startTime === "" || startTime === startedAt);
}
function liveRivals(home, ownName) {
  return namesIn(home.own).flatMap((name) => {
    const [, pid, startedAt = "", command2] = LOCK.exec(name) ?? [];
    if (pid === void 0 || name === ownName) return [];
    if (isAlive(Number(pid), startedAt)) return [{ pid, runsCommand: Boolean(command2) }];
    removeIfEmpty((0, import_node_path15.join)(home.own, name));
    return [];
  });
}
async function lockHome(home, runsCommand) {
  home.refuseEscapingLinks();
  const name = `lock-${process.pid}-${statusOf2(process.pid).startTime}${runsCommand ? "-command" : ""}`;
  const path = (0, import_node_path15.join)(home.own, name);
  const createdHome = !entryAt(home.path);
  const release = () => {
    removeIfEmpty(path);
    removeIfEmpty(home.own);
    if (createdHome) removeIfEmpty(home.path);
  };
  const deadline = Date.now() + PATIENCE_MS;
  for (let attempt2 = 0; ; attempt2++) {
    try {
      (0, import_node_fs7.mkdirSync)(path, { recursive: true });
      const rivals = liveRivals(home, name);
      if (rivals.length === 0) return { createdHome, release };
      removeIfEmpty(path);
      const holder = attempt2 >= 3 && rivals.find((rival) => rival.runsCommand) || Date.now() > deadline && rivals[0];
      if (holder) throw inUse(home, `another codex-roles run (process ${holder.pid})`);
    } catch (thrown) {
      if (errorCode(thrown) !== "ENOENT" || attempt2 >= 3) {
        release();
        throw writeFailure(thrown, home.own);
      }
    }
    await new Promise((resolve6) => setTimeout(resolve6, 10 + Math.random() * 90));
  }
}
function isTakenOver(home, { name, file, sha256: hash }) {
  const bytes = (0, import_models_catalog_shared.unlessRefused)(() => readBytes((0, import_node_path17.join)(home.path, file)));
  if (!bytes || sha256(bytes) === hash) return false;
  return ((0, import_models_catalog_shared.asText)(tryToml(bytes.toString())?.name) ?? name) !== name;
}
function ownRoleFiles(home, { files, staged }) {
  const lost = new Set(staged?.roles.filter((role) => isTakenOver(home, role)).map(({ file }) => file));
  return files.filter((file) => !lost.has(file));
}
var hooks_file_schema_default = validate216;
var schema63 = { "title": "A hooks.json that Codex loads. One bad handler of an event that it knows makes it drop the whole file.", "type": "object", "additionalProperties": false, "definitions": { "groups": { "type": "array", "items": { "type": "object", "properties": { "matcher": { "type": ["string", "null"] }, "hooks": { "type": "array", "items": { "type": "object" } } } } }, "handler": { "required": ["type"], "properties": { "type": { "enum": ["command", "mcp_tool", "prompt", "agent"] } }, "if": { "properties": { "type": { "const": "command" } } }, "then": { "required": ["command"], "properties": { "command": { "type": "string" }, "commandWindows": { "type": ["string", "null"] }, "statusMessage": { "type": ["string", "null"] }, "timeout": { "type": ["integer", "null"], "minimum": 0 }, "additionalContextLimit": { "type": ["integer", "null"], "minimum": 0 }, "async": { "type": "boolean" } } }, "else": { "if": { "properties": { "type": { "const": "mcp_tool" } } }, "then": { "required": ["server", "tool"] } } } }, "properties": { "description": { "type": ["string", "null"] }, "hooks": { "type": "object", "allOf": [{ "additionalProperties": { "$ref": "#/definitions/groups" } }, { "patternProperties": { "^((Pre|Post)(ToolUse|Compact)|Session(Start|End)|Subagent(Start|Stop)|PermissionRequest|UserPromptSubmit|Stop)$": { "items": { "properties": { "hooks": { "items": { "$ref": "#/definitions/handler" } } } } } } }] } } };
var schema72 = { "type": "array", "items": { "type": "object", "properties": { "matcher": { "type": ["string", "null"] }, "hooks": { "type": "array", "items": { "type": "object" } } } } };
function validate222(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (Array.isArray(data)) {
      var valid0 = true;
      const len0 = data.length;
      for (let i0 = 0; i0 < len0; i0++) {
        let data0 = data[i0];
        const _errs1 = errors;
        if (errors === _errs1) {
          if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
            if (data0.matcher !== void 0) {
              let data1 = data0.matcher;
              const _errs3 = errors;
              if (typeof data1 !== "string" && data1 !== null) {
                validate222.errors = [{ instancePath: instancePath + "/" + i0 + "/matcher", schemaPath: "#/items/properties/matcher/type", keyword: "type", params: { type: schema72.items.properties.matcher.type }, message: "must be string,null" }];
                return false;
              }
              var valid1 = _errs3 === errors;
            } else {
              var valid1 = true;
            }
            if (valid1) {
              if (data0.hooks !== void 0) {
                let data2 = data0.hooks;
                const _errs5 = errors;
                if (errors === _errs5) {
                  if (Array.isArray(data2)) {
                    var valid2 = true;
                    const len1 = data2.length;
                    for (let i1 = 0; i1 < len1; i1++) {
                      let data3 = data2[i1];
                      const _errs7 = errors;
                      if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
                        validate222.errors = [{ instancePath: instancePath + "/" + i0 + "/hooks/" + i1, schemaPath: "#/items/properties/hooks/items/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
                        return false;
                      }
                      var valid2 = _errs7 === errors;
                      if (!valid2) {
                        break;
                      }
                    }
                  } else {
                    validate222.errors = [{ instancePath: instancePath + "/" + i0 + "/hooks", schemaPath: "#/items/properties/hooks/type", keyword: "type", params: { type: "array" }, message: "must be array" }];
                    return false;
                  }
                }
                var valid1 = _errs5 === errors;
              } else {
                var valid1 = true;
              }
            }
          } else {
            validate222.errors = [{ instancePath: instancePath + "/" + i0, schemaPath: "#/items/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
            return false;
          }
        }
        var valid0 = _errs1 === errors;
        if (!valid0) {
          break;
        }
      }
    } else {
      validate222.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" }, message: "must be array" }];
      return false;
    }
  }
  validate222.errors = vErrors;
  return errors === 0;
}
var schema82 = { "required": ["type"], "properties": { "type": { "enum": ["command", "mcp_tool", "prompt", "agent"] } }, "if": { "properties": { "type": { "const": "command" } } }, "then": { "required": ["command"], "properties": { "command": { "type": "string" }, "commandWindows": { "type": ["string", "null"] }, "statusMessage": { "type": ["string", "null"] }, "timeout": { "type": ["integer", "null"], "minimum": 0 }, "additionalContextLimit": { "type": ["integer", "null"], "minimum": 0 }, "async": { "type": "boolean" } } }, "else": { "if": { "properties": { "type": { "const": "mcp_tool" } } }, "then": { "required": ["server", "tool"] } } };
function validate242(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  const _errs0 = errors;
  let valid0 = true;
  const _errs1 = errors;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.type !== void 0) {
      if ("command" !== data.type) {
        const err0 = {};
        if (vErrors === null) {
          vErrors = [err0];
        } else {
          vErrors.push(err0);
        }
        errors++;
      }
    }
  }
  var _valid0 = _errs1 === errors;
  errors = _errs0;
  if (vErrors !== null) {
    if (_errs0) {
      vErrors.length = _errs0;
    } else {
      vErrors = null;
    }
  }
  let ifClause0;
  if (_valid0) {
    const _errs3 = errors;
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.command === void 0 && (missing0 = "command")) {
        validate242.errors = [{ instancePath, schemaPath: "#/then/required", keyword: "required", params: { missingProperty: missing0 }, message: "must have required property '" + missing0 + "'" }];
        return false;
      } else {
        if (data.command !== void 0) {
          const _errs4 = errors;
          if (typeof data.command !== "string") {
            validate242.errors = [{ instancePath: instancePath + "/command", schemaPath: "#/then/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string" }];
            return false;
          }
          var valid2 = _errs4 === errors;
        } else {
          var valid2 = true;
        }
        if (valid2) {
          if (data.commandWindows !== void 0) {
            let data2 = data.commandWindows;
            const _errs6 = errors;
            if (typeof data2 !== "string" && data2 !== null) {
              validate242.errors = [{ instancePath: instancePath + "/commandWindows", schemaPath: "#/then/properties/commandWindows/type", keyword: "type", params: { type: schema82.then.properties.commandWindows.type }, message: "must be string,null" }];
              return false;
            }
            var valid2 = _errs6 === errors;
          } else {
            var valid2 = true;
          }
          if (valid2) {
            if (data.statusMessage !== void 0) {
              let data3 = data.statusMessage;
              const _errs8 = errors;
              if (typeof data3 !== "string" && data3 !== null) {
                validate242.errors = [{ instancePath: instancePath + "/statusMessage", schemaPath: "#/then/properties/statusMessage/type", keyword: "type", params: { type: schema82.then.properties.statusMessage.type }, message: "must be string,null" }];
                return false;
              }
              var valid2 = _errs8 === errors;
            } else {
              var valid2 = true;
            }
            if (valid2) {
              if (data.timeout !== void 0) {
                let data4 = data.timeout;
                const _errs10 = errors;
                if (!(typeof data4 == "number" && (!(data4 % 1) && !isNaN(data4)) && isFinite(data4)) && data4 !== null) {
                  validate242.errors = [{ instancePath: instancePath + "/timeout", schemaPath: "#/then/properties/timeout/type", keyword: "type", params: { type: schema82.then.properties.timeout.type }, message: "must be integer,null" }];
                  return false;
                }
                if (errors === _errs10) {
                  if (typeof data4 == "number" && isFinite(data4)) {
                    if (data4 < 0 || isNaN(data4)) {
                      validate242.errors = [{ instancePath: instancePath + "/timeout", schemaPath: "#/then/properties/timeout/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" }];
                      return false;
                    }
                  }
                }
                var valid2 = _errs10 === errors;
              } else {
                var valid2 = true;
              }
              if (valid2) {
                if (data.additionalContextLimit !== void 0) {
                  let data5 = data.additionalContextLimit;
                  const _errs12 = errors;
                  if (!(typeof data5 == "number" && (!(data5 % 1) && !isNaN(data5)) && isFinite(data5)) && data5 !== null) {
                    validate242.errors = [{ instancePath: instancePath + "/additionalContextLimit", schemaPath: "#/then/properties/additionalContextLimit/type", keyword: "type", params: { type: schema82.then.properties.additionalContextLimit.type }, message: "must be integer,null" }];
                    return false;
                  }
                  if (errors === _errs12) {
                    if (typeof data5 == "number" && isFinite(data5)) {
                      if (data5 < 0 || isNaN(data5)) {
                        validate242.errors = [{ instancePath: instancePath + "/additionalContextLimit", schemaPath: "#/then/properties/additionalContextLimit/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" }];
                        return false;
                      }
                    }
                  }
                  var valid2 = _errs12 === errors;
                } else {
                  var valid2 = true;
                }
                if (valid2) {
                  if (data.async !== void 0) {
                    const _errs14 = errors;
                    if (typeof data.async !== "boolean") {
                      validate242.errors = [{ instancePath: instancePath + "/async", schemaPath: "#/then/properties/async/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" }];
                      return false;
                    }
                    var valid2 = _errs14 === errors;
                  } else {
                    var valid2 = true;
                  }
                }
              }
            }
          }
        }
      }
    }
    var _valid0 = _errs3 === errors;
    valid0 = _valid0;
    ifClause0 = "then";
  } else {
    const _errs16 = errors;
    const _errs17 = errors;
    let valid3 = true;
    const _errs18 = errors;
    if (data && typeof data == "object" && !Array.isArray(data)) {
      if (data.type !== void 0) {
        if ("mcp_tool" !== data.type) {
          const err1 = {};
          if (vErrors === null) {
            vErrors = [err1];
          } else {
            vErrors.push(err1);
          }
          errors++;
        }
      }
    }
    var _valid1 = _errs18 === errors;
    errors = _errs17;
    if (vErrors !== null) {
      if (_errs17) {
        vErrors.length = _errs17;
      } else {
        vErrors = null;
      }
    }
    if (_valid1) {
      const _errs20 = errors;
      if (data && typeof data == "object" && !Array.isArray(data)) {
        let missing1;
        if (data.server === void 0 && (missing1 = "server") || data.tool === void 0 && (missing1 = "tool")) {
          validate242.errors = [{ instancePath, schemaPath: "#/else/then/required", keyword: "required", params: { missingProperty: missing1 }, message: "must have required property '" + missing1 + "'" }];
          return false;
        }
      }
      var _valid1 = _errs20 === errors;
      valid3 = _valid1;
    }
    if (!valid3) {
      const err2 = { instancePath, schemaPath: "#/else/if", keyword: "if", params: { failingKeyword: "then" }, message: 'must match "then" schema' };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
      validate242.errors = vErrors;
      return false;
    }
    var _valid0 = _errs16 === errors;
    valid0 = _valid0;
    ifClause0 = "else";
  }
  if (!valid0) {
    const err3 = { instancePath, schemaPath: "#/if", keyword: "if", params: { failingKeyword: ifClause0 }, message: 'must match "' + ifClause0 + '" schema' };
    if (vErrors === null) {
      vErrors = [err3];
    } else {
      vErrors.push(err3);
    }
    errors++;
    validate242.errors = vErrors;
    return false;
  }
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing2;
      if (data.type === void 0 && (missing2 = "type")) {
        validate242.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing2 }, message: "must have required property '" + missing2 + "'" }];
        return false;
      } else {
        if (data.type !== void 0) {
          let data8 = data.type;
          if (!(data8 === "command" || data8 === "mcp_tool" || data8 === "prompt" || data8 === "agent")) {
            validate242.errors = [{ instancePath: instancePath + "/type", schemaPath: "#/properties/type/enum", keyword: "enum", params: { allowedValues: schema82.properties.type.enum }, message: "must be equal to one of the allowed values" }];
            return false;
          }
        }
      }
    }
  }
  validate242.errors = vErrors;
  return errors === 0;
}
var pattern02 = new RegExp("^((Pre|Post)(ToolUse|Compact)|Session(Start|End)|Subagent(Start|Stop)|PermissionRequest|UserPromptSubmit|Stop)$", "u");
function validate216(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      const _errs1 = errors;
      for (const key0 in data) {
        if (!(key0 === "description" || key0 === "hooks")) {
          validate216.errors = [{ instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" }];
          return false;
          break;
        }
      }
      if (_errs1 === errors) {
        if (data.description !== void 0) {
          let data0 = data.description;
          const _errs2 = errors;
          if (typeof data0 !== "string" && data0 !== null) {
            validate216.errors = [{ instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: schema63.properties.description.type }, message: "must be string,null" }];
            return false;
          }
          var valid0 = _errs2 === errors;
        } else {
          var valid0 = true;
        }
        if (valid0) {
          if (data.hooks !== void 0) {
            let data1 = data.hooks;
            const _errs4 = errors;
            if (!(data1 && typeof data1 == "object" && !Array.isArray(data1))) {
              validate216.errors = [{ instancePath: instancePath + "/hooks", schemaPath: "#/properties/hooks/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
              return false;
            }
            const _errs6 = errors;
            if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
              for (const key1 in data1) {
                const _errs8 = errors;
                if (!validate222(data1[key1], { instancePath: instancePath + "/hooks/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data1, parentDataProperty: key1, rootData })) {
                  vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
                  errors = vErrors.length;
                }
                var valid2 = _errs8 === errors;
                if (!valid2) {
                  break;
                }
              }
            }
            var valid1 = _errs6 === errors;
            if (valid1) {
              const _errs9 = errors;
              if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                var valid3 = true;
                for (const key2 in data1) {
                  if (pattern02.test(key2)) {
                    let data3 = data1[key2];
                    const _errs10 = errors;
                    if (Array.isArray(data3)) {
                      var valid4 = true;
                      const len0 = data3.length;
                      for (let i0 = 0; i0 < len0; i0++) {
                        let data4 = data3[i0];
                        const _errs11 = errors;
                        if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
                          if (data4.hooks !== void 0) {
                            let data5 = data4.hooks;
                            if (Array.isArray(data5)) {
                              var valid6 = true;
                              const len1 = data5.length;
                              for (let i1 = 0; i1 < len1; i1++) {
                                const _errs13 = errors;
                                if (!validate242(data5[i1], { instancePath: instancePath + "/hooks/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/hooks/" + i1, parentData: data5, parentDataProperty: i1, rootData })) {
                                  vErrors = vErrors === null ? validate242.errors : vErrors.concat(validate242.errors);
                                  errors = vErrors.length;
                                }
                                var valid6 = _errs13 === errors;
                                if (!valid6) {
                                  break;
                                }
                              }
                            }
                          }
                        }
                        var valid4 = _errs11 === errors;
                        if (!valid4) {
                          break;
                        }
                      }
                    }
                    var valid3 = _errs10 === errors;
                    if (!valid3) {
                      break;
                    }
                  }
                }
              }
              var valid1 = _errs9 === errors;
            }
            var valid0 = _errs4 === errors;
          } else {
            var valid0 = true;
          }
        }
      }
    } else {
      validate216.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
      return false;
    }
  }
  validate216.errors = vErrors;
  return errors === 0;
}
var PLACEHOLDER = { matcher: "codex_roles_placeholder", hooks: [] };
var isPlaceholder = (group) => group?.matcher === PLACEHOLDER.matcher && !group?.hooks?.length;
var isOurs = (handler) => isOurCommand(handler.command);
function parse2(text, file) {
  const document = text === null ? {} : (0, import_models_catalog_shared.parseJson)(text.replace(/^\ufeff/, ""));
  if (hooks_file_schema_default(document)) return document;
  const [problem] = hooks_file_schema_default.errors ?? [];
  const cause = document === void 0 ? "it is not valid JSON" : `${problem?.instancePath || "it"} ${problem?.message}`;
  const message = `Codex would ignore this hooks.json, and the policy hook with it: ${cause}. It was left alone. Mend or remove it.`;
  throw new import_models_catalog_shared.Refusal("invalid_codex_config", message, { file });
}
function addHooks(text, file, ours, isFree) {
  const document = parse2(text, file);
  const events = { ...document.hooks };
  const positioned = ours.map((registration) => {
    const groups = [...events[registration.event] ?? []];
    let index = 0;
    for (; !(isPlaceholder(groups[index] ?? PLACEHOLDER) && isFree({ ...registration, index })); index++) {
      groups[index] ??= PLACEHOLDER;
    }
    groups[index] = { matcher: registration.matcher, hooks: [registration.handler] };
    events[registration.event] = groups;
    return { ...registration, index };
  });
  return { text: (0, import_models_catalog_shared.prettyJson)({ ...document, hooks: events }), positioned };
}
function removeHooks(text, file, original) {
  if (text === null) return null;
  const document = parse2(text, file);
  const remaining = withoutOurs(document);
  if ((0, import_node_util.isDeepStrictEqual)(remaining, withoutEmptyEvents(document))) return text;
  const isAsBefore = original !== void 0 && (0, import_node_util.isDeepStrictEqual)(remaining, withoutOurs(parse2(original, file)));
  return isAsBefore ? original : (0, import_models_catalog_shared.prettyJson)(remaining);
}
function ourHandlers(text, file) {
  return Object.entries(parse2(text, file).hooks ?? {}).flatMap(
    ([event, groups]) => groups.flatMap(({ hooks = [], matcher }) => hooks.filter(isOurs).map((handler) => ({ event, matcher, handler })))
  );
}
function withoutOurs(document) {
  const events = Object.entries(document.hooks ?? {}).map(([event, groups]) => {
    const kept = groups.map((group) => {
      if (!group.hooks?.some(isOurs)) return group;
      const others = group.hooks.filter((handler) => !isOurs(handler));
      return others.length > 0 ? { ...group, hooks: others } : PLACEHOLDER;
    });
    while (isPlaceholder(kept.at(-1))) kept.pop();
    return [event, kept];
  });
  return withoutEmptyEvents({ ...document, hooks: Object.fromEntries(events) });
}
var withoutEmptyEvents = (document) => ({
  ...document,
  hooks: Object.fromEntries(Object.entries(document.hooks ?? {}).filter(([, groups]) => groups.length > 0))
});
function trustEntry(hooksFile, { event, index, matcher, handler }) {
  const name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  const hooks = [{ async: false, command: handler.command, timeout: handler.timeout, type: handler.type }];
  const hash = sha256(JSON.stringify({ event_name: name, hooks, matcher }));
  return { key: `${hooksFile}:${name}:${index}:0`, hash: `sha256:${hash}` };
}
var trustStates = (config) => (0, import_models_catalog_shared.asMapping)((0, import_models_catalog_shared.asMapping)(config.hooks).state);
function isTrusted(config, { key, hash }) {
  const state = (0, import_models_catalog_shared.asMapping)(trustStates(config)[key]);
  return state.trusted_hash === hash && state.enabled !== false;
}
var trustLines = ({ key, hash }) => [
  `[hooks.state.${JSON.stringify(key).replaceAll("\x7F", "\\u007f")}]`,
  `trusted_hash = "${hash}"`
];
function addTrust(text, file, entries) {
  const before2 = text ?? "";
  const newline = before2.includes("\r\n") ? "\r\n" : "\n";
  const addedNewline = entries.length > 0 && before2 !== "" && !before2.endsWith("\n");
  const lines = entries.flatMap((entry) => ["", ...trustLines(entry)]);
  const after = before2 + (addedNewline ? newline : "") + lines.map((line) => line + newline).join("");
  const parsed = tryToml(after);
  if (!parsed || !entries.every((entry) => isTrusted(parsed, entry))) {
    const message = 'No trust entry can be added, because "hooks" or "hooks.state" is an inline table here. The file was left alone. Write those entries as [hooks.state."key"] tables.';
    throw new import_models_catalog_shared.Refusal("invalid_codex_config", message, { file });
  }
  return { text: after, edit: { entries, createdFile: text === null, addedNewline } };
}
function removeTrust(text, file, edit) {
  if (text === null) return null;
  const states = trustStates(parseConfig(text, { file }));
  const ours = edit.entries.filter(({ key, hash }) => (0, import_models_catalog_shared.asMapping)(states[key]).trusted_hash === hash);
  if (ours.length === 0) return text;
  const lines = text.split("\n");
  const dropped = linesOf(ours, lines);
  const kept = lines.filter((_, index) => !dropped.has(index)).join("\n");
  const parsed = tryToml(kept);
  if (!parsed || ours.some(({ key }) => key in trustStates(parsed))) {
    const message = `The trust entries for ${ours[0]?.key} and its siblings were rewritten into a form that cannot be removed safely. The file was left alone. Remove them by hand.`;
    throw new import_models_catalog_shared.Refusal("invalid_codex_config", message, { file });
  }
  if (edit.createdFile && kept.trim() === "") return null;
  return edit.addedNewline && dropped.has(lines.length - 2) ? kept.replace(/\r?\n$/, "") : kept;
}
function linesOf(entries, lines) {
  const dropped = /* @__PURE__ */ new Set();
  let inOurTable = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*\[/.test(line)) {
      const states = line.includes("hooks") ? trustStates(tryToml(`${line}
`) ?? {}) : {};
      inOurTable = entries.some(({ key }) => key in states);
      if (!inOurTable) continue;
      dropped.add(index);
      if (lines[index - 1]?.trim() === "") dropped.add(index - 1);
    } else if (inOurTable ? /^\s*["']?(trusted_hash|enabled)["']?\s*=/.test(line) : isOneLineEntry(line, entries)) {
      dropped.add(index);
    }
  }
  return dropped;
}
var isOneLineEntry = (line, entries) => line.split("trusted_hash").length === 2 && !/^\s*#/.test(line) && entries.some(({ key, hash }) => line.includes(hash) && line.includes(key));
function readUserFile(path) {
  const bytes = readBytesIfPresent(path);
  if (bytes) decode(bytes, path);
  return bytes?.toString() ?? null;
}
function readHooksFile({ hooks: path }, edits) {
  const current = readUserFile(path);
  return { path, current, pristine: removeHooks(current, path, edits?.hooksBefore) };
}
function readConfigFile({ config: path }, edits) {
  const current = readUserFile(path);
  return { path, current, pristine: edits?.trust ? removeTrust(current, path, edits.trust) : current };
}
function restore({ path, current, pristine }) {
  if (pristine !== current) replaceShared(path, pristine);
}
function uninstall(home, manifest, host, diagnostics) {
  const reported = diagnostics.length;
  const step = (work) => (0, import_models_catalog_shared.attempt)(diagnostics, work);
  const edits = manifest?.edits;
  step(() => {
    for (const file of manifest ? ownRoleFiles(home, manifest) : []) removeFile((0, import_node_path16.join)(home.path, file));
  });
  (0, import_models_catalog_shared.attempt)(edits?.hooksBefore === void 0 ? [] : diagnostics, () => restore(readHooksFile(home, edits)));
  if (edits?.trust) step(() => restore(readConfigFile(home, edits)));
  if (host && manifest?.inGhAw) step(() => giveBackMarkdown(home, host));
  if (diagnostics.length > reported) return;
  step(() => {
    const hookFolders = host && manifest?.inGhAw ? [home.own, host.hook] : [home.own];
    const ownFiles = hookFolders.flatMap((folder) => Object.values(hookFiles(folder)));
    for (const path of [home.config, home.hooks, ...ownFiles]) removeFile(draftBeside(path));
    for (const path of [...ownFiles, home.ledger, home.records]) removeFile(path);
    for (const folder of [home.scratch, home.markdown]) removeTree(folder);
    removeFile(home.manifest);
    for (const folder of hookFolders) removeIfEmpty(folder);
    if (manifest?.created.includes("agents")) removeIfEmpty(home.agents);
  });
}
function giveBackMarkdown(home, host) {
  for (const name of namesIn(home.markdown)) {
    const original = (0, import_node_path16.join)(host.markdown, name);
    if (!entryAt(original)) replaceShared(original, readBytes((0, import_node_path16.join)(home.markdown, name)));
  }
}
var import_stringify2 = (0, import_models_catalog_shared.__toESM)(require_stringify(), 1);
var ROLE_HEADER = "# Written by codex-roles.";
function renderRole({ name, description, instructions, model, effort, place }) {
  const fields = { name, description };
  if (model !== null) fields.model = model;
  if (effort !== null) fields.model_reasoning_effort = effort;
  fields.developer_instructions = instructions;
  const survives = (text) => {
    const readBack = text.isWellFormed() && tryToml(text) || {};
    return Object.entries(fields).every(([key, value]) => readBack[key] === value);
  };
  const readable = `${ROLE_HEADER}
${(0, import_stringify2.default)(fields)}`;
  if (survives(readable)) return readable;
  const compact = `${ROLE_HEADER}
${stringify(fields)}`;
  if (survives(compact)) return compact;
  const message = `The text of ${quote(name)} does not survive as TOML. Look for a broken escape such as "\\ud800" in its frontmatter.`;
  throw new import_models_catalog_shared.Refusal("unwritable_text", message, place);
}
var slugOf = (name) => name.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").replace(/[^a-z0-9_-]+/g, "-").slice(0, 80).replace(/^-+|-+$/g, "") || "role";
function roleFileNames(names, taken) {
  const used = new Set(taken.map((file) => file.toLowerCase()));
  const nextSuffix = /* @__PURE__ */ new Map();
  const files = /* @__PURE__ */ new Map();
  const slugged = names.map((name) => ({ name, slug: slugOf(name) }));
  slugged.sort((a, b) => Number(a.name !== a.slug) - Number(b.name !== b.slug));
  for (const { name, slug } of slugged) {
    let suffix = nextSuffix.get(slug) ?? 2;
    let file = `${slug}.toml`;
    while (used.has(file)) file = `${slug}-${suffix++}.toml`;
    nextSuffix.set(slug, suffix);
    used.add(file);
    files.set(name, file);
  }
  return files;
}
var staged_schema_default = validate217;
function validate223(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (Array.isArray(data)) {
      var valid0 = true;
      const len0 = data.length;
      for (let i0 = 0; i0 < len0; i0++) {
        const _errs1 = errors;
        if (typeof data[i0] !== "string") {
          validate223.errors = [{ instancePath: instancePath + "/" + i0, schemaPath: "#/items/type", keyword: "type", params: { type: "string" } }];
          return false;
        }
        var valid0 = _errs1 === errors;
        if (!valid0) {
          break;
        }
      }
    } else {
      validate223.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" } }];
      return false;
    }
  }
  validate223.errors = vErrors;
  return errors === 0;
}
var schema83 = { "type": ["number", "object"], "required": ["percent"], "properties": { "percent": { "type": "number" } } };
function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (!(typeof data == "number" && isFinite(data)) && !(data && typeof data == "object" && !Array.isArray(data))) {
    validate26.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema83.type } }];
    return false;
  }
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.percent === void 0 && (missing0 = "percent")) {
        validate26.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.percent !== void 0) {
          let data0 = data.percent;
          if (!(typeof data0 == "number" && isFinite(data0))) {
            validate26.errors = [{ instancePath: instancePath + "/percent", schemaPath: "#/properties/percent/type", keyword: "type", params: { type: "number" } }];
            return false;
          }
        }
      }
    }
  }
  validate26.errors = vErrors;
  return errors === 0;
}
function validate217(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.declared === void 0 && (missing0 = "declared") || data.allow === void 0 && (missing0 = "allow") || data.require === void 0 && (missing0 = "require") || data.maxSpawns === void 0 && (missing0 = "maxSpawns") || data.nested === void 0 && (missing0 = "nested") || data.forkHistory === void 0 && (missing0 = "forkHistory") || data.roles === void 0 && (missing0 = "roles")) {
        validate217.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.declared !== void 0) {
          const _errs1 = errors;
          if (!validate223(data.declared, { instancePath: instancePath + "/declared", parentData: data, parentDataProperty: "declared", rootData })) {
            vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
            errors = vErrors.length;
          }
          var valid0 = _errs1 === errors;
        } else {
          var valid0 = true;
        }
        if (valid0) {
          if (data.allow !== void 0) {
            const _errs2 = errors;
            if (!validate223(data.allow, { instancePath: instancePath + "/allow", parentData: data, parentDataProperty: "allow", rootData })) {
              vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
              errors = vErrors.length;
            }
            var valid0 = _errs2 === errors;
          } else {
            var valid0 = true;
          }
          if (valid0) {
            if (data.require !== void 0) {
              const _errs3 = errors;
              if (!validate223(data.require, { instancePath: instancePath + "/require", parentData: data, parentDataProperty: "require", rootData })) {
                vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
                errors = vErrors.length;
              }
              var valid0 = _errs3 === errors;
            } else {
              var valid0 = true;
            }
            if (valid0) {
              if (data.maxSpawns !== void 0) {
                let data3 = data.maxSpawns;
                const _errs4 = errors;
                if (!(typeof data3 == "number" && isFinite(data3))) {
                  validate217.errors = [{ instancePath: instancePath + "/maxSpawns", schemaPath: "#/properties/maxSpawns/type", keyword: "type", params: { type: "number" } }];
                  return false;
                }
                var valid0 = _errs4 === errors;
              } else {
                var valid0 = true;
              }
              if (valid0) {
                if (data.nested !== void 0) {
                  const _errs6 = errors;
                  if (typeof data.nested !== "boolean") {
                    validate217.errors = [{ instancePath: instancePath + "/nested", schemaPath: "#/properties/nested/type", keyword: "type", params: { type: "boolean" } }];
                    return false;
                  }
                  var valid0 = _errs6 === errors;
                } else {
                  var valid0 = true;
                }
                if (valid0) {
                  if (data.forkHistory !== void 0) {
                    const _errs8 = errors;
                    if (typeof data.forkHistory !== "boolean") {
                      validate217.errors = [{ instancePath: instancePath + "/forkHistory", schemaPath: "#/properties/forkHistory/type", keyword: "type", params: { type: "boolean" } }];
                      return false;
                    }
                    var valid0 = _errs8 === errors;
                  } else {
                    var valid0 = true;
                  }
                  if (valid0) {
                    if (data.maxFailed !== void 0) {
                      const _errs10 = errors;
                      if (!validate26(data.maxFailed, { instancePath: instancePath + "/maxFailed", parentData: data, parentDataProperty: "maxFailed", rootData })) {
                        vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
                        errors = vErrors.length;
                      }
                      var valid0 = _errs10 === errors;
                    } else {
                      var valid0 = true;
                    }
                    if (valid0) {
                      if (data.maxTokens !== void 0) {
                        let data7 = data.maxTokens;
                        const _errs11 = errors;
                        if (!(typeof data7 == "number" && isFinite(data7))) {
                          validate217.errors = [{ instancePath: instancePath + "/maxTokens", schemaPath: "#/properties/maxTokens/type", keyword: "type", params: { type: "number" } }];
                          return false;
                        }
                        var valid0 = _errs11 === errors;
                      } else {
                        var valid0 = true;
                      }
                      if (valid0) {
                        if (data.maxCost !== void 0) {
                          let data8 = data.maxCost;
                          const _errs13 = errors;
                          if (!(typeof data8 == "number" && isFinite(data8))) {
                            validate217.errors = [{ instancePath: instancePath + "/maxCost", schemaPath: "#/properties/maxCost/type", keyword: "type", params: { type: "number" } }];
                            return false;
                          }
                          var valid0 = _errs13 === errors;
                        } else {
                          var valid0 = true;
                        }
                        if (valid0) {
                          if (data.pricing !== void 0) {
                            let data9 = data.pricing;
                            const _errs15 = errors;
                            if (errors === _errs15) {
                              if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
                                let missing1;
                                if (data9.overrides === void 0 && (missing1 = "overrides") || data9.list === void 0 && (missing1 = "list")) {
                                  validate217.errors = [{ instancePath: instancePath + "/pricing", schemaPath: "#/properties/pricing/required", keyword: "required", params: { missingProperty: missing1 } }];
                                  return false;
                                }
                              } else {
                                validate217.errors = [{ instancePath: instancePath + "/pricing", schemaPath: "#/properties/pricing/type", keyword: "type", params: { type: "object" } }];
                                return false;
                              }
                            }
                            var valid0 = _errs15 === errors;
                          } else {
                            var valid0 = true;
                          }
                          if (valid0) {
                            if (data.openWorkers !== void 0) {
                              let data10 = data.openWorkers;
                              const _errs17 = errors;
                              if (errors === _errs17) {
                                if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
                                  let missing2;
                                  if (data10.v1 === void 0 && (missing2 = "v1") || data10.v2 === void 0 && (missing2 = "v2")) {
                                    validate217.errors = [{ instancePath: instancePath + "/openWorkers", schemaPath: "#/properties/openWorkers/required", keyword: "required", params: { missingProperty: missing2 } }];
                                    return false;
                                  }
                                } else {
                                  validate217.errors = [{ instancePath: instancePath + "/openWorkers", schemaPath: "#/properties/openWorkers/type", keyword: "type", params: { type: "object" } }];
                                  return false;
                                }
                              }
                              var valid0 = _errs17 === errors;
                            } else {
                              var valid0 = true;
                            }
                            if (valid0) {
                              if (data.roles !== void 0) {
                                let data11 = data.roles;
                                const _errs19 = errors;
                                if (errors === _errs19) {
                                  if (Array.isArray(data11)) {
                                    var valid1 = true;
                                    const len0 = data11.length;
                                    for (let i0 = 0; i0 < len0; i0++) {
                                      let data12 = data11[i0];
                                      const _errs21 = errors;
                                      if (errors === _errs21) {
                                        if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
                                          let missing3;
                                          if (data12.name === void 0 && (missing3 = "name") || data12.denyTools === void 0 && (missing3 = "denyTools")) {
                                            validate217.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/required", keyword: "required", params: { missingProperty: missing3 } }];
                                            return false;
                                          } else {
                                            if (data12.name !== void 0) {
                                              const _errs23 = errors;
                                              if (typeof data12.name !== "string") {
                                                validate217.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/name", schemaPath: "#/properties/roles/items/properties/name/type", keyword: "type", params: { type: "string" } }];
                                                return false;
                                              }
                                              var valid2 = _errs23 === errors;
                                            } else {
                                              var valid2 = true;
                                            }
                                            if (valid2) {
                                              if (data12.maxSpawns !== void 0) {
                                                let data14 = data12.maxSpawns;
                                                const _errs25 = errors;
                                                if (!(typeof data14 == "number" && isFinite(data14))) {
                                                  validate217.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxSpawns", schemaPath: "#/properties/roles/items/properties/maxSpawns/type", keyword: "type", params: { type: "number" } }];
                                                  return false;
                                                }
                                                var valid2 = _errs25 === errors;
                                              } else {
                                                var valid2 = true;
                                              }
                                              if (valid2) {
                                                if (data12.minCompleted !== void 0) {
                                                  let data15 = data12.minCompleted;
                                                  const _errs27 = errors;
                                                  if (!(typeof data15 == "number" && isFinite(data15))) {
                                                    validate217.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/minCompleted", schemaPath: "#/properties/roles/items/properties/minCompleted/type", keyword: "type", params: { type: "number" } }];
                                                    return false;
                                                  }
                                                  var valid2 = _errs27 === errors;
                                                } else {
                                                  var valid2 = true;
                                                }
                                                if (valid2) {
                                                  if (data12.maxFailed !== void 0) {
                                                    const _errs29 = errors;
                                                    if (!validate26(data12.maxFailed, { instancePath: instancePath + "/roles/" + i0 + "/maxFailed", parentData: data12, parentDataProperty: "maxFailed", rootData })) {
                                                      vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
                                                      errors = vErrors.length;
                                                    }
                                                    var valid2 = _errs29 === errors;
                                                  } else {
                                                    var valid2 = true;
                                                  }
                                                  if (valid2) {
                                                    if (data12.maxTokens !== void 0) {
                                                      let data17 = data12.maxTokens;
                                                      const _errs30 = errors;
                                                      if (!(typeof data17 == "number" && isFinite(data17))) {
                                                        validate217.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxTokens", schemaPath: "#/properties/roles/items/properties/maxTokens/type", keyword: "type", params: { type: "number" } }];
                                                        return false;
                                                      }
                                                      var valid2 = _errs30 === errors;
                                                    } else {
                                                      var valid2 = true;
                                                    }
                                                    if (valid2) {
                                                      if (data12.maxToolCalls !== void 0) {
                                                        let data18 = data12.maxToolCalls;
                                                        const _errs32 = errors;
                                                        if (!(typeof data18 == "number" && isFinite(data18))) {
                                                          validate217.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxToolCalls", schemaPath: "#/properties/roles/items/properties/maxToolCalls/type", keyword: "type", params: { type: "number" } }];
                                                          return false;
                                                        }
                                                        var valid2 = _errs32 === errors;
                                                      } else {
                                                        var valid2 = true;
                                                      }
                                                      if (valid2) {
                                                        if (data12.maxSeconds !== void 0) {
                                                          let data19 = data12.maxSeconds;
                                                          const _errs34 = errors;
                                                          if (!(typeof data19 == "number" && isFinite(data19))) {
                                                            validate217.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxSeconds", schemaPath: "#/properties/roles/items/properties/maxSeconds/type", keyword: "type", params: { type: "number" } }];
                                                            return false;
                                                          }
                                                          var valid2 = _errs34 === errors;
                                                        } else {
                                                          var valid2 = true;
                                                        }
                                                        if (valid2) {
                                                          if (data12.toolLimits !== void 0) {
                                                            let data20 = data12.toolLimits;
                                                            const _errs36 = errors;
                                                            if (errors === _errs36) {
                                                              if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
                                                                let missing4;
                                                                if (data20.allow === void 0 && (missing4 = "allow") || data20.deny === void 0 && (missing4 = "deny")) {
                                                                  validate217.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/toolLimits", schemaPath: "#/properties/roles/items/properties/toolLimits/required", keyword: "required", params: { missingProperty: missing4 } }];
                                                                  return false;
                                                                }
                                                              } else {
                                                                validate217.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/toolLimits", schemaPath: "#/properties/roles/items/properties/toolLimits/type", keyword: "type", params: { type: "object" } }];
                                                                return false;
                                                              }
                                                            }
                                                            var valid2 = _errs36 === errors;
                                                          } else {
                                                            var valid2 = true;
                                                          }
                                                          if (valid2) {
                                                            if (data12.denyTools !== void 0) {
                                                              const _errs38 = errors;
                                                              if (!validate223(data12.denyTools, { instancePath: instancePath + "/roles/" + i0 + "/denyTools", parentData: data12, parentDataProperty: "denyTools", rootData })) {
                                                                vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
                                                                errors = vErrors.length;
                                                              }
                                                              var valid2 = _errs38 === errors;
                                                            } else {
                                                              var valid2 = true;
                                                            }
                                                          }
                                                        }
                                                      }
                                                    }
                                                  }
                                                }
                                              }
                                            }
                                          }
                                        } else {
                                          validate217.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                          return false;
                                        }
                                      }
                                      var valid1 = _errs21 === errors;
                                      if (!valid1) {
                                        break;
                                      }
                                    }
                                  } else {
                                    validate217.errors = [{ instancePath: instancePath + "/roles", schemaPath: "#/properties/roles/type", keyword: "type", params: { type: "array" } }];
                                    return false;
                                  }
                                }
                                var valid0 = _errs19 === errors;
                              } else {
                                var valid0 = true;
                              }
                            }
                          }
                        }
                      }
                    }
                  }
                }
              }
            }
          }
        }
      }
    } else {
      validate217.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate217.errors = vErrors;
  return errors === 0;
}
var manifest_schema_default = validate218;
var schema64 = { "title": "The manifest, version 1", "type": "object", "required": ["version", "state", "since", "inGhAw", "files", "created", "edits"], "definitions": { "roleFile": { "type": "string", "pattern": "^agents/[a-z0-9_][a-z0-9_-]*\\.toml$" }, "text": { "type": "string" }, "textOrNull": { "type": ["string", "null"] } }, "properties": { "version": { "const": 1 }, "state": { "enum": ["staging", "staged", "failed"] }, "since": { "type": "number" }, "inGhAw": { "type": "boolean" }, "job": { "type": "object", "required": ["id", "record"], "properties": { "id": { "$ref": "#/definitions/text" }, "record": { "$ref": "#/definitions/text" } } }, "files": { "type": "array", "items": { "$ref": "#/definitions/roleFile" } }, "created": { "type": "array", "items": { "enum": [".", "agents"] } }, "edits": { "type": "object", "properties": { "hooksBefore": { "$ref": "#/definitions/textOrNull" }, "trust": { "type": "object", "required": ["entries", "createdFile", "addedNewline"], "properties": { "entries": { "type": "array", "items": { "type": "object", "required": ["key", "hash"], "properties": { "key": { "$ref": "#/definitions/text" }, "hash": { "$ref": "#/definitions/text" } } } } } } } }, "staged": { "type": "object", "required": ["roles", "resolutions", "policy", "scope", "directory", "verify"], "properties": { "roles": { "type": "array", "items": { "type": "object", "required": ["name", "description", "model", "effort", "source", "line", "file", "sha256"], "properties": { "name": { "$ref": "#/definitions/text" }, "model": { "$ref": "#/definitions/textOrNull" }, "source": { "$ref": "#/definitions/text" }, "file": { "$ref": "#/definitions/roleFile" } } } }, "resolutions": { "type": "array", "items": { "type": "object", "required": ["engine", "role", "configured_model", "resolved_model", "provider", "status", "cause"], "additionalProperties": { "$ref": "#/definitions/textOrNull" } } }, "scope": { "enum": ["home", "token", "directory"] }, "directory": { "$ref": "#/definitions/text" }, "verify": { "enum": ["fail", "warn", "off"] }, "hook": { "type": "object", "required": ["script", "policy", "handlers"] } } } }, "if": { "properties": { "state": { "const": "staged" } } }, "then": { "required": ["staged"] } };
function validate224(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (typeof data !== "string") {
    validate224.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "string" } }];
    return false;
  }
  validate224.errors = vErrors;
  return errors === 0;
}
var pattern03 = new RegExp("^agents/[a-z0-9_][a-z0-9_-]*\\.toml$", "u");
function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (typeof data === "string") {
      if (!pattern03.test(data)) {
        validate25.errors = [{ instancePath, schemaPath: "#/pattern", keyword: "pattern", params: { pattern: "^agents/[a-z0-9_][a-z0-9_-]*\\.toml$" } }];
        return false;
      }
    } else {
      validate25.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "string" } }];
      return false;
    }
  }
  validate25.errors = vErrors;
  return errors === 0;
}
var schema9 = { "type": ["string", "null"] };
function validate27(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (typeof data !== "string" && data !== null) {
    validate27.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema9.type } }];
    return false;
  }
  validate27.errors = vErrors;
  return errors === 0;
}
function validate218(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  const _errs1 = errors;
  let valid0 = true;
  const _errs2 = errors;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.state !== void 0) {
      if ("staged" !== data.state) {
        const err0 = {};
        if (vErrors === null) {
          vErrors = [err0];
        } else {
          vErrors.push(err0);
        }
        errors++;
      }
    }
  }
  var _valid0 = _errs2 === errors;
  errors = _errs1;
  if (vErrors !== null) {
    if (_errs1) {
      vErrors.length = _errs1;
    } else {
      vErrors = null;
    }
  }
  if (_valid0) {
    const _errs4 = errors;
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.staged === void 0 && (missing0 = "staged")) {
        validate218.errors = [{ instancePath, schemaPath: "#/then/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      }
    }
    var _valid0 = _errs4 === errors;
    valid0 = _valid0;
  }
  if (!valid0) {
    const err1 = { instancePath, schemaPath: "#/if", keyword: "if", params: { failingKeyword: "then" } };
    if (vErrors === null) {
      vErrors = [err1];
    } else {
      vErrors.push(err1);
    }
    errors++;
    validate218.errors = vErrors;
    return false;
  }
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing1;
      if (data.version === void 0 && (missing1 = "version") || data.state === void 0 && (missing1 = "state") || data.since === void 0 && (missing1 = "since") || data.inGhAw === void 0 && (missing1 = "inGhAw") || data.files === void 0 && (missing1 = "files") || data.created === void 0 && (missing1 = "created") || data.edits === void 0 && (missing1 = "edits")) {
        validate218.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing1 } }];
        return false;
      } else {
        if (data.version !== void 0) {
          const _errs5 = errors;
          if (1 !== data.version) {
            validate218.errors = [{ instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 } }];
            return false;
          }
          var valid2 = _errs5 === errors;
        } else {
          var valid2 = true;
        }
        if (valid2) {
          if (data.state !== void 0) {
            let data2 = data.state;
            const _errs6 = errors;
            if (!(data2 === "staging" || data2 === "staged" || data2 === "failed")) {
              validate218.errors = [{ instancePath: instancePath + "/state", schemaPath: "#/properties/state/enum", keyword: "enum", params: { allowedValues: schema64.properties.state.enum } }];
              return false;
            }
            var valid2 = _errs6 === errors;
          } else {
            var valid2 = true;
          }
          if (valid2) {
            if (data.since !== void 0) {
              let data3 = data.since;
              const _errs7 = errors;
              if (!(typeof data3 == "number" && isFinite(data3))) {
                validate218.errors = [{ instancePath: instancePath + "/since", schemaPath: "#/properties/since/type", keyword: "type", params: { type: "number" } }];
                return false;
              }
              var valid2 = _errs7 === errors;
            } else {
              var valid2 = true;
            }
            if (valid2) {
              if (data.inGhAw !== void 0) {
                const _errs9 = errors;
                if (typeof data.inGhAw !== "boolean") {
                  validate218.errors = [{ instancePath: instancePath + "/inGhAw", schemaPath: "#/properties/inGhAw/type", keyword: "type", params: { type: "boolean" } }];
                  return false;
                }
                var valid2 = _errs9 === errors;
              } else {
                var valid2 = true;
              }
              if (valid2) {
                if (data.job !== void 0) {
                  let data5 = data.job;
                  const _errs11 = errors;
                  if (errors === _errs11) {
                    if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
                      let missing2;
                      if (data5.id === void 0 && (missing2 = "id") || data5.record === void 0 && (missing2 = "record")) {
                        validate218.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/required", keyword: "required", params: { missingProperty: missing2 } }];
                        return false;
                      } else {
                        if (data5.id !== void 0) {
                          const _errs13 = errors;
                          if (!validate224(data5.id, { instancePath: instancePath + "/job/id", parentData: data5, parentDataProperty: "id", rootData })) {
                            vErrors = vErrors === null ? validate224.errors : vErrors.concat(validate224.errors);
                            errors = vErrors.length;
                          }
                          var valid3 = _errs13 === errors;
                        } else {
                          var valid3 = true;
                        }
                        if (valid3) {
                          if (data5.record !== void 0) {
                            const _errs14 = errors;
                            if (!validate224(data5.record, { instancePath: instancePath + "/job/record", parentData: data5, parentDataProperty: "record", rootData })) {
                              vErrors = vErrors === null ? validate224.errors : vErrors.concat(validate224.errors);
                              errors = vErrors.length;
                            }
                            var valid3 = _errs14 === errors;
                          } else {
                            var valid3 = true;
                          }
                        }
                      }
                    } else {
                      validate218.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/type", keyword: "type", params: { type: "object" } }];
                      return false;
                    }
                  }
                  var valid2 = _errs11 === errors;
                } else {
                  var valid2 = true;
                }
                if (valid2) {
                  if (data.files !== void 0) {
                    let data8 = data.files;
                    const _errs15 = errors;
                    if (errors === _errs15) {
                      if (Array.isArray(data8)) {
                        var valid4 = true;
                        const len0 = data8.length;
                        for (let i0 = 0; i0 < len0; i0++) {
                          const _errs17 = errors;
                          if (!validate25(data8[i0], { instancePath: instancePath + "/files/" + i0, parentData: data8, parentDataProperty: i0, rootData })) {
                            vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
                            errors = vErrors.length;
                          }
                          var valid4 = _errs17 === errors;
                          if (!valid4) {
                            break;
                          }
                        }
                      } else {
                        validate218.errors = [{ instancePath: instancePath + "/files", schemaPath: "#/properties/files/type", keyword: "type", params: { type: "array" } }];
                        return false;
                      }
                    }
                    var valid2 = _errs15 === errors;
                  } else {
                    var valid2 = true;
                  }
                  if (valid2) {
                    if (data.created !== void 0) {
                      let data10 = data.created;
                      const _errs18 = errors;
                      if (errors === _errs18) {
                        if (Array.isArray(data10)) {
                          var valid5 = true;
                          const len1 = data10.length;
                          for (let i1 = 0; i1 < len1; i1++) {
                            let data11 = data10[i1];
                            const _errs20 = errors;
                            if (!(data11 === "." || data11 === "agents")) {
                              validate218.errors = [{ instancePath: instancePath + "/created/" + i1, schemaPath: "#/properties/created/items/enum", keyword: "enum", params: { allowedValues: schema64.properties.created.items.enum } }];
                              return false;
                            }
                            var valid5 = _errs20 === errors;
                            if (!valid5) {
                              break;
                            }
                          }
                        } else {
                          validate218.errors = [{ instancePath: instancePath + "/created", schemaPath: "#/properties/created/type", keyword: "type", params: { type: "array" } }];
                          return false;
                        }
                      }
                      var valid2 = _errs18 === errors;
                    } else {
                      var valid2 = true;
                    }
                    if (valid2) {
                      if (data.edits !== void 0) {
                        let data12 = data.edits;
                        const _errs21 = errors;
                        if (errors === _errs21) {
                          if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
                            if (data12.hooksBefore !== void 0) {
                              const _errs23 = errors;
                              if (!validate27(data12.hooksBefore, { instancePath: instancePath + "/edits/hooksBefore", parentData: data12, parentDataProperty: "hooksBefore", rootData })) {
                                vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
                                errors = vErrors.length;
                              }
                              var valid6 = _errs23 === errors;
                            } else {
                              var valid6 = true;
                            }
                            if (valid6) {
                              if (data12.trust !== void 0) {
                                let data14 = data12.trust;
                                const _errs24 = errors;
                                if (errors === _errs24) {
                                  if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
                                    let missing3;
                                    if (data14.entries === void 0 && (missing3 = "entries") || data14.createdFile === void 0 && (missing3 = "createdFile") || data14.addedNewline === void 0 && (missing3 = "addedNewline")) {
                                      validate218.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/required", keyword: "required", params: { missingProperty: missing3 } }];
                                      return false;
                                    } else {
                                      if (data14.entries !== void 0) {
                                        let data15 = data14.entries;
                                        const _errs26 = errors;
                                        if (errors === _errs26) {
                                          if (Array.isArray(data15)) {
                                            var valid8 = true;
                                            const len2 = data15.length;
                                            for (let i2 = 0; i2 < len2; i2++) {
                                              let data16 = data15[i2];
                                              const _errs28 = errors;
                                              if (errors === _errs28) {
                                                if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
                                                  let missing4;
                                                  if (data16.key === void 0 && (missing4 = "key") || data16.hash === void 0 && (missing4 = "hash")) {
                                                    validate218.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/required", keyword: "required", params: { missingProperty: missing4 } }];
                                                    return false;
                                                  } else {
                                                    if (data16.key !== void 0) {
                                                      const _errs30 = errors;
                                                      if (!validate224(data16.key, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/key", parentData: data16, parentDataProperty: "key", rootData })) {
                                                        vErrors = vErrors === null ? validate224.errors : vErrors.concat(validate224.errors);
                                                        errors = vErrors.length;
                                                      }
                                                      var valid9 = _errs30 === errors;
                                                    } else {
                                                      var valid9 = true;
                                                    }
                                                    if (valid9) {
                                                      if (data16.hash !== void 0) {
                                                        const _errs31 = errors;
                                                        if (!validate224(data16.hash, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/hash", parentData: data16, parentDataProperty: "hash", rootData })) {
                                                          vErrors = vErrors === null ? validate224.errors : vErrors.concat(validate224.errors);
                                                          errors = vErrors.length;
                                                        }
                                                        var valid9 = _errs31 === errors;
                                                      } else {
                                                        var valid9 = true;
                                                      }
                                                    }
                                                  }
                                                } else {
                                                  validate218.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/type", keyword: "type", params: { type: "object" } }];
                                                  return false;
                                                }
                                              }
                                              var valid8 = _errs28 === errors;
                                              if (!valid8) {
                                                break;
                                              }
                                            }
                                          } else {
                                            validate218.errors = [{ instancePath: instancePath + "/edits/trust/entries", schemaPath: "#/properties/edits/properties/trust/properties/entries/type", keyword: "type", params: { type: "array" } }];
                                            return false;
                                          }
                                        }
                                      }
                                    }
                                  } else {
                                    validate218.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/type", keyword: "type", params: { type: "object" } }];
                                    return false;
                                  }
                                }
                                var valid6 = _errs24 === errors;
                              } else {
                                var valid6 = true;
                              }
                            }
                          } else {
                            validate218.errors = [{ instancePath: instancePath + "/edits", schemaPath: "#/properties/edits/type", keyword: "type", params: { type: "object" } }];
                            return false;
                          }
                        }
                        var valid2 = _errs21 === errors;
                      } else {
                        var valid2 = true;
                      }
                      if (valid2) {
                        if (data.staged !== void 0) {
                          let data19 = data.staged;
                          const _errs32 = errors;
                          if (errors === _errs32) {
                            if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
                              let missing5;
                              if (data19.roles === void 0 && (missing5 = "roles") || data19.resolutions === void 0 && (missing5 = "resolutions") || data19.policy === void 0 && (missing5 = "policy") || data19.scope === void 0 && (missing5 = "scope") || data19.directory === void 0 && (missing5 = "directory") || data19.verify === void 0 && (missing5 = "verify")) {
                                validate218.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/required", keyword: "required", params: { missingProperty: missing5 } }];
                                return false;
                              } else {
                                if (data19.roles !== void 0) {
                                  let data20 = data19.roles;
                                  const _errs34 = errors;
                                  if (errors === _errs34) {
                                    if (Array.isArray(data20)) {
                                      var valid11 = true;
                                      const len3 = data20.length;
                                      for (let i3 = 0; i3 < len3; i3++) {
                                        let data21 = data20[i3];
                                        const _errs36 = errors;
                                        if (errors === _errs36) {
                                          if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
                                            let missing6;
                                            if (data21.name === void 0 && (missing6 = "name") || data21.description === void 0 && (missing6 = "description") || data21.model === void 0 && (missing6 = "model") || data21.effort === void 0 && (missing6 = "effort") || data21.source === void 0 && (missing6 = "source") || data21.line === void 0 && (missing6 = "line") || data21.file === void 0 && (missing6 = "file") || data21.sha256 === void 0 && (missing6 = "sha256")) {
                                              validate218.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/required", keyword: "required", params: { missingProperty: missing6 } }];
                                              return false;
                                            } else {
                                              if (data21.name !== void 0) {
                                                const _errs38 = errors;
                                                if (!validate224(data21.name, { instancePath: instancePath + "/staged/roles/" + i3 + "/name", parentData: data21, parentDataProperty: "name", rootData })) {
                                                  vErrors = vErrors === null ? validate224.errors : vErrors.concat(validate224.errors);
                                                  errors = vErrors.length;
                                                }
                                                var valid12 = _errs38 === errors;
                                              } else {
                                                var valid12 = true;
                                              }
                                              if (valid12) {
                                                if (data21.model !== void 0) {
                                                  const _errs39 = errors;
                                                  if (!validate27(data21.model, { instancePath: instancePath + "/staged/roles/" + i3 + "/model", parentData: data21, parentDataProperty: "model", rootData })) {
                                                    vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
                                                    errors = vErrors.length;
                                                  }
                                                  var valid12 = _errs39 === errors;
                                                } else {
                                                  var valid12 = true;
                                                }
                                                if (valid12) {
                                                  if (data21.source !== void 0) {
                                                    const _errs40 = errors;
                                                    if (!validate224(data21.source, { instancePath: instancePath + "/staged/roles/" + i3 + "/source", parentData: data21, parentDataProperty: "source", rootData })) {
                                                      vErrors = vErrors === null ? validate224.errors : vErrors.concat(validate224.errors);
                                                      errors = vErrors.length;
                                                    }
                                                    var valid12 = _errs40 === errors;
                                                  } else {
                                                    var valid12 = true;
                                                  }
                                                  if (valid12) {
                                                    if (data21.file !== void 0) {
                                                      const _errs41 = errors;
                                                      if (!validate25(data21.file, { instancePath: instancePath + "/staged/roles/" + i3 + "/file", parentData: data21, parentDataProperty: "file", rootData })) {
                                                        vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
                                                        errors = vErrors.length;
                                                      }
                                                      var valid12 = _errs41 === errors;
                                                    } else {
                                                      var valid12 = true;
                                                    }
                                                  }
                                                }
                                              }
                                            }
                                          } else {
                                            validate218.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                            return false;
                                          }
                                        }
                                        var valid11 = _errs36 === errors;
                                        if (!valid11) {
                                          break;
                                        }
                                      }
                                    } else {
                                      validate218.errors = [{ instancePath: instancePath + "/staged/roles", schemaPath: "#/properties/staged/properties/roles/type", keyword: "type", params: { type: "array" } }];
                                      return false;
                                    }
                                  }
                                  var valid10 = _errs34 === errors;
                                } else {
                                  var valid10 = true;
                                }
                                if (valid10) {
                                  if (data19.resolutions !== void 0) {
                                    let data26 = data19.resolutions;
                                    const _errs42 = errors;
                                    if (errors === _errs42) {
                                      if (Array.isArray(data26)) {
                                        var valid13 = true;
                                        const len4 = data26.length;
                                        for (let i4 = 0; i4 < len4; i4++) {
                                          let data27 = data26[i4];
                                          const _errs44 = errors;
                                          if (errors === _errs44) {
                                            if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
                                              let missing7;
                                              if (data27.engine === void 0 && (missing7 = "engine") || data27.role === void 0 && (missing7 = "role") || data27.configured_model === void 0 && (missing7 = "configured_model") || data27.resolved_model === void 0 && (missing7 = "resolved_model") || data27.provider === void 0 && (missing7 = "provider") || data27.status === void 0 && (missing7 = "status") || data27.cause === void 0 && (missing7 = "cause")) {
                                                validate218.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/required", keyword: "required", params: { missingProperty: missing7 } }];
                                                return false;
                                              } else {
                                                for (const key0 in data27) {
                                                  const _errs47 = errors;
                                                  if (!validate27(data27[key0], { instancePath: instancePath + "/staged/resolutions/" + i4 + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data27, parentDataProperty: key0, rootData })) {
                                                    vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
                                                    errors = vErrors.length;
                                                  }
                                                  var valid14 = _errs47 === errors;
                                                  if (!valid14) {
                                                    break;
                                                  }
                                                }
                                              }
                                            } else {
                                              validate218.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/type", keyword: "type", params: { type: "object" } }];
                                              return false;
                                            }
                                          }
                                          var valid13 = _errs44 === errors;
                                          if (!valid13) {
                                            break;
                                          }
                                        }
                                      } else {
                                        validate218.errors = [{ instancePath: instancePath + "/staged/resolutions", schemaPath: "#/properties/staged/properties/resolutions/type", keyword: "type", params: { type: "array" } }];
                                        return false;
                                      }
                                    }
                                    var valid10 = _errs42 === errors;
                                  } else {
                                    var valid10 = true;
                                  }
                                  if (valid10) {
                                    if (data19.scope !== void 0) {
                                      let data29 = data19.scope;
                                      const _errs48 = errors;
                                      if (!(data29 === "home" || data29 === "token" || data29 === "directory")) {
                                        validate218.errors = [{ instancePath: instancePath + "/staged/scope", schemaPath: "#/properties/staged/properties/scope/enum", keyword: "enum", params: { allowedValues: schema64.properties.staged.properties.scope.enum } }];
                                        return false;
                                      }
                                      var valid10 = _errs48 === errors;
                                    } else {
                                      var valid10 = true;
                                    }
                                    if (valid10) {
                                      if (data19.directory !== void 0) {
                                        const _errs49 = errors;
                                        if (!validate224(data19.directory, { instancePath: instancePath + "/staged/directory", parentData: data19, parentDataProperty: "directory", rootData })) {
                                          vErrors = vErrors === null ? validate224.errors : vErrors.concat(validate224.errors);
                                          errors = vErrors.length;
                                        }
                                        var valid10 = _errs49 === errors;
                                      } else {
                                        var valid10 = true;
                                      }
                                      if (valid10) {
                                        if (data19.verify !== void 0) {
                                          let data31 = data19.verify;
                                          const _errs50 = errors;
                                          if (!(data31 === "fail" || data31 === "warn" || data31 === "off")) {
                                            validate218.errors = [{ instancePath: instancePath + "/staged/verify", schemaPath: "#/properties/staged/properties/verify/enum", keyword: "enum", params: { allowedValues: schema64.properties.staged.properties.verify.enum } }];
                                            return false;
                                          }
                                          var valid10 = _errs50 === errors;
                                        } else {
                                          var valid10 = true;
                                        }
                                        if (valid10) {
                                          if (data19.hook !== void 0) {
                                            let data32 = data19.hook;
                                            const _errs51 = errors;
                                            if (errors === _errs51) {
                                              if (data32 && typeof data32 == "object" && !Array.isArray(data32)) {
                                                let missing8;
                                                if (data32.script === void 0 && (missing8 = "script") || data32.policy === void 0 && (missing8 = "policy") || data32.handlers === void 0 && (missing8 = "handlers")) {
                                                  validate218.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/required", keyword: "required", params: { missingProperty: missing8 } }];
                                                  return false;
                                                }
                                              } else {
                                                validate218.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/type", keyword: "type", params: { type: "object" } }];
                                                return false;
                                              }
                                            }
                                            var valid10 = _errs51 === errors;
                                          } else {
                                            var valid10 = true;
                                          }
                                        }
                                      }
                                    }
                                  }
                                }
                              }
                            } else {
                              validate218.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/type", keyword: "type", params: { type: "object" } }];
                              return false;
                            }
                          }
                          var valid2 = _errs32 === errors;
                        } else {
                          var valid2 = true;
                        }
                      }
                    }
                  }
                }
              }
            }
          }
        }
      }
    } else {
      validate218.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate218.errors = vErrors;
  return errors === 0;
}
function isConsistent({ staged, files }) {
  if (!staged) return true;
  const roleFiles = new Set(staged.roles.map(({ file }) => file));
  return staged_schema_default(staged.policy) && files.every((file) => roleFiles.has(file));
}
function checkManifest(document, file) {
  if (manifest_schema_default(document) && isConsistent(document)) return document;
  const { version } = (0, import_models_catalog_shared.asMapping)(document);
  const listsForeignPath = manifest_schema_default.errors?.some(
    ({ instancePath }) => /^\/(files|created)\/|\/file$/.test(instancePath)
  );
  let message = "This manifest is corrupt";
  if (listsForeignPath) message = "This manifest lists a path outside the home's agents folder";
  message += `, so nothing was changed. Delete it, and each file in agents/ that starts with "${ROLE_HEADER}". Then run clean.`;
  if (typeof version === "number" && version > 1) {
    message = `This manifest has version ${version}, from a later codex-roles, so nothing was changed. Upgrade, or clean with that release.`;
  }
  throw new import_models_catalog_shared.Refusal("invalid_manifest", message, { file });
}
function readManifest(home) {
  const bytes = readBytesIfPresent(home.manifest);
  return bytes && checkManifest((0, import_models_catalog_shared.parseJson)(bytes.toString()), home.manifest);
}
var CHUNK = 1024 * 1024;
var HEAD = 256;
var TAIL = 64 * 1024;
var NEWLINE = 10;
function eachLine(path, visit, wants = () => true, from = 0) {
  return withFile(path, (descriptor) => {
    const chunk = Buffer.allocUnsafe(CHUNK);
    const readAt = (position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, (0, import_node_fs8.readSync)(descriptor, bytes, 0, length, position));
    };
    let number = 0;
    let lineStart = from;
    let chunkStart = from;
    const readChunk = () => (0, import_node_fs8.readSync)(descriptor, chunk, 0, CHUNK, chunkStart);
    const finishLine = (end, terminated) => {
      const textUpTo = (limit) => lineStart >= chunkStart ? chunk.toString("utf8", lineStart - chunkStart, limit - chunkStart) : readAt(lineStart, limit - lineStart);
      number++;
      const text = wants(textUpTo(Math.min(end, lineStart + HEAD))) ? textUpTo(end) : "";
      if (/\S/.test(text)) visit({ text, number, terminated });
    };
    for (let size = readChunk(); size > 0; size = readChunk()) {
      const filled = chunk.subarray(0, size);
      for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, end + 1)) {
        finishLine(chunkStart + end, true);
        lineStart = chunkStart + end + 1;
      }
      chunkStart += size;
    }
    if (lineStart < chunkStart) finishLine(chunkStart, false);
    return lineStart;
  });
}
function lastLine(path) {
  return withFile(path, (descriptor, size) => {
    const start = Math.max(0, size - TAIL);
    const bytes = Buffer.allocUnsafe(TAIL);
    const text = bytes.toString("utf8", 0, (0, import_node_fs8.readSync)(descriptor, bytes, 0, TAIL, start)).trimEnd();
    const cut = text.lastIndexOf("\n");
    return cut < 0 && start > 0 ? void 0 : text.slice(cut + 1);
  });
}
function readJsonLines(path, name, diagnostics) {
  const objects = [];
  const failures = [];
  let brokenLine;
  (0, import_models_catalog_shared.attempt)(
    failures,
    () => eachLine(path, ({ text, number, terminated }) => {
      const value = (0, import_models_catalog_shared.parseJson)(text);
      if ((0, import_models_catalog_shared.isMapping)(value)) objects.push(value);
      else if (terminated) brokenLine ??= number;
    })
  );
  if (failures.length > 0 || brokenLine !== void 0) {
    const cause = failures[0]?.message ?? "This line is not a JSON object.";
    const message = `${name} cannot be read, so the run cannot be judged. ${cause} Keep other steps from changing it.`;
    diagnostics.push((0, import_models_catalog_shared.error)("evidence_unreadable", message, { file: path, line: brokenLine }));
  }
  return objects;
}
function servedModels(ghAw, since, diagnostics) {
  if (!entryAt(ghAw.tokenLog)) return void 0;
  const start = Math.floor(since / 1e3) * 1e3;
  const served = readJsonLines(ghAw.tokenLog, "AWF's token log", diagnostics).filter(
    ({ status, timestamp }) => !(Number(status) >= 400) && !(Date.parse(String(timestamp)) < start)
  );
  return (0, import_models_catalog_shared.unique)(served.flatMap(({ model }) => (0, import_models_catalog_shared.asText)(model)?.toLowerCase() ?? [])).sort();
}
function* possibleOverrides(roles, configs, home) {
  const heirs = roles.filter(({ model }) => model === null).map(({ name }) => name);
  for (const { values, place } of configs) {
    const model = (0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.asMapping)(values.agents).default_subagent_model);
    if (!model || heirs.length === 0) continue;
    const message = `agents.default_subagent_model runs ${quoteAll(heirs)} on ${quote(model)}, and verify fails unless that is the parent's model. Remove the setting, or declare a model.`;
    yield (0, import_models_catalog_shared.warning)("role_may_be_overridden", message, place);
  }
  const profiles = (0, import_models_catalog_shared.unlessRefused)(() => namesIn(home))?.filter((name) => name.endsWith(".config.toml")) ?? [];
  for (const file of profiles.map((name) => (0, import_node_path20.join)(home, name))) {
    const entries = (0, import_models_catalog_shared.asMapping)(tryToml((0, import_models_catalog_shared.unlessRefused)(() => readText(file)) ?? "")?.agents);
    for (const { name, place } of roles.filter((role) => (0, import_models_catalog_shared.isMapping)(entries[role.name]))) {
      const message = `The role ${quote(name)} is also defined by the profile ${quote(file, 1e3)}, which wins when Codex runs with it. Remove or rename one of them.`;
      yield (0, import_models_catalog_shared.warning)("role_may_be_overridden", message, place);
    }
  }
}
function planStaging(wish, diagnostics) {
  const { home, project, earlier, roles, hook, hostConfig } = wish;
  const ourFiles = new Set(earlier?.files.map((file) => (0, import_node_path19.join)(home.path, file)));
  const configFile = hostConfig ? void 0 : (0, import_models_catalog_shared.attempt)(diagnostics, () => readConfigFile(home, earlier?.edits));
  const place = { file: home.config };
  const config = hostConfig ?? {
    values: (0, import_models_catalog_shared.attempt)(diagnostics, () => parseConfig(configFile?.pristine ?? "", place)) ?? {},
    place
  };
  const surroundings = readSurroundings({ project, home: { path: home.path, ourFiles, config } }, diagnostics);
  (0, import_models_catalog_shared.append)(diagnostics, shadowedRoles(roles, surroundings));
  (0, import_models_catalog_shared.append)(diagnostics, possibleOverrides(roles, surroundings.configs, home.path));
  (0, import_models_catalog_shared.append)(diagnostics, disabledFeatures(surroundings, hook !== void 0));
  const plan = { ...planRoles(wish, ourFiles, diagnostics), hookFiles: [], userFiles: [], edits: {}, trust: [] };
  const touchesHooks = hook !== void 0 || earlier?.edits.hooksBefore !== void 0;
  const hooksFile = touchesHooks ? (0, import_models_catalog_shared.attempt)(diagnostics, () => readHooksFile(home, earlier?.edits)) : void 0;
  let hooksText = hooksFile?.pristine;
  let configText = configFile?.pristine;
  if (hook && hooksFile) {
    const entriesFor = (position) => hook.homeSpellings.map((spelling) => trustEntry((0, import_node_path19.join)(spelling, (0, import_node_path19.basename)(home.hooks)), position));
    const isFree = (position) => hostConfig !== void 0 || entriesFor(position).every(
      (entry) => !(entry.key in trustStates(config.values)) || isTrusted(config.values, entry)
    );
    const added = addHooks(
      hooksFile.pristine,
      home.hooks,
      registrations(hook.launch, deniesTools(wish.policy)),
      isFree
    );
    hooksText = added.text;
    plan.edits.hooksBefore = hooksFile.pristine;
    plan.trust = added.positioned.flatMap(entriesFor);
    Object.assign(plan, planHookFiles(wish, hook, added.text));
    const isParsable = !diagnostics.some(({ file, code }) => file === home.config && code === "invalid_codex_config");
    if (configFile && isParsable) {
      const missing = plan.trust.filter((entry) => !isTrusted(config.values, entry));
      const trusted = (0, import_models_catalog_shared.attempt)(diagnostics, () => addTrust(configFile.pristine, home.config, missing));
      configText = trusted?.text;
      plan.edits.trust = trusted?.edit;
    }
  }
  for (const [file, content] of [[hooksFile, hooksText], [configFile, configText]]) {
    if (file && content !== void 0 && content !== file.current) plan.userFiles.push({ path: file.path, content });
  }
  return plan;
}
function planRoles({ home, roles }, ourFiles, diagnostics) {
  const present = (0, import_models_catalog_shared.attempt)(diagnostics, () => namesIn(home.agents)) ?? [];
  const fileNames = roleFileNames(
    roles.map((role) => role.name),
    present.filter((name) => !ourFiles.has(home.roleFile(name)))
  );
  const planned = { roles: [], roleFiles: [] };
  for (const role of roles) {
    const content = (0, import_models_catalog_shared.attempt)(diagnostics, () => renderRole(role));
    const name = fileNames.get(role.name);
    if (!content || !name) continue;
    planned.roleFiles.push({ path: home.roleFile(name), content });
    planned.roles.push({ ...reportRole(role), file: `agents/${name}`, sha256: sha256(content) });
  }
  return planned;
}
var handlersHash = (hooksText, home) => sha256(
  ourHandlers(hooksText, home.hooks).map(({ event, matcher, handler }) => JSON.stringify([event, matcher, Object.entries(handler).sort()])).sort().join("\n")
);
function planHookFiles({ home, policy }, hook, hooksText) {
  const paths = hookFiles(hook.folder);
  const settings = { version: 1, ledger: home.ledger, policy };
  const script = { path: paths.script, content: readBytes(hook.source) };
  const stored = { path: paths.policy, content: (0, import_models_catalog_shared.prettyJson)(settings) };
  return {
    hookFiles: [script, stored, { path: home.ledger, content: "" }],
    hook: { script: sha256(script.content), policy: sha256(stored.content), handlers: handlersHash(hooksText, home) }
  };
}
var changed = (subject, file) => (0, import_models_catalog_shared.error)(
  "staging_changed",
  `${subject} was changed or removed after staging, so Codex may not have run what was declared. Keep later steps and the agent from writing there.`,
  { file }
);
function changesSinceStaging(home, { roles, hook }, hookFolder) {
  const files = roles.map((role) => ({
    subject: `The file of the role ${quote(role.name)}`,
    path: (0, import_node_path18.join)(home.path, role.file),
    hash: role.sha256
  }));
  if (hook) {
    const { script, policy } = hookFiles(hookFolder);
    files.push(
      { subject: "The hook's script", path: script, hash: hook.script },
      { subject: "The hook's policy", path: policy, hash: hook.policy }
    );
  }
  const changes = files.filter(({ path, hash }) => !entryAt(path)?.isFile() || (0, import_models_catalog_shared.unlessRefused)(() => sha256(readBytes(path))) !== hash).map(({ subject, path }) => changed(subject, path));
  if (hook && (0, import_models_catalog_shared.unlessRefused)(() => handlersHash(readUserFile(home.hooks), home)) !== hook.handlers) {
    changes.push(changed("The hook's entry in hooks.json", home.hooks));
  }
  return changes;
}
function shadowedSinceStaging(home, manifest, staged) {
  const ourFiles = new Set(manifest.files.map((file) => `${home.path}/${file}`));
  const surroundings = readSurroundings(
    { project: new Project(staged.directory), home: { path: home.path, ourFiles } },
    []
  );
  return shadowedRoles(staged.roles, surroundings);
}
function admissionsOf(entries) {
  const admissions = /* @__PURE__ */ new Set();
  const open = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    if (!("call" in entry)) continue;
    const key = `${entry.thread} ${entry.call}`;
    const earlier = open.get(key);
    open.delete(key);
    if (entry.event === "spawn") {
      const admission = { entry, guarded: true, confirmed: false };
      admissions.add(admission);
      open.set(key, admission);
    } else if (entry.event === "spawned") {
      admissions.add(Object.assign(earlier ?? { entry, guarded: false }, { confirmed: true, worker: entry.worker }));
    } else if (earlier) admissions.delete(earlier);
  }
  return [...admissions];
}
function linkAdmissions(admissions, workers) {
  const byId = new Map(workers.map((worker) => [worker.id, worker]));
  const named = new Set(admissions.map(({ worker }) => worker));
  const waiting = (0, import_models_catalog_shared.groupBy)(
    workers.filter(({ id, isNew }) => isNew && !named.has(id)),
    ({ session, role }) => `${session} ${role}`
  );
  const confirmedFirst = admissions.toSorted((a, b) => Number(b.confirmed) - Number(a.confirmed));
  const unguarded = new Set(workers.filter(({ isNew }) => isNew));
  const left = confirmedFirst.filter(({ entry, worker: id, guarded: guarded2 }) => {
    const queue = waiting.get(`${entry.session} ${entry.role}`) ?? [];
    const index = id ? -1 : queue.findIndex(({ parent }) => parent === void 0 || parent === entry.thread);
    const worker = id ? byId.get(id) : index < 0 ? void 0 : queue.splice(index, 1)[0];
    if (!worker) return true;
    if (guarded2) unguarded.delete(worker);
    worker.parent ??= entry.thread;
    if (entry.event === "spawn" && entry.model && worker.parentModels.length === 0)
      worker.parentModels.push(entry.model);
    return false;
  });
  for (const worker of unguarded) worker.missedByHook = true;
  return left;
}
function failedCalls({ entries, threads }, policy, workers, unconfirmed) {
  const denials = entries.flatMap((entry) => entry.event === "denied" ? entry : []);
  const denied = denials.map(({ role, reason, tool }) => ({ role, reason, tool }));
  const deniedCalls = new Set(denials.map(({ thread, call }) => `${thread} ${call}`));
  const traced = new Set(entries.map(({ session }) => session));
  const unexplained = new Set(unconfirmed.map(({ entry }) => entry));
  const started = new Set(workers.map(({ parent, role }) => `${parent} ${role}`));
  const refused = [];
  for (const thread of threads) {
    for (const { call, roles, message, hookFailed } of thread.spawnCalls.failed) {
      const isOurDenial = call === void 0 ? message.includes("codex-roles: ") : deniedCalls.has(`${thread.id} ${call}`);
      if (isOurDenial) continue;
      const admission = [...unexplained].find(
        (entry) => entry.thread === thread.id && (call === void 0 ? roles.includes(entry.role) : entry.call === call)
      );
      if (admission) unexplained.delete(admission);
      const role = admission?.role ?? roles.find((each2) => !started.has(`${thread.id} ${each2}`)) ?? roles.at(-1) ?? null;
      if (hookFailed) denied.push({ role, reason: "hook_failed" });
      else if (call === void 0 && !admission && traced.has(thread.session)) continue;
      else if (role !== null && isSpawnable(policy, role)) refused.push({ role, message });
      else denied.push({ role, reason: "refused" });
    }
  }
  return { denied, refused: [...refused, ...[...unexplained].map(({ role }) => ({ role }))] };
}
function activityOf(evidence, policy) {
  const { entries, threads } = evidence;
  const workers = [...workersOf(evidence).values()];
  const unmatched = linkAdmissions(admissionsOf(entries), workers);
  for (const { entry, worker, guarded: guarded2 } of unmatched.filter(({ confirmed }) => confirmed)) {
    const hasRollouts = threads.some(({ id }) => id === entry.session);
    const outcome = hasRollouts ? "abandoned" : "unfinished";
    workers.push({
      ...ledgerWorker(worker ?? entry.call, entry),
      parent: entry.thread,
      outcome,
      missedByHook: !guarded2
    });
  }
  const traced = new Set(entries.map(({ session }) => session));
  const asksModel = (thread) => thread.models.some(({ at }) => at >= evidence.since);
  const active = threads.filter((thread) => thread.isActive);
  const mains = active.filter((thread) => thread.kind === "main" && asksModel(thread));
  const escaped = new Set(mains.filter(({ id }) => !traced.has(id)).map(({ id }) => id));
  const finished = /* @__PURE__ */ new Set([
    ...mains.filter(({ completedTurns }) => completedTurns > 0).map(({ id }) => id),
    ...entries.filter((entry) => entry.event === "stop" && !entry.sentBack).map(({ session }) => session)
  ]);
  return {
    sessions: (0, import_models_catalog_shared.unique)([...traced, ...active.map(({ session }) => session)]).map((id) => ({
      id,
      escapedHook: escaped.has(id),
      finished: finished.has(id)
    })),
    workers,
    ...failedCalls(
      evidence,
      policy,
      workers,
      unmatched.filter(({ confirmed }) => !confirmed)
    )
  };
}
var ledgerWorker = (id, { session, role }) => ({
  id,
  session,
  role,
  outcome: "unfinished",
  models: [],
  parentModels: [],
  isNew: true,
  forked: false,
  missedByHook: false
});
function workersOf({ entries, threads, since }) {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const completions = (0, import_models_catalog_shared.groupBy)(
    entries.filter(({ event }) => event === "completed"),
    ({ thread }) => thread
  );
  const workers = /* @__PURE__ */ new Map();
  for (const thread of threads) {
    if (thread.kind !== "worker" || !thread.isActive) continue;
    const turns = thread.models.filter(({ at }) => at >= since);
    const parent = threadsById.get(thread.parent ?? "");
    const unfinished = thread.error === void 0 ? "abandoned" : "failed";
    workers.set(thread.id, {
      id: thread.id,
      session: thread.session,
      parent: thread.parent,
      role: thread.role,
      outcome: thread.completedTurns > 0 ? "completed" : unfinished,
      error: thread.error,
      models: (0, import_models_catalog_shared.unique)(turns.map(({ model }) => model)),
      parentModels: (0, import_models_catalog_shared.unique)([thread.createdAt, ...turns.map(({ at }) => at)].flatMap((at) => parent?.modelAt(at) ?? [])),
      isNew: thread.createdAt >= since,
      forked: thread.forked,
      missedByHook: thread.answers > (completions.get(thread.id)?.length ?? 0),
      tokens: thread.tokens,
      milliseconds: thread.milliseconds
    });
  }
  const startedAt = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    if (entry.event !== "started" && entry.event !== "completed") continue;
    const rollout = threadsById.get(entry.thread);
    if (rollout?.kind === "internal") continue;
    const worker = workers.get(entry.thread) ?? ledgerWorker(entry.thread, entry);
    workers.set(worker.id, worker);
    if (entry.model && !worker.models.includes(entry.model)) worker.models.push(entry.model);
    if (entry.event === "started") startedAt.set(worker.id, entry.at);
    else if (worker.outcome !== "failed") worker.outcome = "completed";
    if (!rollout) worker.milliseconds = entry.at - (startedAt.get(worker.id) ?? entry.at);
  }
  return workers;
}
var NO_ROLE = "(none)";
var REASONS = {
  no_role: "no agent_type",
  undeclared_role: "undeclared role",
  model_override: "model override",
  effort_override: "effort override",
  history_fork: "history fork",
  nested: "spawn from a worker",
  total_cap: "max-spawns reached",
  role_cap: "role's max-spawns reached",
  resume: "resume_agent",
  tool: "tool in deny-tools",
  budget: "the run's budget spent",
  worker_limit: "a worker's limit reached",
  not_judged: "a limit that cannot be judged",
  hook_failed: "the hook failed",
  refused: "refused by Codex"
};
function denialsByReason(denied) {
  return [...(0, import_models_catalog_shared.groupBy)(denied, ({ reason }) => reason)].map(([reason, calls]) => ({
    reason: REASONS[reason] ?? reason,
    count: calls.length,
    roles: (0, import_models_catalog_shared.unique)(calls.flatMap(({ role }) => role ?? [])).sort()
  })).sort((a, b) => b.count - a.count || (0, import_models_catalog_shared.compareText)(a.reason, b.reason));
}
function dispatchOf({ workers, denied, refused }, staged) {
  const nameOf = ({ role }) => role ?? NO_ROLE;
  const workersByRole = (0, import_models_catalog_shared.groupBy)(workers, nameOf);
  const refusals = (0, import_models_catalog_shared.groupBy)(refused, nameOf);
  const denials = (0, import_models_catalog_shared.groupBy)(
    denied.filter(({ tool }) => tool === void 0),
    nameOf
  );
  const declared = new Map(staged.roles.map((role) => [role.name, role]));
  const selectors = new Map(staged.resolutions.map((record) => [record.role, record.configured_model]));
  const others = [...workersByRole.keys(), ...refusals.keys(), ...denials.keys()].sort();
  const roles = (0, import_models_catalog_shared.unique)([...declared.keys(), ...others]).map((role) => {
    const own = workersByRole.get(role) ?? [];
    const ending = (...outcomes) => own.filter(({ outcome }) => outcomes.includes(outcome)).length;
    const total = (values) => values.some((value) => value !== void 0) ? (0, import_models_catalog_shared.sum)(values.map((value) => value ?? 0)) : null;
    return {
      role,
      declaredModel: declared.has(role) ? selectors.get(role.slice(0, 200)) ?? "inherit" : null,
      resolvedModel: declared.get(role)?.model ?? null,
      models: (0, import_models_catalog_shared.unique)(own.flatMap(({ models }) => models)).sort(),
      spawned: own.length,
      completed: ending("completed"),
      failed: ending("failed", "unfinished") + (refusals.get(role)?.length ?? 0),
      denied: denials.get(role)?.length ?? 0,
      tokens: total(own.map(({ tokens }) => tokens)),
      milliseconds: total(own.map(({ milliseconds }) => milliseconds))
    };
  });
  const roleById = new Map(workers.map((worker) => [worker.id, nameOf(worker)]));
  const spawns = workers.map((worker) => ({ from: roleById.get(worker.parent ?? "") ?? null, to: nameOf(worker) }));
  const edges = [...(0, import_models_catalog_shared.groupBy)(spawns, (spawn) => JSON.stringify(spawn)).values()].flatMap(([first, ...rest]) => first ? { ...first, count: rest.length + 1 } : []).sort((a, b) => b.count - a.count || (0, import_models_catalog_shared.compareText)(a.to, b.to));
  return { roles, edges, denials: denialsByReason(denied) };
}
var HEAD2 = /^\{"timestamp":"([^"]+)",(?:"ordinal":\d+,)?"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/;
function parseRecord(text) {
  const { timestamp, ordinal, type, payload } = (0, import_models_catalog_shared.asMapping)((0, import_models_catalog_shared.parseJson)(text));
  const at = Date.parse(String(timestamp));
  if (Number.isNaN(at) || typeof type !== "string") return void 0;
  return { at, ordinal: typeof ordinal === "number" ? ordinal : void 0, type, payload: (0, import_models_catalog_shared.asMapping)(payload) };
}
var firstOwnOrdinal = (meta) => Number(meta.subagent_history_start_ordinal ?? 0);
var KEPT_OF_A_MESSAGE = 2e3;
var ROLE_IN_SCRIPT = /agent_type["']?\s*:\s*(["'`])([^\n]{1,200}?)\1/g;
var JAVASCRIPT_ERROR = /^\w*Error\b/;
var SpawnCalls = class {
  failed = [];
  open = /* @__PURE__ */ new Map();
  /** Whether an output may be that of a spawn, and so is worth parsing. */
  get awaitOutput() {
    return this.open.size > 0;
  }
  add(item) {
    const { call_id: call, name } = item;
    if (item.type === "function_call" && name === "spawn_agent" && !String(item.namespace).startsWith("mcp__")) {
      const role = (0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.asMapping)((0, import_models_catalog_shared.parseJson)(String(item.arguments))).agent_type);
      this.open.set(call, { call: String(call), roles: role ? [role] : [] });
    } else if (item.type === "custom_tool_call" && name === "exec" && /__spawn_agent\s*\(/.test(String(item.input))) {
      this.open.set(call, { roles: [...String(item.input).matchAll(ROLE_IN_SCRIPT)].map(([, , role = ""]) => role) });
    } else if ("output" in item) {
      const spawn = this.open.get(call);
      this.open.delete(call);
      const message = spawn && failureIn(item.output, spawn.call === void 0);
      if (!spawn || message === void 0) return;
      this.failed.push({ ...spawn, message: withoutArguments(message), hookFailed: message.includes(HOOK_FAILED) });
    }
  }
};
function failureIn(output, inScript) {
  const text = (0, import_models_catalog_shared.asList)(output).map((part2) => typeof part2 === "string" ? part2 : (0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.asMapping)(part2).text) ?? "").join("\n");
  if (!inScript) return text.startsWith("{") ? void 0 : text;
  if (!text.startsWith("Script failed")) return void 0;
  const [error2 = ""] = (text.split("Script error:").at(-1) ?? "").trim().split("\n");
  return JAVASCRIPT_ERROR.test(error2) ? void 0 : error2;
}
var withoutArguments = (message) => clip(message, KEPT_OF_A_MESSAGE).replace(/"(?:[^"\\]|\\.?)*"?/gs, '"..."');
var NO_RESPONSE = "the turn ended before its model was heard from, as when another hook blocks the task";
var Thread = class {
  constructor({ at, payload: meta }, since) {
    this.since = since;
    const { subagent, internal } = (0, import_models_catalog_shared.asMapping)(meta.source);
    const spawn = (0, import_models_catalog_shared.asMapping)(subagent).thread_spawn;
    this.id = (0, import_models_catalog_shared.asText)(meta.id) ?? "";
    this.kind = spawn ? "worker" : subagent ?? internal ? "internal" : "main";
    this.parent = (0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.asMapping)(spawn).parent_thread_id) ?? (0, import_models_catalog_shared.asText)(meta.parent_thread_id);
    this.session = (0, import_models_catalog_shared.asText)(meta.session_id) ?? this.parent ?? this.id;
    this.role = (0, import_models_catalog_shared.asText)(meta.agent_role) ?? (0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.asMapping)(spawn).agent_role) ?? null;
    this.firstOwnOrdinal = firstOwnOrdinal(meta);
    this.forked = this.firstOwnOrdinal > 0 || Boolean(meta.forked_from_id);
    this.createdAt = at;
    this.directory = (0, import_models_catalog_shared.asText)(meta.cwd);
  }
  since;
  id;
  session;
  /** Codex's own helpers, such as review threads, are internal. */
  kind;
  parent;
  role;
  forked;
  createdAt;
  /** Every turn's model, also from before the staging: a worker may have inherited one of those. */
  models = [];
  // Since the staging:
  directory;
  turns = 0;
  completedTurns = 0;
  /** The completed turns that ended with a message. */
  answers = 0;
  tokens = 0;
  milliseconds = 0;
  error;
  spawnCalls = new SpawnCalls();
  firstOwnOrdinal;
  turnStartedAt;
  heardModel = false;
  /** Whether it has done anything since the staging. */
  get isActive() {
    return this.turns > 0 || this.kind === "worker" && this.createdAt >= this.since;
  }
  get hasBegun() {
    return this.turns > 0 || this.models.length > 0;
  }
  modelAt(time) {
    return this.models.findLast(({ at }) => at <= time)?.model;
  }
  add({ at, ordinal, type, payload }) {
    if (ordinal !== void 0 && ordinal < this.firstOwnOrdinal) return;
    const model = type === "turn_context" ? (0, import_models_catalog_shared.asText)(payload.model) : void 0;
    if (model) this.models.push({ at, model });
    if (at < this.since) return;
    if (type === "turn_context") this.directory = (0, import_models_catalog_shared.asText)(payload.cwd) ?? this.directory;
    if (type === "event_msg") this.addEvent(at, payload);
    if (type === "response_item") this.spawnCalls.add(payload);
    this.heardModel ||= type === "token_usage_record" || type === "response_item" && "call_id" in payload;
    if (type === "token_usage_record") {
      const usage = (0, import_models_catalog_shared.asMapping)(payload.usage);
      this.tokens += (Number(usage.input_tokens) || 0) + (Number(usage.output_tokens) || 0);
    }
  }
  addEvent(at, event) {
    if (event.type === "task_started") {
      this.turns++;
      this.turnStartedAt = at;
      this.heardModel = false;
    }
    if (event.type !== "task_complete" && event.type !== "turn_aborted") return;
    this.milliseconds += at - (this.turnStartedAt ?? at);
    this.turnStartedAt = void 0;
    if (event.error) this.error = clip((0, import_models_catalog_shared.asText)((0, import_models_catalog_shared.asMapping)(event.error).message) ?? "no message", KEPT_OF_A_MESSAGE);
    else if (event.type === "task_complete") this.completeTurn(typeof event.last_agent_message === "string");
  }
  completeTurn(hasAnswer) {
    if (hasAnswer) this.answers++;
    if (hasAnswer || this.heardModel) this.completedTurns++;
    else this.error = NO_RESPONSE;
  }
};
var NEEDED = /* @__PURE__ */ new Set([
  "session_meta",
  "turn_context",
  "token_usage_record",
  "task_started",
  "task_complete",
  "turn_aborted",
  "function_call",
  "custom_tool_call"
]);
function readRollouts(home, since) {
  const failures = [];
  const rollouts = ["sessions", "archived_sessions"].flatMap((folder) => (0, import_models_catalog_shared.attempt)(failures, () => filesBelow((0, import_node_path21.join)(home, folder), ".jsonl")) ?? []).flatMap((path) => (0, import_models_catalog_shared.attempt)(failures, () => readRollout(path, since)) ?? []);
  return [
    ...rollouts,
    ...failures.map((failure) => ({ problem: { ...failure, code: "evidence_unreadable" } }))
  ];
}
function creationTime(path) {
  const [, high, low] = /([0-9a-f]{8})-([0-9a-f]{4})-7[0-9a-f-]{21}\.jsonl$/.exec(path) ?? [];
  return high && low ? Number.parseInt(high + low, 16) : void 0;
}
var timeIn = (line) => Date.parse(/^\{"timestamp":"([^"]+)"/.exec(line)?.[1] ?? "");
function endedBefore(path, time) {
  return ((0, import_models_catalog_shared.unlessRefused)(() => timeIn(lastLine(path) ?? "")) ?? entryAt(path)?.mtimeMs ?? time) < time;
}
function readRollout(path, since) {
  const created = creationTime(path) ?? Number.NaN;
  if (created < since && endedBefore(path, since)) return void 0;
  let thread;
  let brokenLine;
  let cutLine;
  let isRecent = created >= since;
  const wants = (head) => {
    const [, , type, subtype = ""] = HEAD2.exec(head) ?? [];
    if (type === void 0 || NEEDED.has(type) || NEEDED.has(subtype)) return true;
    const isUnknown = subtype === "" && (type === "event_msg" || type === "response_item");
    return isUnknown || subtype.endsWith("_call_output") && Boolean(thread?.spawnCalls.awaitOutput);
  };
  eachLine(
    path,
    ({ text, number, terminated }) => {
      const record = parseRecord(text);
      isRecent ||= (record?.at ?? timeIn(text)) >= since;
      const isResumption = record?.payload.type === "task_started" && thread?.hasBegun;
      if (!isResumption) brokenLine ??= cutLine;
      cutLine = void 0;
      if (record && thread) thread.add(record);
      else if (record?.type === "session_meta") thread = new Thread(record, since);
      else if (terminated && isRecent) cutLine = number;
    },
    wants
  );
  brokenLine ??= cutLine;
  if (brokenLine === void 0) return { thread };
  const message = "This line of a rollout is not a record that can be read, so what the thread did is not known. Keep other steps from changing the Codex home.";
  return { thread, problem: (0, import_models_catalog_shared.error)("evidence_unreadable", message, { file: path, line: brokenLine }) };
}
function gatherEvidence(home, staged, since, diagnostics) {
  const written = staged.hook ? readJsonLines(home.ledger, "The hook's ledger", diagnostics) : [];
  const entries = written.filter(({ at }) => Number(at) >= since);
  const rollouts = readRollouts(home.path, since);
  const threads = rollouts.flatMap(({ thread }) => thread ?? []);
  const inDirectory = ({ kind, directory }) => kind === "main" && directory !== void 0 && realPath(directory) === staged.directory;
  const ourSessions = new Set(
    (staged.scope === "token" ? entries : threads.filter(inDirectory)).map(({ session }) => session)
  );
  const isOurs2 = (thread) => staged.scope === "home" || ourSessions.has(thread.session);
  for (const { thread, problem } of rollouts) if (problem && (!thread || isOurs2(thread))) diagnostics.push(problem);
  return { since, entries, threads: threads.filter(isOurs2) };
}
var nameOfRole = (role) => role === null ? "no role" : `the role ${quote(role)}`;
var witnesses = (workers) => `${count(workers.length, "worker")} (thread ${quoteAll(
  workers.map(({ id }) => id),
  1
)})`;
function* ruleFindings({ workers, sessions }, standard) {
  const { policy, roles, hasHook } = standard;
  const guardIt = hasHook ? "The hook should have denied this: see that Codex runs it." : "Turn the hook on to prevent this.";
  for (const [role, group] of (0, import_models_catalog_shared.groupBy)(workers, (worker) => worker.role)) {
    const declared = role === null ? void 0 : roles.get(role);
    const fresh = group.filter(({ isNew }) => isNew);
    if (!isSpawnable(policy, role)) {
      const models = quoteAll((0, import_models_catalog_shared.unique)(group.flatMap((worker) => worker.models))) || "an unknown model";
      const message = `${witnesses(group)} ran on ${models} under ${nameOfRole(role)}${role === null ? "" : ", which is neither declared nor allowed"}. ${guardIt} To accept a role, list it under "allow".`;
      yield (0, import_models_catalog_shared.error)("undeclared_role", message);
    }
    if (role !== null && declared) yield* modelFindings(role, declared, group, standard);
    const nested = fresh.filter(({ parent, session }) => parent !== void 0 && parent !== session);
    if (nested.length > 0 && !policy.nested) {
      const message = `${witnesses(nested)} under ${nameOfRole(role)} had another worker as parent. ${guardIt} To accept it, set "nested: true".`;
      yield (0, import_models_catalog_shared.error)("nested_spawn", message, declared?.place);
    }
    const forked = fresh.filter((worker) => worker.forked);
    if (forked.length > 0 && !policy.forkHistory) {
      const message = `${witnesses(forked)} under ${nameOfRole(role)} inherited the parent's history. ${guardIt} To accept it, set "fork-history: true".`;
      yield (0, import_models_catalog_shared.error)("history_forked", message, declared?.place);
    }
    yield* capFindings(fresh, rulesOf(policy, role)?.maxSpawns, `under ${nameOfRole(role)}`, guardIt);
  }
  const allFresh = workers.filter(({ isNew }) => isNew);
  yield* capFindings(
    allFresh,
    policy.maxSpawns,
    `of ${quoteAll((0, import_models_catalog_shared.unique)(allFresh.map(({ role }) => role ?? "")))}`,
    guardIt
  );
  const escapedThreads = sessions.filter(({ escapedHook }) => escapedHook).map(({ id }) => id);
  const escapedWorkers = workers.filter(({ missedByHook }) => missedByHook);
  if (hasHook && escapedThreads.length + escapedWorkers.length > 0) {
    const subjects = [
      escapedThreads.length > 0 && `the main thread ${quoteAll(escapedThreads, 3)}`,
      escapedWorkers.length > 0 && `${witnesses(escapedWorkers)} of ${quoteAll((0, import_models_catalog_shared.unique)(escapedWorkers.map(({ role }) => role ?? "no role")))}`
    ];
    const message = `The hook was installed, but its ledger has no full trace of ${subjects.filter(Boolean).join(" or of ")}, so the policy was not enforced. See that no later step replaces config.toml, which holds the trust entries, or moves our entries in hooks.json, that hooks are not turned off, and that Codex can run Node and write the ledger.`;
    yield (0, import_models_catalog_shared.error)("hook_not_run", message);
  }
}
function* capFindings(workers, cap, which, guardIt) {
  for (const [session, group] of (0, import_models_catalog_shared.groupBy)(workers, (worker) => worker.session)) {
    if (cap === void 0 || group.length <= cap) continue;
    const message = `The main thread ${quote(session)} had ${count(group.length, "worker")} ${which}, past max-spawns of ${cap}. ${guardIt} To accept it, raise max-spawns.`;
    yield (0, import_models_catalog_shared.error)("cap_exceeded", message);
  }
}
function* modelFindings(role, { model, place }, workers, standard) {
  const expectedOf = (worker) => model === null ? worker.parentModels : [model];
  const straysOf = (worker) => expectedOf(worker).length === 0 ? [] : worker.models.filter((each2) => !expectedOf(worker).includes(each2));
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length > 0) {
    const expected = `${model === null ? "the parent's " : ""}${quoteAll((0, import_models_catalog_shared.unique)(strayed.flatMap(expectedOf)))}`;
    const message = `${witnesses(strayed)} of ${quote(role)} ran on ${quoteAll((0, import_models_catalog_shared.unique)(strayed.flatMap(straysOf)))}, not on ${expected}. The usual causes are resume_agent and a model argument, which the hook denies${standard.hasHook ? "" : " when it is on"}, another definition of the role, and default_subagent_model in Codex's configuration. Remove the cause.`;
    yield (0, import_models_catalog_shared.error)("wrong_model", message, place);
  }
  const { served } = standard;
  const wasServed = (id) => served?.some((each2) => each2 === id || each2.replace(/-\d{4}-?\d\d-?\d\d$/, "") === id);
  const completedOn = (0, import_models_catalog_shared.unique)(
    workers.flatMap((worker) => worker.outcome === "completed" ? model ?? worker.models : [])
  );
  const unserved = served ? completedOn.filter((id) => !wasServed(id.toLowerCase())) : [];
  if (served && unserved.length > 0) {
    const message = `${quote(role)} completed, but AWF's token log shows that ${quoteAll(unserved)} was never served. It has ${quoteAll(served) || "no model"}. The proxy replaces a dead model in silence: choose a live one.`;
    yield (0, import_models_catalog_shared.error)("model_not_served", message, place);
  }
}
var MOST_UNUSED_WARNINGS = 10;
function* outcomeFindings(activity, { policy, roles }, redact) {
  const workers = (0, import_models_catalog_shared.groupBy)(activity.workers, ({ role }) => role);
  const refusals = (0, import_models_catalog_shared.groupBy)(activity.refused, ({ role }) => role);
  const completedOf = (role) => workers.get(role)?.filter(({ outcome }) => outcome === "completed") ?? [];
  for (const role of policy.require) {
    const place = roles.get(role)?.place;
    const sessions = new Set(completedOf(role).map(({ session }) => session));
    const lacking = activity.sessions.filter(({ id }) => !sessions.has(id));
    const finished = lacking.filter((session) => session.finished).map(({ id }) => id);
    if (sessions.size === 0) {
      const spawned = workers.get(role);
      const evidence = spawned ? `${witnesses(spawned)} started, and none finished` : "no worker of it was spawned";
      const message = `The required role ${quote(role)} never completed: ${evidence}. Have the prompt delegate to it and wait for its answer, or stop requiring it.`;
      yield (0, import_models_catalog_shared.error)("required_role_missing", message, place);
    } else if (finished.length > 0) {
      const message = `The required role ${quote(role)} never completed in ${finished.length} of ${activity.sessions.length} Codex runs (thread ${quoteAll(finished, 1)}). If a run does not need it, stage again before that run, without requiring it.`;
      yield (0, import_models_catalog_shared.error)("required_role_missing", message, place);
    } else if (lacking.length > 0) {
      const message = `The required role ${quote(role)} completed in ${sessions.size} of ${activity.sessions.length} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield (0, import_models_catalog_shared.warning)("required_role_skipped", message, place);
    }
  }
  for (const role of (0, import_models_catalog_shared.unique)([...workers.keys(), ...refusals.keys()])) {
    if (role === null) continue;
    const troubles = troublesOf(workers.get(role) ?? [], refusals.get(role) ?? [], redact);
    const place = roles.get(role)?.place;
    const completed = completedOf(role).length;
    if (troubles.text === "") continue;
    if (completed > 0) {
      yield (0, import_models_catalog_shared.warning)(
        "worker_failed",
        `${count(completed, "worker")} of ${quote(role)} completed, but ${troubles.text}. Check whether that work is missing.`,
        place
      );
    } else if (troubles.isFailure) {
      yield (0, import_models_catalog_shared.error)(
        "role_failed",
        `No worker of ${quote(role)} completed: ${troubles.text}. Check that the provider serves its model and effort to this key.`,
        place
      );
    } else {
      yield (0, import_models_catalog_shared.warning)(
        "role_abandoned",
        `No worker of ${quote(role)} completed: ${troubles.text}. Have the prompt wait for its answer, and add the role to require.`,
        place
      );
    }
  }
  yield* denialFindings(activity);
  const unused = [...roles.keys()].filter(
    (role) => !workers.has(role) && !refusals.has(role) && !policy.require.includes(role)
  );
  for (const group of unused.length > MOST_UNUSED_WARNINGS ? [unused] : unused.map((role) => [role])) {
    const place = group.length === 1 ? roles.get(group[0] ?? "")?.place : void 0;
    yield (0, import_models_catalog_shared.warning)(
      "role_unused",
      `No worker of ${quoteAll(group)} was spawned. If a role must run, add it to require.`,
      place
    );
  }
}
function troublesOf(workers, refused, redact) {
  const quoting = (messages) => {
    const first = messages.find(Boolean);
    return first ? ` with ${quote(redact(first), 500)}` : "";
  };
  const failed2 = workers.filter((worker) => worker.error !== void 0);
  const unfinished = workers.filter(({ outcome }) => outcome === "unfinished");
  const abandoned = workers.filter(({ outcome }) => outcome === "abandoned");
  const failures = [
    failed2.length > 0 && `${witnesses(failed2)} failed${quoting(failed2.map((worker) => worker.error))}`,
    refused.length > 0 && `Codex refused ${count(refused.length, "spawn")}${quoting(refused.map(({ message }) => message))}`,
    unfinished.length > 0 && `${witnesses(unfinished)} never finished, and no rollout says why (as with --ephemeral)`
  ].filter(Boolean);
  const others = abandoned.length > 0 ? [`Codex ended without waiting for ${witnesses(abandoned)}`] : [];
  return { text: [...failures, ...others].join("; "), isFailure: failures.length > 0 };
}
function* denialFindings({ denied, workers, refused }) {
  const reasons = (calls) => denialsByReason(calls).map(
    ({ reason, count: times, roles }) => `${times} for ${reason}${roles.length > 0 ? ` (${quoteAll(roles, 5)})` : ""}`
  ).join("; ");
  const spawns = denied.filter(({ tool }) => tool === void 0);
  const tools = denied.filter(({ tool }) => tool !== void 0);
  const fix = "Tell the main agent in the prompt how to call the roles, or loosen the policy.";
  if (spawns.length > 0 && workers.length + refused.length === 0) {
    yield (0, import_models_catalog_shared.error)("all_spawns_denied", `Every spawn was denied, so no worker ran: ${reasons(spawns)}. ${fix}`);
  } else if (spawns.length > 0) {
    yield (0, import_models_catalog_shared.warning)("spawns_denied", `Some spawns were denied: ${reasons(spawns)}. ${fix}`);
  }
  if (tools.length > 0) {
    const names = quoteAll((0, import_models_catalog_shared.unique)(tools.map(({ tool }) => tool ?? "")));
    yield (0, import_models_catalog_shared.warning)(
      "tools_denied",
      `Calls to ${names} were denied: ${reasons(tools)}. If they are needed, loosen the policy.`
    );
  }
}
function judge(subject) {
  const { home, manifest, staged } = subject;
  const findings = tampering(subject);
  const policy = { ...staged.policy, require: (0, import_models_catalog_shared.unique)([...staged.policy.require, ...subject.require]) };
  const activity = activityOf(gatherEvidence(home, staged, manifest.since, findings), policy);
  const served = (0, import_models_catalog_shared.take)(findings, subject.served);
  const fingerprint = sha256(JSON.stringify([activity, served, findings]));
  const codexRan = activity.sessions.length > 0;
  if (codexRan) {
    const roles = new Map(
      staged.roles.map(({ name, model, source, line }) => [name, { model, place: { file: source, line } }])
    );
    const standard = { policy, roles, hasHook: staged.hook !== void 0, served };
    (0, import_models_catalog_shared.append)(findings, ruleFindings(activity, standard));
    (0, import_models_catalog_shared.append)(findings, outcomeFindings(activity, standard, subject.redact));
  } else {
    findings.push(
      noTrace(home, staged, policy.require.length === 0 && !served?.length ? subject.mayBeSkippedBy : void 0)
    );
  }
  return { codexRan, findings, dispatch: dispatchOf(activity, staged), fingerprint };
}
function tampering({ home, manifest, staged, hookFolder }) {
  const findings = changesSinceStaging(home, staged, hookFolder);
  if (JSON.stringify((0, import_models_catalog_shared.unlessRefused)(() => readManifest(home))) !== JSON.stringify(manifest)) {
    findings.push(changed("The manifest", home.manifest));
  }
  return [...findings, ...shadowedSinceStaging(home, manifest, staged)];
}
function noTrace(home, { scope, hook }, mayBeSkippedBy) {
  const fact = `There is no trace of Codex in ${quote(home.path, 1e3)} since the staging.`;
  if (mayBeSkippedBy)
    return (0, import_models_catalog_shared.warning)(
      "codex_skipped",
      `${fact} ${mayBeSkippedBy} may rightly skip it. To make that a failure, set require.`
    );
  const causes = [
    "Codex used another home (check CODEX_HOME)",
    "it ran as another user",
    "its step was skipped, or it was given no prompt",
    !hook && "it ran with --ephemeral, which leaves no evidence without the hook",
    scope === "token" && "the hook did not run, or ran in a shared daemon (start Codex with --no-daemon)",
    scope === "directory" && "it ran in another directory than working-directory"
  ];
  return (0, import_models_catalog_shared.error)("no_codex_trace", `${fact} The usual causes: ${causes.filter(Boolean).join("; ")}.`);
}
var atLevel = (findings, level) => level === "fail" ? findings : findings.map(import_models_catalog_shared.asWarning);
function verdictOn({ job, ghAw, redact }, home, manifest, { level = manifest?.staged?.verify, require: require2 = [] } = {}) {
  const staged = manifest?.state === "staged" ? manifest.staged : void 0;
  if (!manifest || !staged || !level || level === "off") return void 0;
  const { findings, dispatch, codexRan, fingerprint } = judge({
    home,
    manifest,
    staged,
    require: require2,
    redact,
    hookFolder: manifest.inGhAw && ghAw?.hook || home.own,
    mayBeSkippedBy: manifest.inGhAw ? "gh-aw" : void 0,
    served: (0, import_models_catalog_shared.collect)((sink) => manifest.inGhAw ? ghAw && servedModels(ghAw, manifest.since, sink) : void 0)
  });
  const completed = (0, import_models_catalog_shared.sum)(dispatch.roles.map((role) => role.completed));
  const spawned = (0, import_models_catalog_shared.sum)(dispatch.roles.map((role) => role.spawned));
  const tally = codexRan ? `${completed} of ${count(spawned, "worker")} completed` : "Codex did not run";
  const record = job?.recordOf(home);
  return {
    outcome: {
      done: findings.some(import_models_catalog_shared.isError) ? `only because verify is ${level}` : tally,
      roles: staged.roles,
      resolutions: staged.resolutions,
      diagnostics: atLevel(findings, level),
      home: home.given,
      dispatch
    },
    codexRan,
    isNew: record?.verified !== fingerprint,
    markReported: () => record && job?.save(home, { ...record, verified: fingerprint })
  };
}
var trustedManifest = ({ job }, home) => job?.recordOf(home)?.manifest ?? readManifest(home);
function verify(context, diagnostics) {
  const { verify: level, require: require2 } = context.options;
  if (level === "off") return outcomeOf("verify is off, so nothing was judged", diagnostics);
  const home = stagedHome(context);
  const manifest = trustedManifest(context, home);
  const verdict = verdictOn(context, home, manifest, { level, require: require2 });
  if (!verdict) {
    const state = manifest ? "The last staging failed or was interrupted" : "Nothing is staged";
    const message = `${state} in ${quote(home.path, 1e3)}, so there is nothing to verify. Run stage before Codex, with the same codex-home.`;
    return outcomeOf("only because verify is warn", [
      ...diagnostics,
      ...atLevel([(0, import_models_catalog_shared.error)("nothing_staged", message)], level)
    ]);
  }
  const policy = manifest?.staged?.policy;
  if (policy)
    (0, import_models_catalog_shared.append)(
      diagnostics,
      require2.flatMap((role) => requirementProblems(role, policy))
    );
  verdict.markReported();
  return { ...verdict.outcome, diagnostics: [...diagnostics, ...verdict.outcome.diagnostics] };
}
var NOTHING_STAGED = "nothing was staged, so there was nothing to remove";
async function clean(context, diagnostics, home = stagedHome(context)) {
  const { job } = context;
  const record = job?.recordOf(home);
  if (![home.own, home.hooks].some(entryAt) && !record?.manifest) return outcomeOf(NOTHING_STAGED, diagnostics);
  const withoutManifest = entryAt(hookFiles(home.own).script) ? "removed what was left of a staging" : NOTHING_STAGED;
  const lock = await lockHome(home, false);
  try {
    const manifest = trustedManifest(context, home);
    if (job && manifest && isHeldByAnotherJob(manifest, job)) throw inUse(home, "another job that is still running");
    const owed = record?.step && record.step !== context.environment.step ? verdictOn(context, home, record.manifest) : void 0;
    const unreported = owed?.isNew ? owed.outcome : record?.unreported;
    cleanLocked(context, { home, manifest, lock }, diagnostics, unreported);
    return { ...outcomeOf(manifest ? "removed the staging" : withoutManifest, diagnostics), home: home.given };
  } finally {
    lock.release();
  }
}
function cleanLocked({ job, ghAw }, { home, manifest, lock }, diagnostics, unreported) {
  const reported = diagnostics.length;
  uninstall(home, manifest, ghAw, diagnostics);
  const record = job?.recordOf(home);
  if (record && diagnostics.length === reported) job?.save(home, { ...record, manifest: void 0, unreported });
  lock.release();
  if (manifest?.created.includes(".")) removeIfEmpty(home.path);
}
var CATALOG_TIMEOUT_SECONDS = 15;
var split2 = (text, separator) => (text ?? "").split(separator).flatMap((part2) => (0, import_models_catalog_shared.asText)(part2) ?? []);
var LINES = /[\r\n]/;
function readOptions(request, environment, diagnostics) {
  const misuse = (message) => void diagnostics.push((0, import_models_catalog_shared.error)("usage", message));
  const text = (name) => (0, import_models_catalog_shared.asText)(request.inputs[name]);
  const oneOf = (name, value, choices) => {
    const choice = choices.find((each2) => each2 === value?.toLowerCase());
    if (value === void 0 || choice) return choice;
    return misuse(
      `${name} must be one of ${choices.join(", ")}, not ${quote(value)}.${didYouMean(value, [...choices])}`
    );
  };
  const path = (name) => {
    const given = text(name);
    return given && /^~(\/|$)/.test(given) ? (0, import_node_path22.join)(environment.userHome, given.slice(1)) : given;
  };
  const mode = oneOf("mode", request.mode, Object.keys(MODES).filter(isMode)) ?? "stage";
  for (const name of INPUT_NAMES) {
    if (text(name) === void 0 || inputOf(name).modes.includes(mode)) continue;
    diagnostics.push((0, import_models_catalog_shared.warning)("input_ignored", `${name} has no effect on ${mode}. Give it to stage.`));
  }
  if (request.command && mode !== "stage") misuse(`Only stage runs a command, not ${mode}.`);
  if (request.command?.length === 0) misuse("The command is empty.");
  const directory = (0, import_node_path22.resolve)(request.directory, path("working-directory") ?? ".");
  if (!isFolder(directory)) misuse(`working-directory ${quote(directory, 1e3)} is not a folder.`);
  const project = new Project(directory, environment.variables.GITHUB_WORKSPACE);
  const workflows = split2(text("workflow"), LINES);
  if (mode === "stage" && workflows.length > 1) misuse("stage takes one workflow. check takes many.");
  const home = path("codex-home");
  return {
    mode,
    project,
    workflows,
    agents: split2(text("agents"), LINES),
    catalog: catalogAccess(request, path("catalog"), environment, misuse),
    provider: providerNamed(oneOf("provider", text("provider"), ["openai", "github", "copilot"])),
    model: text("model"),
    aliases: request.inputs.aliases ?? "",
    require: split2(text("require"), /[,\r\n]/),
    policyFile: path("policy-file"),
    hook: oneOf("hook", text("hook"), ["true", "false"]) !== "false",
    verify: oneOf("verify", text("verify"), ["fail", "warn", "off"]) ?? "fail",
    command: request.command,
    home: home && project.resolve(home)
  };
}
function isFolder(path) {
  try {
    return (0, import_node_fs9.statSync)(realPath(path)).isDirectory();
  } catch {
    return false;
  }
}
function catalogAccess({ inputs, apiKey, providerKeys }, location, { variables }, misuse) {
  if (location && isUrl(location) && !URL.canParse(location)) misuse("catalog is not a valid URL.");
  const headers = split2(inputs["catalog-headers"], LINES).flatMap((line, index) => {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*(.*)$/.exec(line) ?? [];
    if (name === void 0) misuse(`Line ${index + 1} of catalog-headers is not "Name: value".`);
    return name === void 0 ? [] : [[name.toLowerCase(), value]];
  });
  const timeoutSeconds = Number(variables.CODEX_ROLES_CATALOG_TIMEOUT || CATALOG_TIMEOUT_SECONDS);
  if (!(timeoutSeconds > 0 && timeoutSeconds <= 3600)) {
    misuse("CODEX_ROLES_CATALOG_TIMEOUT must be a number of seconds, above 0 and at most 3600.");
  }
  return { location, apiKey, providerKeys, headers: Object.fromEntries(headers), timeoutSeconds };
}
var NOT_INTERACTIVE = ["exec", "e", "review", "--no-daemon", "--help", "-h", "--version", "-V"];
function daemonWarning([program = "", ...args]) {
  if ((0, import_node_path23.basename)(program) !== "codex" || args.some((argument) => NOT_INTERACTIVE.includes(argument))) return [];
  const message = "An interactive Codex may run in its shared daemon, where the hook does not act and verify finds no trace. Add --no-daemon to the command.";
  return [(0, import_models_catalog_shared.warning)("daemon_may_bypass_hook", message)];
}
var PRIVATE = 384;
function install(installation, diagnostics) {
  const { home, host, earlier, manifest } = installation;
  const journal = journalOf(earlier, manifest);
  const drafts = new Drafts(home.scratch);
  const problems = [];
  (0, import_models_catalog_shared.attempt)(problems, () => draft(installation, journal, drafts));
  const isDrafted = problems.length === 0;
  if (isDrafted) (0, import_models_catalog_shared.attempt)(problems, () => drafts.commit());
  if (problems.some(import_models_catalog_shared.isError)) {
    (0, import_models_catalog_shared.attempt)(problems, () => drafts.discard());
    if (isDrafted) uninstall(home, journal, host, problems);
    else if (manifest.created.includes("agents")) removeIfEmpty(home.agents);
  }
  diagnostics.push(...problems);
}
function journalOf(earlier, { staged: _, ...manifest }) {
  const trust = manifest.edits.trust ?? earlier?.edits.trust;
  const entries = [...earlier?.edits.trust?.entries ?? [], ...manifest.edits.trust?.entries ?? []];
  return {
    ...manifest,
    state: "staging",
    files: (0, import_models_catalog_shared.unique)([...earlier?.files ?? [], ...manifest.files]),
    edits: { ...earlier?.edits, ...manifest.edits, trust: trust && { ...trust, entries } }
  };
}
function draft(installation, journal, drafts) {
  const { home, host, manifest, plan, records } = installation;
  drafts.own(home.manifest, (0, import_models_catalog_shared.prettyJson)(journal), PRIVATE);
  drafts.own(home.records, (0, import_models_catalog_shared.prettyJson)(records));
  for (const { path, content } of plan.hookFiles) {
    if (isWithin(home.own, path)) drafts.own(path, content);
    else drafts.shared(path, content);
  }
  for (const { path, content } of plan.userFiles)
    drafts.shared(path, content, path === home.config ? PRIVATE : void 0);
  if (!plan.hook) {
    for (const path of [...Object.values(hookFiles(host?.hook ?? home.own)), home.ledger]) drafts.remove(path);
  }
  const kept = new Set(manifest.files);
  for (const file of journal.files) if (!kept.has(file)) drafts.remove((0, import_node_path25.join)(home.path, file));
  const isRestaging = Boolean(installation.earlier?.files.length);
  for (const file of plan.roleFiles) if (!(isRestaging && isInPlace(file))) drafts.own(file.path, file.content);
  installation.addOthers(drafts);
  drafts.own(home.manifest, (0, import_models_catalog_shared.prettyJson)(manifest), PRIVATE);
}
function isInPlace({ path, content }) {
  return Boolean(entryAt(path)?.isFile() && (0, import_models_catalog_shared.unlessRefused)(() => readBytes(path))?.equals(Buffer.from(content)));
}
function mergedRecords(ghAw, records) {
  const existing = (0, import_models_catalog_shared.parseJson)((0, import_models_catalog_shared.unlessRefused)(() => readText(ghAw.records)) ?? "");
  const roles = new Set(records.map((record) => record.role));
  const isReplaced = (record) => (0, import_models_catalog_shared.asMapping)(record).engine === "codex" && roles.has((0, import_models_catalog_shared.asMapping)(record).role);
  return (0, import_models_catalog_shared.prettyJson)([...(Array.isArray(existing) ? existing : []).filter((record) => !isReplaced(record)), ...records]);
}
var BYPASS_FLAG = "--dangerously-bypass-hook-trust";
function missingTrust(needed, workflow, config, ghAw) {
  const words = (0, import_models_catalog_shared.asList)(workflow.engineSettings?.value.args).flatMap((argument) => String(argument).split(/\s+/));
  if (words.includes(BYPASS_FLAG) || needed.every((entry) => isTrusted(config.values, entry))) return [];
  const isStale = Object.keys(trustStates(config.values)).length > 0;
  const [cause, lines] = ghAw.hasRandomRoot ? ["This gh-aw gives each job a folder of its own, so no trust entry can last", ["args:", `  - ${BYPASS_FLAG}`]] : [
    isStale ? "The trust entries in engine.config do not match the hook" : "The workflow does not trust the hook",
    ["config: |", ...needed.flatMap(trustLines).map((line) => `  ${line}`)]
  ];
  const paste = ["engine:", ...["id: codex", ...lines].map((line) => `  ${line}`)].join("\n");
  const message = `${cause}, and Codex would skip the hook in silence. Merge these lines into the workflow's frontmatter and recompile it:
${paste}`;
  return [(0, import_models_catalog_shared.error)("hook_not_trusted", message, config.place)];
}
function reviewEarlier(context, home, earlier) {
  const record = context.job?.recordOf(home);
  const verdict = verdictOn(context, home, record?.manifest ?? earlier);
  const found = record?.unreported ?? (verdict?.isNew ? verdict.outcome : void 0);
  const codexNeverRan = found?.diagnostics.some(({ code }) => code === "no_codex_trace" || code === "codex_skipped");
  const findings = (found && !codexNeverRan ? found.diagnostics : []).map((finding) => ({
    ...finding,
    message: `From the run after the earlier staging: ${finding.message}`
  }));
  return {
    // With verify off nobody has looked, so Codex may have run.
    codexRan: verdict?.codexRan ?? true,
    findings: context.job ? findings : findings.filter(import_models_catalog_shared.isError).map(import_models_catalog_shared.asWarning)
  };
}
function* droppedUnused(earlier, next) {
  const declared = new Set(next.declared);
  const roles = earlier.declared.filter((role) => !declared.has(role));
  const required = earlier.require.filter((role) => !next.require.includes(role));
  const losses = [
    roles.length > 0 && `${quoteAll(roles)} can no longer be spawned`,
    required.length > 0 && `${quoteAll(required)} ${required.length === 1 ? "is" : "are"} no longer required`
  ].filter(Boolean);
  if (losses.length === 0) return;
  const message = `This staging replaces an earlier one that Codex has not used, so ${losses.join(", and ")}. Give one step all the agents and requirements, or give each step its own codex-home.`;
  yield (0, import_models_catalog_shared.warning)("staging_replaced", message);
}
async function writeHome(context, material, diagnostics) {
  let lock;
  let tenancy;
  try {
    lock = await lockHome(material.team.home, context.options.command !== void 0);
    tenancy = writeLocked(context, material, lock, diagnostics);
  } catch (thrown) {
    if (!(thrown instanceof import_models_catalog_shared.Refusal)) throw thrown;
    diagnostics.push(thrown.diagnostic);
  } finally {
    if (!tenancy) lock?.release();
  }
  return tenancy;
}
function writeLocked(context, material, lock, diagnostics) {
  const { ghAw, job } = context;
  const { team, records, resolutionFailed, isPrivate } = material;
  const { home } = team;
  const stored = readManifest(home);
  const earlier = stored && { ...stored, files: ownRoleFiles(home, stored) };
  if (earlier && isHeldByAnotherJob(earlier, job)) throw inUse(home, "another job that is still running");
  const isOfThisJob = earlier?.job?.id === job?.id;
  const token = isPrivate && context.options.hook && !ghAw ? (0, import_node_crypto2.randomUUID)() : void 0;
  const plan = planFor(context, material, earlier, token, diagnostics);
  if (ghAw && records.length > 0) (0, import_models_catalog_shared.attempt)(diagnostics, () => replaceShared(ghAw.records, mergedRecords(ghAw, records)));
  if (diagnostics.some(import_models_catalog_shared.isError) && !resolutionFailed) return void 0;
  const review = reviewEarlier(context, home, isOfThisJob ? stored : void 0);
  (0, import_models_catalog_shared.append)(diagnostics, review.findings);
  if (!isOfThisJob) removeTree(home.markdown);
  const blank = {
    version: 1,
    state: "failed",
    since: Date.now(),
    inGhAw: ghAw !== void 0,
    job: job && { id: job.id, record: job.recordPath(home) },
    files: [],
    created: lock.createdHome || earlier?.created.includes(".") ? ["."] : [],
    edits: {}
  };
  if (diagnostics.some(import_models_catalog_shared.isError)) {
    withdraw(context, home, earlier, blank, records, diagnostics);
    return void 0;
  }
  const manifest = stagedManifest(context, material, plan, blank, earlier);
  if (job && isOfThisJob && earlier?.staged && !review.codexRan) {
    (0, import_models_catalog_shared.append)(diagnostics, droppedUnused(earlier.staged.policy, material.policy));
  }
  const isRepeat = earlier && !review.codexRan && (0, import_models_catalog_shared.prettyJson)({ ...manifest, since: earlier.since }) === (0, import_models_catalog_shared.prettyJson)(earlier);
  if (isRepeat) manifest.since = earlier.since;
  const addOthers = (drafts) => {
    if (ghAw) moveMarkdown(ghAw, home, drafts);
    draftJobRecord(context, home, manifest, drafts);
  };
  install({ home, host: ghAw, earlier, manifest, plan, records, addOthers }, diagnostics);
  return diagnostics.some(import_models_catalog_shared.isError) ? void 0 : { home, manifest, lock, token };
}
function planFor(context, { team, roles, policy }, earlier, token, diagnostics) {
  const { options, ghAw } = context;
  const { home, workflow, workflowFile = "" } = team;
  const given = ghAw && workflow && (0, import_models_catalog_shared.attempt)(diagnostics, () => engineConfig(workflow, workflowFile));
  const hostConfig = ghAw && (given ?? { values: {}, place: { file: workflowFile } });
  const hook = options.hook ? hookSetup(context, home, token) : void 0;
  const plan = planStaging({ home, project: options.project, earlier, roles, policy, hook, hostConfig }, diagnostics);
  if (ghAw && workflow && given) (0, import_models_catalog_shared.append)(diagnostics, missingTrust(plan.trust, workflow, given, ghAw));
  return plan;
}
function hookSetup({ environment, ghAw }, home, token) {
  const source = (0, import_node_path24.join)(environment.distFolder, "hook.cjs");
  if (ghAw) return { folder: ghAw.hook, source, launch: GH_AW_LAUNCH, homeSpellings: [home.path] };
  const literal = defaultHome(environment);
  return {
    folder: home.own,
    source,
    launch: { node: shellWord(process.execPath), script: shellWord((0, import_node_path24.join)(home.own, "hook.cjs")), token },
    homeSpellings: (0, import_models_catalog_shared.unique)([home.path, realPath(literal) === home.path ? literal : home.path])
  };
}
function stagedManifest({ options }, material, plan, blank, earlier) {
  const createsAgents = earlier?.created.includes("agents") || !entryAt(material.team.home.agents);
  const privateScope = plan.hook ? "token" : "directory";
  return {
    ...blank,
    state: "staged",
    files: plan.roles.map(({ file }) => file),
    created: createsAgents ? [...blank.created, "agents"] : blank.created,
    edits: plan.edits,
    staged: {
      roles: plan.roles,
      resolutions: material.records,
      policy: material.policy,
      scope: material.isPrivate ? privateScope : "home",
      directory: options.project.directory,
      verify: options.verify,
      hook: plan.hook
    }
  };
}
function draftJobRecord({ job, environment }, home, manifest, drafts) {
  if (!job) return;
  const record = { job: job.id, home: home.given, step: environment.step, manifest };
  drafts.shared(job.recordPath(home), JSON.stringify(record), 384);
}
function withdraw(context, home, earlier, failed2, records, diagnostics) {
  const reported = diagnostics.length;
  if (earlier) uninstall(home, earlier, context.ghAw, diagnostics);
  if (diagnostics.length > reported) return;
  const drafts = new Drafts(home.scratch);
  try {
    drafts.own(home.manifest, (0, import_models_catalog_shared.prettyJson)(failed2));
    drafts.own(home.records, (0, import_models_catalog_shared.prettyJson)(records));
    draftJobRecord(context, home, failed2, drafts);
    drafts.commit();
  } finally {
    drafts.discard();
  }
}
async function stage(context, isPrivate, diagnostics) {
  const { options } = context;
  const team = readTeam(context, diagnostics);
  const names = team.agents.map(({ name }) => name);
  const policy = policyFor(context, team.agents, diagnostics);
  const inputAliases = (0, import_models_catalog_shared.take)(diagnostics, readAliasesInput(options.aliases));
  if (names.length === 0) {
    return { outcome: outcomeOf("no agents are declared, so there was nothing to do", diagnostics) };
  }
  (0, import_models_catalog_shared.append)(diagnostics, unenforceable(options.hook));
  if (isPrivate && options.hook) (0, import_models_catalog_shared.append)(diagnostics, daemonWarning(options.command ?? []));
  const reported = diagnostics.length;
  const [resolved] = await resolveTeams(context, [team], { provider: team.provider, inputAliases }, diagnostics);
  const resolutionFailed = diagnostics.slice(reported).some(import_models_catalog_shared.isError);
  const roles = resolved?.roles ?? [];
  const records = resolved?.resolutions.flatMap(({ record }) => record ?? []) ?? [];
  const tenancy = await writeHome(context, { team, roles, records, policy, resolutionFailed, isPrivate }, diagnostics);
  const outcome = {
    done: `staged ${count(roles.length, "role")}`,
    roles: tenancy ? roles.map(reportRole) : [],
    resolutions: records,
    diagnostics,
    home: team.home.given
  };
  return { outcome, tenancy };
}
function* unenforceable(hasHook) {
  if (hasHook && process.platform === "win32") {
    const message = "The hook needs /bin/sh, so it cannot guard Codex on Windows. Use Linux or macOS, or set hook to false.";
    yield (0, import_models_catalog_shared.error)("unsupported_platform", message);
  }
}
var NOT_STARTED = 127;
var childStatus = (status, signal) => status ?? 128 + (signal ? import_node_os.constants.signals[signal] : 0);
async function run(request, environment, entry) {
  return guarded(request, environment, async (context, diagnostics) => {
    const { mode } = context.options;
    const inDetection = isDetectionPhase(environment.variables);
    const idle = outcomeOf("this is gh-aw's threat detection, so there was nothing to do", diagnostics);
    if (mode === "stage") {
      const isPrivate = entry.lendsHome && request.command !== void 0 && !context.ghAw;
      return withCommand(
        context,
        inDetection ? { outcome: idle } : await stage(context, isPrivate, diagnostics),
        entry
      );
    }
    if (inDetection) return idle;
    if (mode === "check") return check(context, diagnostics);
    return mode === "verify" ? verify(context, diagnostics) : clean(context, diagnostics);
  });
}
async function runPost(request, environment, homePath) {
  const outcome = await guarded(request, environment, async (context, diagnostics) => {
    const home = new Home(homePath);
    const record = context.job?.recordOf(home);
    if (!record) {
      const message = "The job's record of the staging is gone, so the run cannot be judged. Keep later steps from emptying RUNNER_TEMP.";
      diagnostics.push((0, import_models_catalog_shared.error)("evidence_unreadable", message));
    } else if (record.step !== environment.step) return outcomeOf("a later step has taken the home over");
    const verdict = verdictOn(context, home, record?.manifest);
    const judged = record?.unreported ?? (verdict?.isNew ? verdict.outcome : outcomeOf("cleaned"));
    await clean(context, diagnostics, home).catch((thrown) => diagnostics.push(diagnosticOf(thrown)));
    return { ...judged, diagnostics: [...judged.diagnostics, ...diagnostics] };
  });
  return outcome.dispatch || outcome.diagnostics.length > 0 ? outcome : void 0;
}
var diagnosticOf = (thrown) => thrown instanceof import_models_catalog_shared.Refusal ? thrown.diagnostic : (0, import_models_catalog_shared.error)(
  "internal_error",
  `codex-roles failed unexpectedly: ${quote((0, import_models_catalog_shared.messageOf)(thrown), 1e3)}. Please report this.`
);
async function guarded(request, environment, work) {
  const diagnostics = [];
  let context;
  let outcome = outcomeOf("", diagnostics);
  try {
    context = contextOf(readOptions(request, environment, diagnostics), environment);
    if (!diagnostics.some(import_models_catalog_shared.isError)) outcome = await work(context, diagnostics);
  } catch (thrown) {
    diagnostics.push(diagnosticOf(thrown));
  }
  return { ...outcome, diagnostics: presentable(outcome.diagnostics, context) };
}
function presentable(diagnostics, context) {
  const distinct = new Map(diagnostics.map((each2) => [`${each2.code} ${each2.file} ${each2.line} ${each2.message}`, each2]));
  return [...distinct.values()].map((each2) => ({ ...each2, message: context?.redact(each2.message) ?? each2.message }));
}
async function withCommand(context, { outcome: staged, tenancy }, entry) {
  const { command: command2, project } = context.options;
  const { diagnostics } = staged;
  try {
    entry.afterStaging({ ...staged, diagnostics: presentable(diagnostics, context) }, tenancy !== void 0);
    if (!command2 || !passed(staged)) return staged;
    const variables = {};
    if (tenancy) variables.CODEX_HOME = tenancy.home.given;
    if (tenancy?.token) variables[TOKEN_VARIABLE] = tenancy.token;
    const program = quote(command2[0] ?? "");
    let failure;
    const commandStatus = await entry.runCommand(command2, project.directory, variables).catch((thrown) => {
      failure = `The command ${program} could not be started: ${quote((0, import_models_catalog_shared.messageOf)(thrown))}.`;
      return NOT_STARTED;
    });
    if (commandStatus !== 0) {
      diagnostics.push(
        (0, import_models_catalog_shared.error)("command_failed", failure ?? `The command ${program} ended with status ${commandStatus}.`)
      );
    }
    const verdict = tenancy && verdictOn(context, tenancy.home, tenancy.manifest);
    (0, import_models_catalog_shared.attempt)(diagnostics, () => verdict?.markReported());
    if (!failure) (0, import_models_catalog_shared.append)(diagnostics, verdict?.outcome.diagnostics ?? []);
    return { ...verdict?.outcome ?? staged, diagnostics, commandStatus };
  } finally {
    if (tenancy && command2 && entry.lendsHome) (0, import_models_catalog_shared.attempt)(diagnostics, () => cleanLocked(context, tenancy, diagnostics));
    tenancy?.lock.release();
  }
}
