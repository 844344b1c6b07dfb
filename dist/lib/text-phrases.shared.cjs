var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  clip: () => clip,
  count: () => count,
  quote: () => quote,
  quoteAll: () => quoteAll,
  where: () => where
});
module.exports = __toCommonJS(stdin_exports);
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
