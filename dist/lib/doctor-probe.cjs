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
  probeModels: () => probeModels
});
module.exports = __toCommonJS(stdin_exports);
var import_codex_responses_shared = require("./codex-responses.shared.cjs");
var import_actions_http_client_lib_proxy_shared = require("./actions-http-client-lib-proxy.shared.cjs");
var import_compile_compile_shared = require("./compile-compile.shared.cjs");
var import_shlex_shlex_shared = require("./shlex-shlex.shared.cjs");
var import_codex_provider_shared = require("./codex-provider.shared.cjs");
var import_agents_workflow_settings_shared = require("./agents-workflow-settings.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var BAD_KEY = /(invalid|incorrect|expired|missing|bad)[ _](api[ _-]?)?(key|token|credentials)|(key|token) (is |has )?(invalid|expired)/i;
var NO_CREDIT = /insufficient_quota|billing_hard_limit|billing_not_active/i;
var RATE_LIMIT = /rate[ _-]?limit|too many requests/i;
function documentIn(body) {
  const events = [...body.matchAll(/^data: *(\{.*)$/gm)].map(([, data = ""]) => (0, import_commands_run_shared.asMapping)((0, import_commands_run_shared.parseJson)(data)));
  const last = events.at(-1);
  return (0, import_commands_run_shared.parseJson)(body) ?? last?.response ?? (last?.type === "error" ? { error: last } : void 0);
}
function readAnswer(status, body) {
  const document = (0, import_commands_run_shared.asMapping)(documentIn(body));
  const { message, code } = (0, import_commands_run_shared.asMapping)(document.error);
  const words = (0, import_commands_run_shared.asText)(message) ?? (0, import_commands_run_shared.asText)(document.error) ?? (0, import_commands_run_shared.asText)(document.message) ?? (0, import_commands_run_shared.asText)(document.detail) ?? body.trim();
  const isResponse = !document.error && document.status !== "failed" && ("output" in document || "id" in document);
  return { verdict: status === 200 && isResponse ? "served" : whyNot(status, `${code ?? ""} ${words}`), words };
}
function whyNot(status, words) {
  if (status === 402 || NO_CREDIT.test(words)) return "no-credit";
  if (status === 429) return "rate-limited";
  if (status === 401 || BAD_KEY.test(words)) return "bad-key";
  if (status === 403 && RATE_LIMIT.test(words)) return "rate-limited";
  if (status === 403 || status === 404) return "refused";
  const blamesModel = /model|deployment/i.test(words) && !/parameter|max_output_tokens|\bstream\b/i.test(words);
  return (status === 400 || status === 422) && blamesModel ? "refused" : "unclear";
}
var DEADLINE_SECONDS = 60;
async function probeModels(models, target, redact) {
  const probed = async (used) => (0, import_codex_responses_shared.checked)(
    `The provider serves ${(0, import_commands_run_shared.quote)(used.model)}`,
    [await probe(used, target, redact) ?? []].flat(),
    `asked ${target.url.host}`
  );
  return (0, import_codex_responses_shared.together)(...await Promise.all(models.map(probed)));
}
async function probe({ model, users, place }, { url, headers }, redact) {
  const provider = (0, import_commands_run_shared.quote)(url.origin + url.pathname);
  const notProbed = (why, fix) => (0, import_codex_responses_shared.fault)("model_not_probed", `${(0, import_commands_run_shared.quote)(model)} could not be tried: ${provider} ${why}.`, fix, place);
  const signal = AbortSignal.timeout(DEADLINE_SECONDS * 1e3);
  let status;
  let body;
  try {
    const json = JSON.stringify((0, import_codex_responses_shared.smallestRequest)(model));
    const response = await (0, import_actions_http_client_lib_proxy_shared.send)(url, { ...headers, "content-type": "application/json" }, signal, json);
    status = response.statusCode ?? 0;
    body = (await (0, import_actions_http_client_lib_proxy_shared.readBody)(response)).toString();
  } catch (thrown) {
    const why = signal.aborted ? `within ${DEADLINE_SECONDS} s` : `(${(0, import_commands_run_shared.quote)(redact((0, import_commands_run_shared.messageOf)(thrown)))})`;
    return notProbed(`gave no answer ${why}`, "Check the address and the network, and try again.");
  }
  const { verdict, words } = readAnswer(status, body);
  const answer = `HTTP ${status}${words ? `, ${(0, import_commands_run_shared.quote)(redact(words), 400)}` : ""}`;
  switch (verdict) {
    case "served":
      return void 0;
    case "refused": {
      const problem = `${provider} refuses ${(0, import_commands_run_shared.quote)(model)}, the model of ${(0, import_commands_run_shared.quoteAll)(users, 5)}: ${answer}.`;
      return (0, import_codex_responses_shared.fault)("model_unavailable", problem, "Choose a model that this key may use.", place);
    }
    case "bad-key":
      return notProbed(`refuses the key (${answer})`, "Give a valid key for this provider.");
    case "no-credit":
      return notProbed(`says that the account has no credit left (${answer})`, "Add credit, or use another key.");
    case "rate-limited": {
      const limited = notProbed(
        `limits the rate (${answer}), which says nothing against the model`,
        "Try again later."
      );
      return { ...limited, diagnostic: (0, import_commands_run_shared.asWarning)(limited.diagnostic) };
    }
    case "unclear":
      return notProbed(`gave no response (${answer})`, "See that it serves the Responses API, or try again later.");
  }
}
