"use strict";

// validator:src/policy/staged.schema.json
module.exports = validate21;
module.exports.default = validate21;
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
                            if (data.openWorkers !== void 0) {
                              let data10 = data.openWorkers;
                              const _errs17 = errors;
                              if (errors === _errs17) {
                                if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
                                  let missing2;
                                  if (data10.v1 === void 0 && (missing2 = "v1") || data10.v2 === void 0 && (missing2 = "v2")) {
                                    validate21.errors = [{ instancePath: instancePath + "/openWorkers", schemaPath: "#/properties/openWorkers/required", keyword: "required", params: { missingProperty: missing2 } }];
                                    return false;
                                  }
                                } else {
                                  validate21.errors = [{ instancePath: instancePath + "/openWorkers", schemaPath: "#/properties/openWorkers/type", keyword: "type", params: { type: "object" } }];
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
                                            validate21.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/required", keyword: "required", params: { missingProperty: missing3 } }];
                                            return false;
                                          } else {
                                            if (data12.name !== void 0) {
                                              const _errs23 = errors;
                                              if (typeof data12.name !== "string") {
                                                validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/name", schemaPath: "#/properties/roles/items/properties/name/type", keyword: "type", params: { type: "string" } }];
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
                                                  validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxSpawns", schemaPath: "#/properties/roles/items/properties/maxSpawns/type", keyword: "type", params: { type: "number" } }];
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
                                                    validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/minCompleted", schemaPath: "#/properties/roles/items/properties/minCompleted/type", keyword: "type", params: { type: "number" } }];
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
                                                        validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxTokens", schemaPath: "#/properties/roles/items/properties/maxTokens/type", keyword: "type", params: { type: "number" } }];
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
                                                          validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxToolCalls", schemaPath: "#/properties/roles/items/properties/maxToolCalls/type", keyword: "type", params: { type: "number" } }];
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
                                                            validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxSeconds", schemaPath: "#/properties/roles/items/properties/maxSeconds/type", keyword: "type", params: { type: "number" } }];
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
                                                                  validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/toolLimits", schemaPath: "#/properties/roles/items/properties/toolLimits/required", keyword: "required", params: { missingProperty: missing4 } }];
                                                                  return false;
                                                                }
                                                              } else {
                                                                validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/toolLimits", schemaPath: "#/properties/roles/items/properties/toolLimits/type", keyword: "type", params: { type: "object" } }];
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
                                                              if (!validate22(data12.denyTools, { instancePath: instancePath + "/roles/" + i0 + "/denyTools", parentData: data12, parentDataProperty: "denyTools", rootData })) {
                                                                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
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
                                          validate21.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                          return false;
                                        }
                                      }
                                      var valid1 = _errs21 === errors;
                                      if (!valid1) {
                                        break;
                                      }
                                    }
                                  } else {
                                    validate21.errors = [{ instancePath: instancePath + "/roles", schemaPath: "#/properties/roles/type", keyword: "type", params: { type: "array" } }];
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
      validate21.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate21.errors = vErrors;
  return errors === 0;
}
