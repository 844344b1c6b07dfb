"use strict";

// validator:src/codex/hooks-file.schema.json
module.exports = validate21;
module.exports.default = validate21;
var schema6 = { "title": "A hooks.json that Codex loads. One bad handler of an event that it knows makes it drop the whole file.", "type": "object", "additionalProperties": false, "definitions": { "groups": { "type": "array", "items": { "type": "object", "properties": { "matcher": { "type": ["string", "null"] }, "hooks": { "type": "array", "items": { "type": "object" } } } } }, "handler": { "required": ["type"], "properties": { "type": { "enum": ["command", "mcp_tool", "prompt", "agent"] } }, "if": { "properties": { "type": { "const": "command" } } }, "then": { "required": ["command"], "properties": { "command": { "type": "string" }, "commandWindows": { "type": ["string", "null"] }, "statusMessage": { "type": ["string", "null"] }, "timeout": { "type": ["integer", "null"], "minimum": 0 }, "additionalContextLimit": { "type": ["integer", "null"], "minimum": 0 }, "async": { "type": "boolean" } } }, "else": { "if": { "properties": { "type": { "const": "mcp_tool" } } }, "then": { "required": ["server", "tool"] } } } }, "properties": { "description": { "type": ["string", "null"] }, "hooks": { "type": "object", "allOf": [{ "additionalProperties": { "$ref": "#/definitions/groups" } }, { "patternProperties": { "^((Pre|Post)(ToolUse|Compact)|Session(Start|End)|Subagent(Start|Stop)|PermissionRequest|UserPromptSubmit|Stop)$": { "items": { "properties": { "hooks": { "items": { "$ref": "#/definitions/handler" } } } } } } }] } } };
var schema7 = { "type": "array", "items": { "type": "object", "properties": { "matcher": { "type": ["string", "null"] }, "hooks": { "type": "array", "items": { "type": "object" } } } } };
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
                validate22.errors = [{ instancePath: instancePath + "/" + i0 + "/matcher", schemaPath: "#/items/properties/matcher/type", keyword: "type", params: { type: schema7.items.properties.matcher.type }, message: "must be string,null" }];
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
                        validate22.errors = [{ instancePath: instancePath + "/" + i0 + "/hooks/" + i1, schemaPath: "#/items/properties/hooks/items/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
                        return false;
                      }
                      var valid2 = _errs7 === errors;
                      if (!valid2) {
                        break;
                      }
                    }
                  } else {
                    validate22.errors = [{ instancePath: instancePath + "/" + i0 + "/hooks", schemaPath: "#/items/properties/hooks/type", keyword: "type", params: { type: "array" }, message: "must be array" }];
                    return false;
                  }
                }
                var valid1 = _errs5 === errors;
              } else {
                var valid1 = true;
              }
            }
          } else {
            validate22.errors = [{ instancePath: instancePath + "/" + i0, schemaPath: "#/items/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
            return false;
          }
        }
        var valid0 = _errs1 === errors;
        if (!valid0) {
          break;
        }
      }
    } else {
      validate22.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" }, message: "must be array" }];
      return false;
    }
  }
  validate22.errors = vErrors;
  return errors === 0;
}
var schema8 = { "required": ["type"], "properties": { "type": { "enum": ["command", "mcp_tool", "prompt", "agent"] } }, "if": { "properties": { "type": { "const": "command" } } }, "then": { "required": ["command"], "properties": { "command": { "type": "string" }, "commandWindows": { "type": ["string", "null"] }, "statusMessage": { "type": ["string", "null"] }, "timeout": { "type": ["integer", "null"], "minimum": 0 }, "additionalContextLimit": { "type": ["integer", "null"], "minimum": 0 }, "async": { "type": "boolean" } } }, "else": { "if": { "properties": { "type": { "const": "mcp_tool" } } }, "then": { "required": ["server", "tool"] } } };
function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
        validate24.errors = [{ instancePath, schemaPath: "#/then/required", keyword: "required", params: { missingProperty: missing0 }, message: "must have required property '" + missing0 + "'" }];
        return false;
      } else {
        if (data.command !== void 0) {
          const _errs4 = errors;
          if (typeof data.command !== "string") {
            validate24.errors = [{ instancePath: instancePath + "/command", schemaPath: "#/then/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string" }];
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
              validate24.errors = [{ instancePath: instancePath + "/commandWindows", schemaPath: "#/then/properties/commandWindows/type", keyword: "type", params: { type: schema8.then.properties.commandWindows.type }, message: "must be string,null" }];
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
                validate24.errors = [{ instancePath: instancePath + "/statusMessage", schemaPath: "#/then/properties/statusMessage/type", keyword: "type", params: { type: schema8.then.properties.statusMessage.type }, message: "must be string,null" }];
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
                  validate24.errors = [{ instancePath: instancePath + "/timeout", schemaPath: "#/then/properties/timeout/type", keyword: "type", params: { type: schema8.then.properties.timeout.type }, message: "must be integer,null" }];
                  return false;
                }
                if (errors === _errs10) {
                  if (typeof data4 == "number" && isFinite(data4)) {
                    if (data4 < 0 || isNaN(data4)) {
                      validate24.errors = [{ instancePath: instancePath + "/timeout", schemaPath: "#/then/properties/timeout/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" }];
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
                    validate24.errors = [{ instancePath: instancePath + "/additionalContextLimit", schemaPath: "#/then/properties/additionalContextLimit/type", keyword: "type", params: { type: schema8.then.properties.additionalContextLimit.type }, message: "must be integer,null" }];
                    return false;
                  }
                  if (errors === _errs12) {
                    if (typeof data5 == "number" && isFinite(data5)) {
                      if (data5 < 0 || isNaN(data5)) {
                        validate24.errors = [{ instancePath: instancePath + "/additionalContextLimit", schemaPath: "#/then/properties/additionalContextLimit/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" }];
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
                      validate24.errors = [{ instancePath: instancePath + "/async", schemaPath: "#/then/properties/async/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" }];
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
          validate24.errors = [{ instancePath, schemaPath: "#/else/then/required", keyword: "required", params: { missingProperty: missing1 }, message: "must have required property '" + missing1 + "'" }];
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
      validate24.errors = vErrors;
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
    validate24.errors = vErrors;
    return false;
  }
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing2;
      if (data.type === void 0 && (missing2 = "type")) {
        validate24.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing2 }, message: "must have required property '" + missing2 + "'" }];
        return false;
      } else {
        if (data.type !== void 0) {
          let data8 = data.type;
          if (!(data8 === "command" || data8 === "mcp_tool" || data8 === "prompt" || data8 === "agent")) {
            validate24.errors = [{ instancePath: instancePath + "/type", schemaPath: "#/properties/type/enum", keyword: "enum", params: { allowedValues: schema8.properties.type.enum }, message: "must be equal to one of the allowed values" }];
            return false;
          }
        }
      }
    }
  }
  validate24.errors = vErrors;
  return errors === 0;
}
var pattern0 = new RegExp("^((Pre|Post)(ToolUse|Compact)|Session(Start|End)|Subagent(Start|Stop)|PermissionRequest|UserPromptSubmit|Stop)$", "u");
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      const _errs1 = errors;
      for (const key0 in data) {
        if (!(key0 === "description" || key0 === "hooks")) {
          validate21.errors = [{ instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" }];
          return false;
          break;
        }
      }
      if (_errs1 === errors) {
        if (data.description !== void 0) {
          let data0 = data.description;
          const _errs2 = errors;
          if (typeof data0 !== "string" && data0 !== null) {
            validate21.errors = [{ instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: schema6.properties.description.type }, message: "must be string,null" }];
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
              validate21.errors = [{ instancePath: instancePath + "/hooks", schemaPath: "#/properties/hooks/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
              return false;
            }
            const _errs6 = errors;
            if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
              for (const key1 in data1) {
                const _errs8 = errors;
                if (!validate22(data1[key1], { instancePath: instancePath + "/hooks/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data1, parentDataProperty: key1, rootData })) {
                  vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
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
                  if (pattern0.test(key2)) {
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
                                if (!validate24(data5[i1], { instancePath: instancePath + "/hooks/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/hooks/" + i1, parentData: data5, parentDataProperty: i1, rootData })) {
                                  vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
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
      validate21.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
      return false;
    }
  }
  validate21.errors = vErrors;
  return errors === 0;
}
