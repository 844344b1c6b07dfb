'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const doctorOG4ETTOP = require('./commands-doctor.cjs');
const chunk6GMNN2OC = require('./actions-http-client-lib-proxy.shared.cjs');
const core = require('./core.cjs');
require('./compile.cjs');

// src/doctor/probe-answer.ts
var BAD_KEY = /(invalid|incorrect|expired|missing|bad)[ _](api[ _-]?)?(key|token|credentials)|(key|token) (is |has )?(invalid|expired)/i;
var NO_CREDIT = /insufficient_quota|billing_hard_limit|billing_not_active/i;
var RATE_LIMIT = /rate[ _-]?limit|too many requests/i;
function documentIn(body) {
  const events = [...body.matchAll(/^data: *(\{.*)$/gm)].map(([, data = ""]) => core.asMapping(core.parseJson(data)));
  const last = events.at(-1);
  return core.parseJson(body) ?? last?.response ?? (last?.type === "error" ? { error: last } : void 0);
}
function readAnswer(status, body) {
  const document = core.asMapping(documentIn(body));
  const { message, code } = core.asMapping(document.error);
  const words = core.asText(message) ?? core.asText(document.error) ?? core.asText(document.message) ?? core.asText(document.detail) ?? body.trim();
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

// src/doctor/probe.ts
var DEADLINE_SECONDS = 60;
async function probeModels(models, target, redact) {
  const probed = async (used) => doctorOG4ETTOP.checked(
    `The provider serves ${core.quote(used.model)}`,
    [await probe(used, target, redact) ?? []].flat(),
    `asked ${target.url.host}`
  );
  return doctorOG4ETTOP.together(...await Promise.all(models.map(probed)));
}
async function probe({ model, users, place }, { url, headers }, redact) {
  const provider = core.quote(url.origin + url.pathname);
  const notProbed = (why, fix) => doctorOG4ETTOP.fault("model_not_probed", `${core.quote(model)} could not be tried: ${provider} ${why}.`, fix, place);
  const signal = AbortSignal.timeout(DEADLINE_SECONDS * 1e3);
  let status;
  let body;
  try {
    const json = JSON.stringify(doctorOG4ETTOP.smallestRequest(model));
    const response = await chunk6GMNN2OC.send(url, core.__spreadProps(core.__spreadValues({}, headers), { "content-type": "application/json" }), signal, json);
    status = response.statusCode ?? 0;
    body = (await chunk6GMNN2OC.readBody(response)).toString();
  } catch (thrown) {
    const why = signal.aborted ? `within ${DEADLINE_SECONDS} s` : `(${core.quote(redact(core.messageOf(thrown)))})`;
    return notProbed(`gave no answer ${why}`, "Check the address and the network, and try again.");
  }
  const { verdict, words } = readAnswer(status, body);
  const answer = `HTTP ${status}${words ? `, ${core.quote(redact(words), 400)}` : ""}`;
  switch (verdict) {
    case "served":
      return void 0;
    case "refused": {
      const problem = `${provider} refuses ${core.quote(model)}, the model of ${core.quoteAll(users, 5)}: ${answer}.`;
      return doctorOG4ETTOP.fault("model_unavailable", problem, "Choose a model that this key may use.", place);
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
      return core.__spreadProps(core.__spreadValues({}, limited), { diagnostic: core.asWarning(limited.diagnostic) });
    }
    case "unclear":
      return notProbed(`gave no response (${answer})`, "See that it serves the Responses API, or try again later.");
  }
}

exports.probeModels = probeModels;
