"use strict";

// src/hook/main.ts
var import_node_fs2 = require("node:fs");

// src/values.ts
var isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var asMapping = (value) => isMapping(value) ? value : {};
var asText = (value) => typeof value === "string" && value.trim() || void 0;
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

// src/codex/payloads.ts
var HOOK_FAILED = "codex-roles hook failed";
function parsePayload(text) {
  const raw = asMapping(JSON.parse(text));
  const event = asText(raw.hook_event_name);
  const session = asText(raw.session_id);
  if (!event || !session) throw new Error("the payload has no event or no session");
  const worker = asText(raw.agent_id);
  return {
    event,
    session,
    thread: worker ?? session,
    role: worker ? asText(raw.agent_type) ?? "default" : null,
    model: asText(raw.model) ?? "",
    callId: asText(raw.tool_use_id) ?? "",
    tool: asText(raw.tool_name) ?? "",
    input: asMapping(raw.tool_input),
    response: raw.tool_response
  };
}
var isBlank = (value) => typeof value === "string" && value.trim() === "";
var isGiven = (value) => value !== void 0 && value !== null && !isBlank(value);
function surfaceOf({ tool, callId }) {
  if (!/^(multi_agent_v1|(spawn|resume)_agent$)/.test(tool)) return "v2";
  return callId.startsWith("exec-") ? "code-mode" : "v1";
}
function callOf(payload) {
  const { tool, input, role } = payload;
  const isOwn = (name) => tool.endsWith(name) && !tool.startsWith("mcp__");
  const surface = surfaceOf(payload);
  const call = { tool, surface, caller: role, resumes: isOwn("resume_agent") };
  if (!isOwn("spawn_agent")) return call;
  const forksOnV1 = isGiven(input.fork_context) && input.fork_context !== false;
  const spawn = {
    role: asText(input.agent_type) ?? null,
    overridesModel: isGiven(input.model),
    overridesEffort: isGiven(input.reasoning_effort),
    forksHistory: forksOnV1 || surface === "v2" && asText(input.fork_turns) !== "none"
  };
  return { ...call, spawn };
}
var spawnedWorker = ({ response }) => asText(asMapping(typeof response === "string" ? parseJson(response) : response).agent_id);
var PROCEED = {};
var permission = (fields) => ({ hookSpecificOutput: { hookEventName: "PreToolUse", ...fields } });
var deny = (reason) => permission({ permissionDecision: "deny", permissionDecisionReason: reason });
function admit({ input }) {
  const blanks = ["model", "reasoning_effort", "fork_context", "fork_turns"].filter((key) => isBlank(input[key]));
  if (blanks.length === 0) return PROCEED;
  const updatedInput = Object.fromEntries(Object.entries(input).filter(([key]) => !blanks.includes(key)));
  return permission({ permissionDecision: "allow", updatedInput });
}
var brief = (additionalContext) => ({
  hookSpecificOutput: { hookEventName: "SessionStart", additionalContext }
});
var sendBack = (reason) => ({ decision: "block", reason });

// src/policy/rehearsal.ts
var REHEARSAL_VARIABLE = "CODEX_ROLES_REHEARSAL";
var rehearsalPolicy = ({ declared, allow, nested, forkHistory, roles }) => ({
  declared,
  allow,
  nested,
  forkHistory,
  require: [],
  maxSpawns: Number.MAX_SAFE_INTEGER,
  roles: roles.map(({ maxSpawns, minCompleted, maxTokens, maxToolCalls, maxSeconds, ...toolRules }) => toolRules)
});

