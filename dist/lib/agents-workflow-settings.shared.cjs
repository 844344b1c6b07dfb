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
  declare: () => declare,
  limitKindOf: () => limitKindOf,
  plainKey: () => plainKey,
  readFrontmatter: () => readFrontmatter,
  readWorkflow: () => readWorkflow,
  textOf: () => textOf
});
module.exports = __toCommonJS(stdin_exports);
var import_text_yaml_shared = require("./text-yaml.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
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
  turns: ["maxTurns", "maxSteps", "maxIterations", "maxToolCalls", "maxToolUses"],
  servers: ["mcpServers"],
  access: ["network", "webSearch", "allowWrite", "allowEdit", "allowShell", "canWrite", "canEdit"],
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
  const refusal = (offset2) => new import_commands_run_shared.Refusal("invalid_frontmatter", `${ADVICE} Move it there.`, body.placeAt(offset2));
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
  diagnostics.push((0, import_commands_run_shared.warning)("invalid_frontmatter", `${ADVICE} Here, its model is not read.`, body.placeAt(offset)));
}
var HARMLESS_KEYS = ["name", "description", "model", "mode", "modes", "color", "agent", "roles", "goals", "modules"];
var MODEL = /^(default|preferred|agent|ai|llm|base|chat|codex|openai|use)?(models?|llm)(name|id|slug|alias)?$/;
var EFFORT = /^(model)?(reasoning|thinking|effort)(effort|level|budget)?$/;
var TOOLS = /tool(s|set|sets|list|names)$|^tools?(allow|deny|block|white|black)/;
var NEGATION = /^(un|no|in(?!cl)|di|de(?!f))|dis|den[yi]|block|black|ban|forb|excl|restrict|prohibit|without|except/;
var GRANT = /allow|white|enabl|permit|incl|availab|only|^tool(s|set|sets|list|names)$/;
var isNear = (key, meant) => key[0] === meant[0] && (0, import_commands_run_shared.editDistance)(key, plainKey(meant)) <= (meant.length > 7 ? 2 : 1);
var isScrambled = (key, meant) => key.length === meant.length && [...key].sort().join("") === [...plainKey(meant)].sort().join("") && (0, import_commands_run_shared.editDistance)(key, meant) <= 2;
var resembles = (key, meant) => isNear(key, meant) || isScrambled(key, meant);
function limitMeant(key) {
  if (key.startsWith("min")) return void 0;
  const denies = NEGATION.test(key);
  if (TOOLS.test(key) && (denies || GRANT.test(key))) return denies ? "disallowedTools" : "tools";
  if (/^(is)?readonly(mode)?$/.test(key)) return "readonly";
  const { allow, deny, mode, turns } = LIMIT_KEYS;
  return [...denies ? deny : allow, "readonly", ...mode, ...turns].find((meant) => resembles(key, meant));
}
function misreading(key, fields) {
  if (MODEL.test(key) || key.startsWith("m") && (0, import_commands_run_shared.editDistance)(key, "model") <= 2) {
    return fields.has("model") ? void 0 : { meant: "model", effect: "the agent runs on its parent's model" };
  }
  if (EFFORT.test(key) || EFFORT_KEYS.some((meant2) => resembles(key, meant2))) {
    return EFFORT_KEYS.some((each) => fields.has(each)) ? void 0 : { meant: "effort", effect: "it sets no effort" };
  }
  const meant = limitMeant(key);
  return meant === void 0 ? void 0 : { meant, effect: "it limits nothing" };
}
function unreadKeys(fields) {
  return [...fields].flatMap(([key, field]) => {
    const isKnown = HARMLESS_KEYS.includes(key) || EFFORT_KEYS.includes(key) || limitKindOf(key);
    const found = isKnown ? void 0 : misreading(key.replace(/[\s.]/g, ""), fields);
    if (!found) return [];
    const message = `${(0, import_commands_run_shared.quote)(field.key)} is not read, so ${found.effect}. Did you mean ${(0, import_commands_run_shared.quote)(found.meant)}?`;
    return (0, import_commands_run_shared.warning)("misspelled_key", message, field.placeOf());
  });
}
function textOf(field) {
  if (!field || field.value === null || typeof field.value === "string") return (0, import_commands_run_shared.asText)(field?.value);
  throw new import_commands_run_shared.Refusal("invalid_frontmatter", `${(0, import_commands_run_shared.quote)(field.key)} must be text. Put it in quotes.`, field.placeOf());
}
function declare(name, place, { fields, body }, diagnostics) {
  if (fields.size === 0) judgeStrayFrontmatter(body, diagnostics);
  (0, import_commands_run_shared.append)(diagnostics, unreadKeys(fields));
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
  const read = (0, import_commands_run_shared.attempt)(diagnostics, () => ({ text: textOf(fields.get("description")) }));
  return read ? read.text : "";
}
function asksForLimit({ key, value }) {
  const kind = limitKindOf(key);
  if (kind === void 0 || value === null) return false;
  if (typeof value !== "string") return true;
  const isOff = /^(false|no|off|none)$/i.test(value.trim()) || kind === "read-only" && value === "0";
  return value.trim() !== "" && (!isOff || kind === "allow" || kind === "access");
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
  let gap = "";
  let end = index + 1;
  for (let next = end; next < lines.length; next++) {
    const line = lines[next] ?? "";
    if (line === "") {
      gap += "\n";
      continue;
    }
    inDialogue ||= DIALOGUE.test(line);
    if (!continuesDescription(line, inDialogue, inExample)) break;
    if (text === "" && YAML_SYNTAX.test(line.trim())) return void 0;
    inExample = leavesExampleOpen(line, inExample);
    text += (/^\s/.test(line) ? gap || " " : `${gap}
`) + line.trim();
    gap = "";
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
      blockIndent = import_text_yaml_shared.OPENS_BLOCK_SCALAR.test(line) ? indent : Number.POSITIVE_INFINITY;
    }
    from = to + 1;
  }
  const message = "The frontmatter that starts here is never closed. End it with a line of three hyphens.";
  throw new import_commands_run_shared.Refusal("invalid_frontmatter", message, source.placeAt(first));
}
function endOfLine(text, from) {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}
function readFrontmatter(source) {
  const { yaml, body } = splitFrontmatter(source);
  const fields = /* @__PURE__ */ new Map();
  if (!yaml) return { fields, body };
  const lines = new import_commands_run_shared.Lines(yaml.text);
  const placeOfLine = (line) => yaml.placeAt(lines.offsetOf(line));
  const document = (0, import_text_yaml_shared.parseYaml)(quoteLooseValues(yaml.text), { code: "invalid_frontmatter", placeOfLine });
  if (document.value === null) return { fields, body };
  if (!(0, import_commands_run_shared.isMapping)(document.value)) {
    const message = 'The frontmatter must be lines of "key: value", with a space after each colon.';
    throw new import_commands_run_shared.Refusal("invalid_frontmatter", message, placeOfLine(1));
  }
  for (const [key, value] of Object.entries(document.value)) {
    const field = { key, value, placeOf: (...path) => document.placeOf(key, ...path) };
    const twin = fields.get(plainKey(key));
    if (twin)
      throw new import_commands_run_shared.Refusal("invalid_frontmatter", `${(0, import_commands_run_shared.quote)(key)} repeats ${(0, import_commands_run_shared.quote)(twin.key)}. Keep one.`, field.placeOf());
    fields.set(plainKey(key), field);
  }
  return { fields, body };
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
  return from === 0 ? source : import_commands_run_shared.Excerpt.join([...kept, source.slice(from)]);
}
function splitSections(body, diagnostics) {
  const groups = [[]];
  for (const { 0: text, index: start } of body.text.matchAll(HEADING_OR_FENCE)) {
    const [, isEnd, name] = MARKER.exec(text) ?? [];
    if (name && !isEnd) (0, import_commands_run_shared.enforce)(import_commands_run_shared.LIMITS.agents, groups.push([]) - 1, body.placeAt(start));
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
var nearMiss = (text, place) => (0, import_commands_run_shared.warning)(
  "near_miss_marker",
  `${(0, import_commands_run_shared.quote)(text.trim())} is not an agent marker, so it declares nothing. A marker is exactly ## agent: \`name\` or ## end agent: \`name\`, unindented and in lower case.`,
  place
);
var commentInCode = (place) => (0, import_commands_run_shared.warning)(
  "near_miss_marker",
  'This "<!--" opens a comment although it is in backticks, and an agent marker is deleted with it. Close it on this line.',
  place
);
var unmatchedEnd = (name, place) => (0, import_commands_run_shared.error)("unmatched_end_marker", `No agent named ${(0, import_commands_run_shared.quote)(name)} is open here. Fix the name, or remove the line.`, place);
var fencedHeading = (name, line, body) => (0, import_commands_run_shared.warning)(
  "heading_in_fence",
  `This heading is inside a code fence, so the agent ${(0, import_commands_run_shared.quote)(name)} goes on. gh-aw cuts the agent off here. To get the same text from both, end the agent with the line ## end agent: \`${name}\``,
  body.placeAt(line.start)
);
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
  const grouped = (0, import_commands_run_shared.isMapping)(field.value) && "aw" in field.value;
  return (0, import_commands_run_shared.asList)(grouped ? (0, import_commands_run_shared.asMapping)(field.value).aw : field.value).flatMap((entry, index) => {
    const place = grouped ? field.placeOf("aw", index) : field.placeOf(index);
    const written = (0, import_commands_run_shared.asText)(entry) ?? (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)(entry).uses) ?? (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)(entry).path);
    if (written === void 0) {
      diagnostics.push(
        (0, import_commands_run_shared.warning)("import_not_applied", 'This import has no path and no "uses:", so it was not read.', place)
      );
      return [];
    }
    return [{ target: written, place, sibling: (0, import_node_path2.dirname)(importer.path) }];
  });
}
function locateImport({ target: written, place, optional, sibling }, workflow, project, diagnostics) {
  const [target = "", section] = written.split(/(?<=\.md)#/);
  if (optional && target.includes("${{")) {
    const message2 = `${(0, import_commands_run_shared.quote)(target)} holds an expression, which is not evaluated, so it was not read. Name the file.`;
    diagnostics.push((0, import_commands_run_shared.warning)("import_not_applied", message2, place));
    return void 0;
  }
  if (REMOTE.test(written) && !(0, import_commands_run_shared.entryAt)((0, import_node_path2.resolve)((0, import_node_path2.dirname)(workflow.path), target))) {
    const message2 = `${(0, import_commands_run_shared.quote)(target)} is remote and was not read. Copy it into the repository if it declares agents or aliases.`;
    diagnostics.push((0, import_commands_run_shared.warning)("import_not_applied", message2, place));
    return void 0;
  }
  if (section !== void 0) {
    const message2 = `All of ${(0, import_commands_run_shared.quote)(target)} was read, not only its section ${(0, import_commands_run_shared.quote)(section)}.`;
    diagnostics.push((0, import_commands_run_shared.warning)("import_not_applied", message2, place));
  }
  const { boundary } = workflow;
  const folder = (0, import_node_path2.dirname)((0, import_commands_run_shared.isWithin)(boundary, workflow.path) ? workflow.path : workflow.real);
  const fromRoot = /^\/*(\.(?:github|agents)\/.*)$/s.exec(target)?.[1];
  const githubRoot = (0, import_commands_run_shared.githubRootOf)(folder);
  const candidates = fromRoot ? [(0, import_node_path2.join)(githubRoot && (0, import_commands_run_shared.isWithin)(boundary, githubRoot) ? githubRoot : boundary, fromRoot)] : [folder, ...sibling ? [sibling] : []].map((start) => (0, import_node_path2.resolve)(start, target));
  const inside = candidates.filter((candidate) => (0, import_commands_run_shared.isWithin)(boundary, candidate));
  const path = inside.find(import_commands_run_shared.entryAt);
  if (path !== void 0) return project.locate(path, boundary);
  if (inside[0] === void 0) {
    const message2 = `The import ${(0, import_commands_run_shared.quote)(target)} leads outside the repository, so it was not read. Move it into the repository.`;
    throw new import_commands_run_shared.Refusal("outside_repository", message2, place);
  }
  if (optional) return void 0;
  const message = `The import ${(0, import_commands_run_shared.quote)(target)} does not exist at ${(0, import_commands_run_shared.quote)(project.label(inside[0]))}. A plain path starts at the workflow's folder.`;
  throw new import_commands_run_shared.Refusal("import_not_found", message, place);
}
var preferenceText = (value) => (0, import_commands_run_shared.asText)(
  (0, import_commands_run_shared.asList)(value).flatMap((item) => (0, import_commands_run_shared.asText)(item) ?? []).join(" | ")
);
function workflowSettings(own, imported) {
  const first = (key) => [own, ...imported].find((fields) => fields.has(key))?.get(key);
  const engine = first("engine");
  const settings = (0, import_commands_run_shared.asMapping)(engine?.value);
  const engineText = (key) => {
    const value = preferenceText(settings[key]);
    return engine && value ? { value, place: engine.placeOf(key) } : void 0;
  };
  const model = first("model");
  const modelText = preferenceText(model?.value);
  const engineIds = [own, ...imported].map((fields) => fields.get("engine")?.value).map((value) => (0, import_commands_run_shared.asText)((0, import_commands_run_shared.isMapping)(value) ? value.id : value));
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
var keepsFrontmatter = ({ path, boundary }) => /(^|\/)\.(github|agents)\/(agents|skills)\//.test((0, import_node_path.relative)(boundary, path));
function readWorkflow(file, project) {
  return (0, import_commands_run_shared.collect)((diagnostics) => new Assembly(file, project, diagnostics).run());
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
    const key = (0, import_commands_run_shared.where)(place);
    if (this.declarations.has(key)) return;
    const parsed = readFrontmatter(this.expand(content, name));
    this.declarations.set(key, declare(name, place, parsed, this.diagnostics));
    (0, import_commands_run_shared.enforce)(import_commands_run_shared.LIMITS.agents, this.declarations.size, place);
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
          const message = `This import is inside the agent ${(0, import_commands_run_shared.quote)(agent)}, but declares the agent ${(0, import_commands_run_shared.quote)(inner.name)}. Move it out, or end ${(0, import_commands_run_shared.quote)(agent)} before it.`;
          this.diagnostics.push((0, import_commands_run_shared.error)("agent_in_agent", message, request.place));
        }
        if (fields.has("model")) {
          const message = `The frontmatter of ${(0, import_commands_run_shared.quote)(request.target)} is dropped on import, and its model with it. Declare the model in the block of ${(0, import_commands_run_shared.quote)(agent)}.`;
          this.diagnostics.push((0, import_commands_run_shared.warning)("import_not_applied", message, request.place));
        }
        parts.push(this.expand(body, agent));
      });
    }
    return position === 0 ? content : import_commands_run_shared.Excerpt.join([...parts, content.slice(position)]);
  }
  follow(request, visit) {
    const { place } = request;
    (0, import_commands_run_shared.enforce)(import_commands_run_shared.LIMITS.imports, ++this.imports, place);
    return this.contain(() => {
      const file = locateImport(request, this.workflow, this.project, this.diagnostics);
      if (!file) return;
      const key = request.lines ? `${file.real}:${request.lines.first}-${request.lines.last}` : file.real;
      if (this.trail.includes(key)) {
        const cycle = [...this.trail.slice(this.trail.indexOf(key)), key].map(
          (path) => (0, import_commands_run_shared.quote)(this.project.label(path))
        );
        throw new import_commands_run_shared.Refusal("import_cycle", `This import is a cycle: ${cycle.join(" imports ")}. Remove it.`, place);
      }
      (0, import_commands_run_shared.enforce)(import_commands_run_shared.LIMITS.importDepth, this.trail.length, place);
      const document = this.documents.get(key) ?? this.load(file, request);
      this.documents.set(key, document);
      this.size += document.size;
      (0, import_commands_run_shared.enforce)(import_commands_run_shared.LIMITS.assembled, this.size, place);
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
    const lines = this.sources.get(file.real)?.lines ?? new import_commands_run_shared.Lines(source.text);
    this.sources.set(file.real, { source, lines });
    if (!range) return this.parse(source, keepsFrontmatter(file));
    const total = lines.lineAt(source.text.length);
    if (range.first < 1 || range.first > range.last || range.last > total) {
      const message = `The lines ${range.first}-${range.last} are not in ${(0, import_commands_run_shared.quote)(this.project.label(file.path))}, which has ${total}. Fix the range.`;
      throw new import_commands_run_shared.Refusal("import_not_found", message, place);
    }
    const end = range.last === total ? source.text.length : lines.offsetOf(range.last + 1) - 1;
    return this.parse(source.slice(lines.offsetOf(range.first), end), range.first > 1 || keepsFrontmatter(file));
  }
  /** One broken block or import does not hide the others. A limit ends the whole workflow, and quickly. */
  contain(work) {
    try {
      work();
      return void 0;
    } catch (thrown) {
      if (!(thrown instanceof import_commands_run_shared.Refusal) || thrown.diagnostic.code === "limit_exceeded") throw thrown;
      this.diagnostics.push(thrown.diagnostic);
      return thrown.diagnostic;
    }
  }
};
