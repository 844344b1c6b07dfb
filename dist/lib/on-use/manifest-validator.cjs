"use strict";

// validator:src/home/manifest.schema.json
module.exports = validate21;
module.exports.default = validate21;
var schema6 = { "title": "The manifest, version 1", "type": "object", "required": ["version", "state", "since", "inGhAw", "files", "created", "edits"], "definitions": { "roleFile": { "type": "string", "pattern": "^agents/[a-z0-9_][a-z0-9_-]*\\.toml$" }, "text": { "type": "string" }, "textOrNull": { "type": ["string", "null"] } }, "properties": { "version": { "const": 1 }, "state": { "enum": ["staging", "staged", "failed"] }, "since": { "type": "number" }, "inGhAw": { "type": "boolean" }, "job": { "type": "object", "required": ["id", "record"], "properties": { "id": { "$ref": "#/definitions/text" }, "record": { "$ref": "#/definitions/text" } } }, "files": { "type": "array", "items": { "$ref": "#/definitions/roleFile" } }, "created": { "type": "array", "items": { "enum": [".", "agents"] } }, "edits": { "type": "object", "properties": { "hooksBefore": { "$ref": "#/definitions/textOrNull" }, "trust": { "type": "object", "required": ["entries", "createdFile", "addedNewline"], "properties": { "entries": { "type": "array", "items": { "type": "object", "required": ["key", "hash"], "properties": { "key": { "$ref": "#/definitions/text" }, "hash": { "$ref": "#/definitions/text" } } } } } } } }, "staged": { "type": "object", "required": ["roles", "resolutions", "policy", "scope", "directory", "verify"], "properties": { "roles": { "type": "array", "items": { "type": "object", "required": ["name", "description", "model", "effort", "source", "line", "file", "sha256"], "properties": { "name": { "$ref": "#/definitions/text" }, "model": { "$ref": "#/definitions/textOrNull" }, "source": { "$ref": "#/definitions/text" }, "file": { "$ref": "#/definitions/roleFile" } } } }, "resolutions": { "type": "array", "items": { "type": "object", "required": ["engine", "role", "configured_model", "resolved_model", "provider", "status", "cause"], "additionalProperties": { "$ref": "#/definitions/textOrNull" } } }, "scope": { "enum": ["home", "token", "directory"] }, "directory": { "$ref": "#/definitions/text" }, "verify": { "enum": ["fail", "warn", "off"] }, "severities": { "type": "object", "required": ["failOn", "ignore"], "additionalProperties": { "type": "array", "items": { "$ref": "#/definitions/text" } } }, "pricing": { "type": "object", "required": ["overrides", "list"], "properties": { "overrides": { "type": "object", "additionalProperties": { "type": "object" } } } }, "hook": { "type": "object", "required": ["script", "policy", "handlers"] } } } }, "if": { "properties": { "state": { "const": "staged" } } }, "then": { "required": ["staged"] } };
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (typeof data !== "string") {
    validate22.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "string" } }];
    return false;
  }
  validate22.errors = vErrors;
  return errors === 0;
}
var pattern0 = new RegExp("^agents/[a-z0-9_][a-z0-9_-]*\\.toml$", "u");
function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (typeof data === "string") {
      if (!pattern0.test(data)) {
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
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
        validate21.errors = [{ instancePath, schemaPath: "#/then/required", keyword: "required", params: { missingProperty: missing0 } }];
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
    validate21.errors = vErrors;
    return false;
  }
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing1;
      if (data.version === void 0 && (missing1 = "version") || data.state === void 0 && (missing1 = "state") || data.since === void 0 && (missing1 = "since") || data.inGhAw === void 0 && (missing1 = "inGhAw") || data.files === void 0 && (missing1 = "files") || data.created === void 0 && (missing1 = "created") || data.edits === void 0 && (missing1 = "edits")) {
        validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing1 } }];
        return false;
      } else {
        if (data.version !== void 0) {
          const _errs5 = errors;
          if (1 !== data.version) {
            validate21.errors = [{ instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 } }];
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
              validate21.errors = [{ instancePath: instancePath + "/state", schemaPath: "#/properties/state/enum", keyword: "enum", params: { allowedValues: schema6.properties.state.enum } }];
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
                validate21.errors = [{ instancePath: instancePath + "/since", schemaPath: "#/properties/since/type", keyword: "type", params: { type: "number" } }];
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
                  validate21.errors = [{ instancePath: instancePath + "/inGhAw", schemaPath: "#/properties/inGhAw/type", keyword: "type", params: { type: "boolean" } }];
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
                        validate21.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/required", keyword: "required", params: { missingProperty: missing2 } }];
                        return false;
                      } else {
                        if (data5.id !== void 0) {
                          const _errs13 = errors;
                          if (!validate22(data5.id, { instancePath: instancePath + "/job/id", parentData: data5, parentDataProperty: "id", rootData })) {
                            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                            errors = vErrors.length;
                          }
                          var valid3 = _errs13 === errors;
                        } else {
                          var valid3 = true;
                        }
                        if (valid3) {
                          if (data5.record !== void 0) {
                            const _errs14 = errors;
                            if (!validate22(data5.record, { instancePath: instancePath + "/job/record", parentData: data5, parentDataProperty: "record", rootData })) {
                              vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                              errors = vErrors.length;
                            }
                            var valid3 = _errs14 === errors;
                          } else {
                            var valid3 = true;
                          }
                        }
                      }
                    } else {
                      validate21.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/type", keyword: "type", params: { type: "object" } }];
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
                        validate21.errors = [{ instancePath: instancePath + "/files", schemaPath: "#/properties/files/type", keyword: "type", params: { type: "array" } }];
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
                              validate21.errors = [{ instancePath: instancePath + "/created/" + i1, schemaPath: "#/properties/created/items/enum", keyword: "enum", params: { allowedValues: schema6.properties.created.items.enum } }];
                              return false;
                            }
                            var valid5 = _errs20 === errors;
                            if (!valid5) {
                              break;
                            }
                          }
                        } else {
                          validate21.errors = [{ instancePath: instancePath + "/created", schemaPath: "#/properties/created/type", keyword: "type", params: { type: "array" } }];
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
                                      validate21.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/required", keyword: "required", params: { missingProperty: missing3 } }];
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
                                                    validate21.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/required", keyword: "required", params: { missingProperty: missing4 } }];
                                                    return false;
                                                  } else {
                                                    if (data16.key !== void 0) {
                                                      const _errs30 = errors;
                                                      if (!validate22(data16.key, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/key", parentData: data16, parentDataProperty: "key", rootData })) {
                                                        vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                        errors = vErrors.length;
                                                      }
                                                      var valid9 = _errs30 === errors;
                                                    } else {
                                                      var valid9 = true;
                                                    }
                                                    if (valid9) {
                                                      if (data16.hash !== void 0) {
                                                        const _errs31 = errors;
                                                        if (!validate22(data16.hash, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/hash", parentData: data16, parentDataProperty: "hash", rootData })) {
                                                          vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                          errors = vErrors.length;
                                                        }
                                                        var valid9 = _errs31 === errors;
                                                      } else {
                                                        var valid9 = true;
                                                      }
                                                    }
                                                  }
                                                } else {
                                                  validate21.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/type", keyword: "type", params: { type: "object" } }];
                                                  return false;
                                                }
                                              }
                                              var valid8 = _errs28 === errors;
                                              if (!valid8) {
                                                break;
                                              }
                                            }
                                          } else {
                                            validate21.errors = [{ instancePath: instancePath + "/edits/trust/entries", schemaPath: "#/properties/edits/properties/trust/properties/entries/type", keyword: "type", params: { type: "array" } }];
                                            return false;
                                          }
                                        }
                                      }
                                    }
                                  } else {
                                    validate21.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/type", keyword: "type", params: { type: "object" } }];
                                    return false;
                                  }
                                }
                                var valid6 = _errs24 === errors;
                              } else {
                                var valid6 = true;
                              }
                            }
                          } else {
                            validate21.errors = [{ instancePath: instancePath + "/edits", schemaPath: "#/properties/edits/type", keyword: "type", params: { type: "object" } }];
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
                                validate21.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/required", keyword: "required", params: { missingProperty: missing5 } }];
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
                                              validate21.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/required", keyword: "required", params: { missingProperty: missing6 } }];
                                              return false;
                                            } else {
                                              if (data21.name !== void 0) {
                                                const _errs38 = errors;
                                                if (!validate22(data21.name, { instancePath: instancePath + "/staged/roles/" + i3 + "/name", parentData: data21, parentDataProperty: "name", rootData })) {
                                                  vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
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
                                                    if (!validate22(data21.source, { instancePath: instancePath + "/staged/roles/" + i3 + "/source", parentData: data21, parentDataProperty: "source", rootData })) {
                                                      vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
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
                                            validate21.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                            return false;
                                          }
                                        }
                                        var valid11 = _errs36 === errors;
                                        if (!valid11) {
                                          break;
                                        }
                                      }
                                    } else {
                                      validate21.errors = [{ instancePath: instancePath + "/staged/roles", schemaPath: "#/properties/staged/properties/roles/type", keyword: "type", params: { type: "array" } }];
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
                                                validate21.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/required", keyword: "required", params: { missingProperty: missing7 } }];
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
                                              validate21.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/type", keyword: "type", params: { type: "object" } }];
                                              return false;
                                            }
                                          }
                                          var valid13 = _errs44 === errors;
                                          if (!valid13) {
                                            break;
                                          }
                                        }
                                      } else {
                                        validate21.errors = [{ instancePath: instancePath + "/staged/resolutions", schemaPath: "#/properties/staged/properties/resolutions/type", keyword: "type", params: { type: "array" } }];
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
                                        validate21.errors = [{ instancePath: instancePath + "/staged/scope", schemaPath: "#/properties/staged/properties/scope/enum", keyword: "enum", params: { allowedValues: schema6.properties.staged.properties.scope.enum } }];
                                        return false;
                                      }
                                      var valid10 = _errs48 === errors;
                                    } else {
                                      var valid10 = true;
                                    }
                                    if (valid10) {
                                      if (data19.directory !== void 0) {
                                        const _errs49 = errors;
                                        if (!validate22(data19.directory, { instancePath: instancePath + "/staged/directory", parentData: data19, parentDataProperty: "directory", rootData })) {
                                          vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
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
                                            validate21.errors = [{ instancePath: instancePath + "/staged/verify", schemaPath: "#/properties/staged/properties/verify/enum", keyword: "enum", params: { allowedValues: schema6.properties.staged.properties.verify.enum } }];
                                            return false;
                                          }
                                          var valid10 = _errs50 === errors;
                                        } else {
                                          var valid10 = true;
                                        }
                                        if (valid10) {
                                          if (data19.severities !== void 0) {
                                            let data32 = data19.severities;
                                            const _errs51 = errors;
                                            if (errors === _errs51) {
                                              if (data32 && typeof data32 == "object" && !Array.isArray(data32)) {
                                                let missing8;
                                                if (data32.failOn === void 0 && (missing8 = "failOn") || data32.ignore === void 0 && (missing8 = "ignore")) {
                                                  validate21.errors = [{ instancePath: instancePath + "/staged/severities", schemaPath: "#/properties/staged/properties/severities/required", keyword: "required", params: { missingProperty: missing8 } }];
                                                  return false;
                                                } else {
                                                  for (const key1 in data32) {
                                                    let data33 = data32[key1];
                                                    const _errs54 = errors;
                                                    if (errors === _errs54) {
                                                      if (Array.isArray(data33)) {
                                                        var valid16 = true;
                                                        const len5 = data33.length;
                                                        for (let i5 = 0; i5 < len5; i5++) {
                                                          const _errs56 = errors;
                                                          if (!validate22(data33[i5], { instancePath: instancePath + "/staged/severities/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i5, parentData: data33, parentDataProperty: i5, rootData })) {
                                                            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                            errors = vErrors.length;
                                                          }
                                                          var valid16 = _errs56 === errors;
                                                          if (!valid16) {
                                                            break;
                                                          }
                                                        }
                                                      } else {
                                                        validate21.errors = [{ instancePath: instancePath + "/staged/severities/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/staged/properties/severities/additionalProperties/type", keyword: "type", params: { type: "array" } }];
                                                        return false;
                                                      }
                                                    }
                                                    var valid15 = _errs54 === errors;
                                                    if (!valid15) {
                                                      break;
                                                    }
                                                  }
                                                }
                                              } else {
                                                validate21.errors = [{ instancePath: instancePath + "/staged/severities", schemaPath: "#/properties/staged/properties/severities/type", keyword: "type", params: { type: "object" } }];
                                                return false;
                                              }
                                            }
                                            var valid10 = _errs51 === errors;
                                          } else {
                                            var valid10 = true;
                                          }
                                          if (valid10) {
                                            if (data19.pricing !== void 0) {
                                              let data35 = data19.pricing;
                                              const _errs57 = errors;
                                              if (errors === _errs57) {
                                                if (data35 && typeof data35 == "object" && !Array.isArray(data35)) {
                                                  let missing9;
                                                  if (data35.overrides === void 0 && (missing9 = "overrides") || data35.list === void 0 && (missing9 = "list")) {
                                                    validate21.errors = [{ instancePath: instancePath + "/staged/pricing", schemaPath: "#/properties/staged/properties/pricing/required", keyword: "required", params: { missingProperty: missing9 } }];
                                                    return false;
                                                  } else {
                                                    if (data35.overrides !== void 0) {
                                                      let data36 = data35.overrides;
                                                      const _errs59 = errors;
                                                      if (errors === _errs59) {
                                                        if (data36 && typeof data36 == "object" && !Array.isArray(data36)) {
                                                          for (const key2 in data36) {
                                                            let data37 = data36[key2];
                                                            const _errs62 = errors;
                                                            if (!(data37 && typeof data37 == "object" && !Array.isArray(data37))) {
                                                              validate21.errors = [{ instancePath: instancePath + "/staged/pricing/overrides/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/staged/properties/pricing/properties/overrides/additionalProperties/type", keyword: "type", params: { type: "object" } }];
                                                              return false;
                                                            }
                                                            var valid18 = _errs62 === errors;
                                                            if (!valid18) {
                                                              break;
                                                            }
                                                          }
                                                        } else {
                                                          validate21.errors = [{ instancePath: instancePath + "/staged/pricing/overrides", schemaPath: "#/properties/staged/properties/pricing/properties/overrides/type", keyword: "type", params: { type: "object" } }];
                                                          return false;
                                                        }
                                                      }
                                                    }
                                                  }
                                                } else {
                                                  validate21.errors = [{ instancePath: instancePath + "/staged/pricing", schemaPath: "#/properties/staged/properties/pricing/type", keyword: "type", params: { type: "object" } }];
                                                  return false;
                                                }
                                              }
                                              var valid10 = _errs57 === errors;
                                            } else {
                                              var valid10 = true;
                                            }
                                            if (valid10) {
                                              if (data19.hook !== void 0) {
                                                let data38 = data19.hook;
                                                const _errs64 = errors;
                                                if (errors === _errs64) {
                                                  if (data38 && typeof data38 == "object" && !Array.isArray(data38)) {
                                                    let missing10;
                                                    if (data38.script === void 0 && (missing10 = "script") || data38.policy === void 0 && (missing10 = "policy") || data38.handlers === void 0 && (missing10 = "handlers")) {
                                                      validate21.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/required", keyword: "required", params: { missingProperty: missing10 } }];
                                                      return false;
                                                    }
                                                  } else {
                                                    validate21.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/type", keyword: "type", params: { type: "object" } }];
                                                    return false;
                                                  }
                                                }
                                                var valid10 = _errs64 === errors;
                                              } else {
                                                var valid10 = true;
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
                              validate21.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/type", keyword: "type", params: { type: "object" } }];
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
      validate21.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate21.errors = vErrors;
  return errors === 0;
}