// validator:src/policy/staged.schema.json
var staged_schema_default = validate21;
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (Array.isArray(data)) {
      var valid0 = true;
      const len0 = data.length;
      for (let i0 = 0; i0 < len0; i0++) {
        const _errs1 = errors;
        if (typeof data[i0] !== "string") {
          validate22.errors = [{ instancePath: instancePath + "/" + i0, schemaPath: "#/items/type", keyword: "type", params: { type: "string" } }];
          return false;
        }
        var valid0 = _errs1 === errors;
        if (!valid0) {
          break;
        }
      }
    } else {
      validate22.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" } }];
      return false;
    }
  }
  validate22.errors = vErrors;
  return errors === 0;
}
var schema8 = { "type": ["number", "object"], "required": ["percent"], "properties": { "percent": { "type": "number" } } };
function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (!(typeof data == "number" && isFinite(data)) && !(data && typeof data == "object" && !Array.isArray(data))) {
    validate26.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema8.type } }];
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
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.declared === void 0 && (missing0 = "declared") || data.allow === void 0 && (missing0 = "allow") || data.require === void 0 && (missing0 = "require") || data.maxSpawns === void 0 && (missing0 = "maxSpawns") || data.nested === void 0 && (missing0 = "nested") || data.forkHistory === void 0 && (missing0 = "forkHistory") || data.roles === void 0 && (missing0 = "roles")) {
        validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.declared !== void 0) {
          const _errs1 = errors;
          if (!validate22(data.declared, { instancePath: instancePath + "/declared", parentData: data, parentDataProperty: "declared", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
          var valid0 = _errs1 === errors;
        } else {
          var valid0 = true;
        }
        if (valid0) {
          if (data.allow !== void 0) {
            const _errs2 = errors;
            if (!validate22(data.allow, { instancePath: instancePath + "/allow", parentData: data, parentDataProperty: "allow", rootData })) {
              vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
              errors = vErrors.length;
            }
            var valid0 = _errs2 === errors;
          } else {
            var valid0 = true;
          }
          if (valid0) {
            if (data.require !== void 0) {
              const _errs3 = errors;
              if (!validate22(data.require, { instancePath: instancePath + "/require", parentData: data, parentDataProperty: "require", rootData })) {
                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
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
                  validate21.errors = [{ instancePath: instancePath + "/maxSpawns", schemaPath: "#/properties/maxSpawns/type", keyword: "type", params: { type: "number" } }];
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
                    validate21.errors = [{ instancePath: instancePath + "/nested", schemaPath: "#/properties/nested/type", keyword: "type", params: { type: "boolean" } }];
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
                      validate21.errors = [{ instancePath: instancePath + "/forkHistory", schemaPath: "#/properties/forkHistory/type", keyword: "type", params: { type: "boolean" } }];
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
                          validate21.errors = [{ instancePath: instancePath + "/maxTokens", schemaPath: "#/properties/maxTokens/type", keyword: "type", params: { type: "number" } }];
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
                            validate21.errors = [{ instancePath: instancePath + "/maxCost", schemaPath: "#/properties/maxCost/type", keyword: "type", params: { type: "number" } }];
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
                                  validate21.errors = [{ instancePath: instancePath + "/pricing", schemaPath: "#/properties/pricing/required", keyword: "required", params: { missingProperty: missing1 } }];
                                  return false;
                                }
                              } else {
                                validate21.errors = [{ instancePath: instancePath + "/pricing", schemaPath: "#/properties/pricing/type", keyword: "type", params: { type: "object" } }];
                                return false;
                              }
                            }
                            var valid0 = _errs15 === errors;
                          } else {
                            var valid0 = true;
                          }
                          if (valid0) {
                            if (data.roles !== void 0) {
                              let data10 = data.roles;
                              const _errs17 = errors;
                              if (errors === _errs17) {
                                if (Array.isArray(data10)) {
                                  var valid1 = true;
                                  const len0 = data10.length;
                                  for (let i0 = 0; i0 < len0; i0++) {
                                    let data11 = data10[i0];
                                    const _errs19 = errors;
                                    if (errors === _errs19) {
                                      if (data11 && typeof data11 == "object" && !Array.isArray(data11)) {
                                        let missing2;
                                        if (data11.name === void 0 && (missing2 = "name") || data11.denyTools === void 0 && (missing2 = "denyTools")) {
                                          validate21.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/required", keyword: "required", params: { missingProperty: missing2 } }];
                                          return false;
                                        } else {
                                          if (data11.name !== void 0) {
                                            const _errs21 = errors;
                                            if (typeof data11.name !== "string") {
                                              validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/name", schemaPath: "#/properties/roles/items/properties/name/type", keyword: "type", params: { type: "string" } }];
                                              return false;
                                            }
                                            var valid2 = _errs21 === errors;
                                          } else {
                                            var valid2 = true;
                                          }
                                          if (valid2) {
                                            if (data11.maxSpawns !== void 0) {
                                              let data13 = data11.maxSpawns;
                                              const _errs23 = errors;
                                              if (!(typeof data13 == "number" && isFinite(data13))) {
                                                validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxSpawns", schemaPath: "#/properties/roles/items/properties/maxSpawns/type", keyword: "type", params: { type: "number" } }];
                                                return false;
                                              }
                                              var valid2 = _errs23 === errors;
                                            } else {
                                              var valid2 = true;
                                            }
                                            if (valid2) {
                                              if (data11.minCompleted !== void 0) {
                                                let data14 = data11.minCompleted;
                                                const _errs25 = errors;
                                                if (!(typeof data14 == "number" && isFinite(data14))) {
                                                  validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/minCompleted", schemaPath: "#/properties/roles/items/properties/minCompleted/type", keyword: "type", params: { type: "number" } }];
                                                  return false;
                                                }
                                                var valid2 = _errs25 === errors;
                                              } else {
                                                var valid2 = true;
                                              }
                                              if (valid2) {
                                                if (data11.maxFailed !== void 0) {
                                                  const _errs27 = errors;
                                                  if (!validate26(data11.maxFailed, { instancePath: instancePath + "/roles/" + i0 + "/maxFailed", parentData: data11, parentDataProperty: "maxFailed", rootData })) {
                                                    vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
                                                    errors = vErrors.length;
                                                  }
                                                  var valid2 = _errs27 === errors;
                                                } else {
                                                  var valid2 = true;
                                                }
                                                if (valid2) {
                                                  if (data11.maxTokens !== void 0) {
                                                    let data16 = data11.maxTokens;
                                                    const _errs28 = errors;
                                                    if (!(typeof data16 == "number" && isFinite(data16))) {
                                                      validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxTokens", schemaPath: "#/properties/roles/items/properties/maxTokens/type", keyword: "type", params: { type: "number" } }];
                                                      return false;
                                                    }
                                                    var valid2 = _errs28 === errors;
                                                  } else {
                                                    var valid2 = true;
                                                  }
                                                  if (valid2) {
                                                    if (data11.maxToolCalls !== void 0) {
                                                      let data17 = data11.maxToolCalls;
                                                      const _errs30 = errors;
                                                      if (!(typeof data17 == "number" && isFinite(data17))) {
                                                        validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxToolCalls", schemaPath: "#/properties/roles/items/properties/maxToolCalls/type", keyword: "type", params: { type: "number" } }];
                                                        return false;
                                                      }
                                                      var valid2 = _errs30 === errors;
                                                    } else {
                                                      var valid2 = true;
                                                    }
                                                    if (valid2) {
                                                      if (data11.maxSeconds !== void 0) {
                                                        let data18 = data11.maxSeconds;
                                                        const _errs32 = errors;
                                                        if (!(typeof data18 == "number" && isFinite(data18))) {
                                                          validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxSeconds", schemaPath: "#/properties/roles/items/properties/maxSeconds/type", keyword: "type", params: { type: "number" } }];
                                                          return false;
                                                        }
                                                        var valid2 = _errs32 === errors;
                                                      } else {
                                                        var valid2 = true;
                                                      }
                                                      if (valid2) {
                                                        if (data11.readOnly !== void 0) {
                                                          const _errs34 = errors;
                                                          if (typeof data11.readOnly !== "boolean") {
                                                            validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/readOnly", schemaPath: "#/properties/roles/items/properties/readOnly/type", keyword: "type", params: { type: "boolean" } }];
                                                            return false;
                                                          }
                                                          var valid2 = _errs34 === errors;
                                                        } else {
                                                          var valid2 = true;
                                                        }
                                                        if (valid2) {
                                                          if (data11.allowTools !== void 0) {
                                                            const _errs36 = errors;
                                                            if (!validate22(data11.allowTools, { instancePath: instancePath + "/roles/" + i0 + "/allowTools", parentData: data11, parentDataProperty: "allowTools", rootData })) {
                                                              vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                              errors = vErrors.length;
                                                            }
                                                            var valid2 = _errs36 === errors;
                                                          } else {
                                                            var valid2 = true;
                                                          }
                                                          if (valid2) {
                                                            if (data11.denyTools !== void 0) {
                                                              const _errs37 = errors;
                                                              if (!validate22(data11.denyTools, { instancePath: instancePath + "/roles/" + i0 + "/denyTools", parentData: data11, parentDataProperty: "denyTools", rootData })) {
                                                                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                                errors = vErrors.length;
                                                              }
                                                              var valid2 = _errs37 === errors;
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
                                        }
                                      } else {
                                        validate21.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                        return false;
                                      }
                                    }
                                    var valid1 = _errs19 === errors;
                                    if (!valid1) {
                                      break;
                                    }
                                  }
                                } else {
                                  validate21.errors = [{ instancePath: instancePath + "/roles", schemaPath: "#/properties/roles/type", keyword: "type", params: { type: "array" } }];
                                  return false;
                                }
                              }
                              var valid0 = _errs17 === errors;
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
    } else {
      validate21.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate21.errors = vErrors;
  return errors === 0;
}

// src/hook/ledger-file.ts
var import_node_fs = require("node:fs");

// src/text/wildcard.ts
function matchesWildcard(pattern, text) {
  const subject = text.toLowerCase();
  const [first = "", ...parts] = pattern.toLowerCase().split("*");
  const last = parts.pop();
  if (last === void 0) return subject === first;
  if (!subject.startsWith(first)) return false;
  let position = first.length;
  for (const part of parts) {
    const found = subject.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return subject.length - last.length >= position && subject.endsWith(last);
}

// src/policy/policy.ts
var rulesOf = (policy, role) => policy.roles.find((rules) => rules.name === role);
var isSpawnable = (policy, role) => role !== null && (policy.declared.includes(role) || policy.allow.includes(role));

// src/policy/decide.ts
var noSpawns = () => ({ total: 0, byRole: /* @__PURE__ */ new Map() });
function decide(policy, { tool, caller, spawn, resumes }, spawns) {
  if (rulesOf(policy, caller)?.denyTools.some((pattern) => matchesWildcard(pattern, tool))) return "tool";
  if (resumes) return "resume";
  if (!spawn) return void 0;
  if (caller !== null && !policy.nested) return "nested";
  if (spawn.role === null) return "no_role";
  if (!isSpawnable(policy, spawn.role)) return "undeclared_role";
  if (spawn.overridesModel) return "model_override";
  if (spawn.overridesEffort) return "effort_override";
  if (spawn.forksHistory && !policy.forkHistory) return "history_fork";
  return capReached(policy, spawn.role, spawns);
}
function capReached(policy, role, spawns) {
  if (spawns.total >= policy.maxSpawns) return "total_cap";
  const cap = rulesOf(policy, role)?.maxSpawns;
  return cap !== void 0 && (spawns.byRole.get(role) ?? 0) >= cap ? "role_cap" : void 0;
}

// src/policy/ledger.ts
var Tally = class {
  constructor(policy, state) {
    this.policy = policy;
    for (const [role, count] of state?.byRole ?? []) this.count(role, count);
    this.pending = new Map(state?.pending);
    this.completed = new Set(state?.completed);
    this.sentBack = state?.sentBack ?? 0;
  }
  policy;
  spawns = noSpawns();
  completed;
  sentBack;
  /** By thread, the role of an admitted spawn that Codex has not confirmed. */
  pending;
  state() {
    const { spawns, pending, completed, sentBack } = this;
    return { byRole: [...spawns.byRole], pending: [...pending], completed: [...completed], sentBack };
  }
  add(entry) {
    const { thread } = entry;
    if (entry.event === "subtotal" || entry.event === "started") return;
    if (entry.event === "denied" && entry.tool !== void 0) return;
    this.moveOn(thread);
    if (entry.event === "spawned") this.count(entry.role, 1);
    else if (entry.event === "completed") this.completed.add(entry.role);
    else if (entry.event === "stop" && entry.sentBack) this.sentBack++;
    else if (entry.event === "spawn" && !capReached(this.policy, entry.role, this.spawns)) {
      this.count(entry.role, 1);
      this.pending.set(thread, entry.role);
    }
  }
  /** If a thread moves on from a spawn without a confirmation, Codex refused it, and it counts no more. */
  moveOn(thread) {
    const role = this.pending.get(thread);
    if (role === void 0) return;
    this.pending.delete(thread);
    this.count(role, -1);
  }
  count(role, change) {
    this.spawns.total += change;
    this.spawns.byRole.set(role, (this.spawns.byRole.get(role) ?? 0) + change);
  }
};

// src/hook/ledger-file.ts
var REPLAYED_BYTES = 16384;
var LedgerFile = class {
  constructor(path, session, thread) {
    this.path = path;
    this.session = session;
    this.thread = thread;
  }
  path;
  session;
  thread;
  /** Returns the line. The file is never created here: a ledger that vanished would reset every cap. */
  append({ event, ...details }) {
    const line = `${JSON.stringify({ event, session: this.session, thread: this.thread, at: Date.now(), ...details })}
`;
    const descriptor = (0, import_node_fs.openSync)(this.path, import_node_fs.constants.O_WRONLY | import_node_fs.constants.O_APPEND);
    const written = (0, import_node_fs.writeSync)(descriptor, line);
    (0, import_node_fs.closeSync)(descriptor);
    if (written !== Buffer.byteLength(line)) throw new Error("the ledger is full");
    return line;
  }
  /** Adds up this session's entries: all, or those before a line that this call appended. */
  tally(policy, before) {
    const whole = (0, import_node_fs.readFileSync)(this.path);
    const end = before === void 0 ? whole.lastIndexOf("\n") + 1 : whole.lastIndexOf(before);
    if (end < 0) throw new Error("the ledger does not keep what is written to it");
    const bytes = whole.subarray(0, end);
    const session = `"session":${JSON.stringify(this.session)}`;
    const found = bytes.lastIndexOf(`{"event":"subtotal",${session}`);
    const subtotal = found < 0 ? void 0 : JSON.parse(bytes.toString("utf8", found, bytes.indexOf("\n", found)));
    const first = subtotal ? -1 : bytes.indexOf(session);
    const start = subtotal?.upTo ?? (first < 0 ? end : bytes.lastIndexOf("\n", first) + 1);
    const tally = new Tally(policy, subtotal?.state);
    for (const line of bytes.toString("utf8", start).split("\n")) {
      if (line.includes(session)) tally.add(JSON.parse(line));
    }
    if (end - start > REPLAYED_BYTES) this.append({ event: "subtotal", upTo: end, state: tally.state() });
    return tally;
  }
};

// src/text/phrases.ts
function clip(text, length) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var quote = (text, length = 200) => JSON.stringify(clip(text, length));
function quoteAll(texts, most = 20) {
  const shown = texts.slice(0, most).map((text) => quote(text));
  return shown.join(", ") + (texts.length > most ? ` and ${texts.length - most} more` : "");
}

// src/policy/instructions.ts
var MOST_NAMES = 50;
var spawnable = (policy) => [...policy.declared, ...policy.allow];
function exampleCall(surface, role, ordinal) {
  const task = { agent_type: role, message: "<the whole task>" };
  if (surface === "code-mode") return `await tools.multi_agent_v1__spawn_agent(${JSON.stringify(task)})`;
  const v2 = { ...task, task_name: `delegated_${ordinal}`, fork_turns: "none" };
  return `spawn_agent(${JSON.stringify(surface === "v2" ? v2 : task)})`;
}
function reasonFor(denial, { spawn, tool, caller }, policy) {
  const role = quote(spawn?.role ?? "");
  const choices = `Choose one of ${quoteAll(spawnable(policy), MOST_NAMES)}`;
  const reasons = {
    tool: `The role ${quote(caller ?? "")} may not use ${quote(tool)}. Do without it, or report what you could not do`,
    nested: "A worker may not spawn. Do the task yourself, or report back what is left",
    resume: "resume_agent would bring the worker back on the wrong model. Spawn a new worker",
    no_role: `A spawn needs an agent_type. ${choices}`,
    undeclared_role: `${role} is not a declared role. ${choices}`,
    model_override: "Leave out model and reasoning_effort: the role sets them",
    effort_override: "Leave out reasoning_effort and model: the role sets them",
    history_fork: "A worker may not inherit your history. Put all that it needs into the message",
    total_cap: `The cap of ${policy.maxSpawns} spawns is reached. Go on with the workers and results that you have`,
    role_cap: `The cap of ${rulesOf(policy, spawn?.role ?? null)?.maxSpawns} spawns of ${role} is reached`
  };
  return reasons[denial];
}
function explainDenial(denial, call, policy, spawns) {
  const reason = `codex-roles: ${reasonFor(denial, call, policy)}`;
  const maySpawn = denial !== "tool" && (call.caller === null || policy.nested);
  const open = maySpawn ? spawnable(policy).filter((role2) => !capReached(policy, role2, spawns)) : [];
  const role = open.find((each) => each === call.spawn?.role) ?? open[0];
  return role === void 0 ? reason : `${reason}. This call would pass: ${exampleCall(call.surface, role, spawns.total + 1)}`;
}
function briefing(policy) {
  const caps = policy.roles.flatMap(
    ({ name, maxSpawns }) => maxSpawns === void 0 ? [] : `${maxSpawns} of ${quote(name)}`
  );
  return [
    "codex-roles enforces a dispatch policy in this run. When you delegate, call spawn_agent like this:",
    `Set agent_type to one of ${quoteAll(spawnable(policy), MOST_NAMES)}.`,
    "Do not pass model or reasoning_effort: each role sets its own.",
    !policy.forkHistory && 'Workers start without your history, so put all that they need into the message. If spawn_agent has fork_turns, set it to "none". Never set fork_context.',
    !policy.nested && "Workers may not spawn workers.",
    "Do not call resume_agent. Spawn a new worker instead.",
    `You may spawn at most ${[`${policy.maxSpawns} workers in all`, ...caps.slice(0, MOST_NAMES)].join(", ")}.`,
    policy.require.length > 0 && `Before you finish, spawn each of these roles and wait until it has completed: ${quoteAll(policy.require, MOST_NAMES)}.`
  ].filter(Boolean).join("\n- ");
}
var reminder = (missing) => `codex-roles: these required roles have not completed: ${quoteAll(missing, MOST_NAMES)}. Call spawn_agent with each as agent_type, unless one is still running, and wait for its answer before you finish.`;

// src/hook/respond.ts
var MOST_SEND_BACKS = 2;
function respond(payload, policy, ledger) {
  const { event, model, role, callId } = payload;
  if (event === "PreToolUse") return guard(payload, policy, ledger);
  if (event === "Stop") return stop(policy, ledger);
  if (event === "SessionStart") {
    ledger.append({ event: "session", model });
    return brief(briefing(policy));
  }
  const spawned = event === "PostToolUse" ? callOf(payload).spawn?.role : void 0;
  if (spawned) ledger.append({ event: "spawned", call: callId, role: spawned, worker: spawnedWorker(payload) });
  if (event === "SubagentStart" && role) ledger.append({ event: "started", role, model });
  if (event === "SubagentStop" && role) ledger.append({ event: "completed", role, model });
  return PROCEED;
}
function guard(payload, policy, ledger) {
  const call = callOf(payload);
  const role = call.spawn?.role ?? null;
  const broken = decide(policy, call, noSpawns());
  if (!broken && role === null) return PROCEED;
  const place = broken || role === null ? void 0 : ledger.append({ event: "spawn", call: payload.callId, role, model: payload.model });
  const tally = ledger.tally(policy, place);
  tally.moveOn(payload.thread);
  const reason = decide(policy, call, tally.spawns);
  if (!reason) return admit(payload);
  const subject = call.spawn ? role : call.caller;
  ledger.append({
    event: "denied",
    call: payload.callId,
    // The model wrote an undeclared name, and could have written anything.
    role: subject === null || isSpawnable(policy, subject) ? subject : clip(subject, 64),
    reason,
    tool: call.spawn ? void 0 : call.tool
  });
  return deny(explainDenial(reason, call, policy, tally.spawns));
}
function stop(policy, ledger) {
  const tally = policy.require.length > 0 ? ledger.tally(policy) : void 0;
  const missing = policy.require.filter((role) => !tally?.completed.has(role));
  const sentBack = missing.length > 0 && (tally?.sentBack ?? 0) < MOST_SEND_BACKS;
  ledger.append({ event: "stop", sentBack });
  return sentBack ? sendBack(reminder(missing)) : PROCEED;
}

// src/hook/main.ts
function answer(payload) {
  try {
    const { version, ledger, policy } = asMapping(JSON.parse((0, import_node_fs2.readFileSync)(`${__dirname}/policy.json`, "utf8")));
    if (version !== 1 || typeof ledger !== "string" || !staged_schema_default(policy))
      throw new Error("its policy is corrupt");
    const rehearsal = process.env[REHEARSAL_VARIABLE];
    const file = new LedgerFile(rehearsal || ledger, payload.session, payload.thread);
    return respond(payload, rehearsal ? rehearsalPolicy(policy) : policy, file);
  } catch (thrown) {
    return payload.event === "PreToolUse" ? deny(`${HOOK_FAILED}, so this call is denied: ${thrown}`) : PROCEED;
  }
}
(0, import_node_fs2.writeSync)(1, `${JSON.stringify(answer(parsePayload((0, import_node_fs2.readFileSync)(0, "utf8"))))}
`);
