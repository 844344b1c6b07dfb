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
  addHooks: () => addHooks,
  ourHandlers: () => ourHandlers,
  readConfigFile: () => readConfigFile,
  readHooksFile: () => readHooksFile,
  readUserFile: () => readUserFile
});
module.exports = __toCommonJS(stdin_exports);
var import_codex_trust_shared = require("./codex-trust.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_util = require("node:util");
function validate(data) {
  const loaded = (0, import_commands_run_shared.__require)("./on-use/hooks-file-validator.cjs");
  const isValid = loaded(data);
  validate.errors = loaded.errors;
  return isValid;
}
var PLACEHOLDER = { matcher: "codex_roles_placeholder", hooks: [] };
var isPlaceholder = (group) => group?.matcher === PLACEHOLDER.matcher && !group?.hooks?.length;
var isOurs = (handler) => (0, import_commands_run_shared.isOurCommand)(handler.command);
function parse(text, file) {
  const document = text === null ? {} : (0, import_commands_run_shared.parseJson)(text.replace(/^\ufeff/, ""));
  if (validate(document)) return document;
  const [problem] = validate.errors ?? [];
  const cause = document === void 0 ? "it is not valid JSON" : `${problem?.instancePath || "it"} ${problem?.message}`;
  const message = `Codex would ignore this hooks.json, and the policy hook with it: ${cause}. It was left alone. Mend or remove it.`;
  throw new import_commands_run_shared.Refusal("invalid_codex_config", message, { file });
}
function addHooks(text, file, ours, isFree) {
  const document = parse(text, file);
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
  return { text: (0, import_commands_run_shared.prettyJson)({ ...document, hooks: events }), positioned };
}
function removeHooks(text, file, original) {
  if (text === null) return null;
  const document = parse(text, file);
  const remaining = withoutOurs(document);
  if ((0, import_node_util.isDeepStrictEqual)(remaining, withoutEmptyEvents(document))) return text;
  const isAsBefore = original !== void 0 && (0, import_node_util.isDeepStrictEqual)(remaining, withoutOurs(parse(original, file)));
  return isAsBefore ? original : (0, import_commands_run_shared.prettyJson)(remaining);
}
function ourHandlers(text, file) {
  return Object.entries(parse(text, file).hooks ?? {}).flatMap(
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
function readUserFile(path) {
  const bytes = (0, import_commands_run_shared.readBytesIfPresent)(path);
  if (bytes) (0, import_commands_run_shared.decode)(bytes, path);
  return bytes?.toString() ?? null;
}
function readHooksFile({ hooks: path }, edits) {
  const current = readUserFile(path);
  return { path, current, pristine: removeHooks(current, path, edits?.hooksBefore) };
}
function readConfigFile({ config: path }, edits) {
  const current = readUserFile(path);
  return { path, current, pristine: edits?.trust ? (0, import_codex_trust_shared.removeTrust)(current, path, edits.trust) : current };
}
