"use strict";

// validator:src/models/lock.schema.json
module.exports = validate21;
module.exports.default = validate21;
var schema6 = { "title": "codex-roles.lock, version 1", "type": "object", "required": ["version", "models"], "properties": { "version": { "const": 1 }, "models": { "type": "array", "items": { "type": "object", "required": ["provider", "selector", "model"], "properties": { "provider": { "type": "string" }, "selector": { "type": "string" }, "aliases": { "type": "object", "additionalProperties": { "type": "array", "items": { "type": "string" } } }, "chosen": { "type": "string" }, "model": { "type": ["string", "null"], "pattern": "\\S" }, "effort": { "type": "string" } } } }, "efforts": { "type": "array", "items": { "type": "string" } } } };
var pattern0 = new RegExp("\\S", "u");
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.version === void 0 && (missing0 = "version") || data.models === void 0 && (missing0 = "models")) {
        validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.version !== void 0) {
          const _errs1 = errors;
          if (1 !== data.version) {
            validate21.errors = [{ instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 } }];
            return false;
          }
          var valid0 = _errs1 === errors;
        } else {
          var valid0 = true;
        }
        if (valid0) {
          if (data.models !== void 0) {
            let data1 = data.models;
            const _errs2 = errors;
            if (errors === _errs2) {
              if (Array.isArray(data1)) {
                var valid1 = true;
                const len0 = data1.length;
                for (let i0 = 0; i0 < len0; i0++) {
                  let data2 = data1[i0];
                  const _errs4 = errors;
                  if (errors === _errs4) {
                    if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
                      let missing1;
                      if (data2.provider === void 0 && (missing1 = "provider") || data2.selector === void 0 && (missing1 = "selector") || data2.model === void 0 && (missing1 = "model")) {
                        validate21.errors = [{ instancePath: instancePath + "/models/" + i0, schemaPath: "#/properties/models/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                        return false;
                      } else {
                        if (data2.provider !== void 0) {
                          const _errs6 = errors;
                          if (typeof data2.provider !== "string") {
                            validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/provider", schemaPath: "#/properties/models/items/properties/provider/type", keyword: "type", params: { type: "string" } }];
                            return false;
                          }
                          var valid2 = _errs6 === errors;
                        } else {
                          var valid2 = true;
                        }
                        if (valid2) {
                          if (data2.selector !== void 0) {
                            const _errs8 = errors;
                            if (typeof data2.selector !== "string") {
                              validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/selector", schemaPath: "#/properties/models/items/properties/selector/type", keyword: "type", params: { type: "string" } }];
                              return false;
                            }
                            var valid2 = _errs8 === errors;
                          } else {
                            var valid2 = true;
                          }
                          if (valid2) {
                            if (data2.aliases !== void 0) {
                              let data5 = data2.aliases;
                              const _errs10 = errors;
                              if (errors === _errs10) {
                                if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
                                  for (const key0 in data5) {
                                    let data6 = data5[key0];
                                    const _errs13 = errors;
                                    if (errors === _errs13) {
                                      if (Array.isArray(data6)) {
                                        var valid4 = true;
                                        const len1 = data6.length;
                                        for (let i1 = 0; i1 < len1; i1++) {
                                          const _errs15 = errors;
                                          if (typeof data6[i1] !== "string") {
                                            validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/aliases/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i1, schemaPath: "#/properties/models/items/properties/aliases/additionalProperties/items/type", keyword: "type", params: { type: "string" } }];
                                            return false;
                                          }
                                          var valid4 = _errs15 === errors;
                                          if (!valid4) {
                                            break;
                                          }
                                        }
                                      } else {
                                        validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/aliases/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/models/items/properties/aliases/additionalProperties/type", keyword: "type", params: { type: "array" } }];
                                        return false;
                                      }
                                    }
                                    var valid3 = _errs13 === errors;
                                    if (!valid3) {
                                      break;
                                    }
                                  }
                                } else {
                                  validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/aliases", schemaPath: "#/properties/models/items/properties/aliases/type", keyword: "type", params: { type: "object" } }];
                                  return false;
                                }
                              }
                              var valid2 = _errs10 === errors;
                            } else {
                              var valid2 = true;
                            }
                            if (valid2) {
                              if (data2.chosen !== void 0) {
                                const _errs17 = errors;
                                if (typeof data2.chosen !== "string") {
                                  validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/chosen", schemaPath: "#/properties/models/items/properties/chosen/type", keyword: "type", params: { type: "string" } }];
                                  return false;
                                }
                                var valid2 = _errs17 === errors;
                              } else {
                                var valid2 = true;
                              }
                              if (valid2) {
                                if (data2.model !== void 0) {
                                  let data9 = data2.model;
                                  const _errs19 = errors;
                                  if (typeof data9 !== "string" && data9 !== null) {
                                    validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/model", schemaPath: "#/properties/models/items/properties/model/type", keyword: "type", params: { type: schema6.properties.models.items.properties.model.type } }];
                                    return false;
                                  }
                                  if (errors === _errs19) {
                                    if (typeof data9 === "string") {
                                      if (!pattern0.test(data9)) {
                                        validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/model", schemaPath: "#/properties/models/items/properties/model/pattern", keyword: "pattern", params: { pattern: "\\S" } }];
                                        return false;
                                      }
                                    }
                                  }
                                  var valid2 = _errs19 === errors;
                                } else {
                                  var valid2 = true;
                                }
                                if (valid2) {
                                  if (data2.effort !== void 0) {
                                    const _errs21 = errors;
                                    if (typeof data2.effort !== "string") {
                                      validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/effort", schemaPath: "#/properties/models/items/properties/effort/type", keyword: "type", params: { type: "string" } }];
                                      return false;
                                    }
                                    var valid2 = _errs21 === errors;
                                  } else {
                                    var valid2 = true;
                                  }
                                }
                              }
                            }
                          }
                        }
                      }
                    } else {
                      validate21.errors = [{ instancePath: instancePath + "/models/" + i0, schemaPath: "#/properties/models/items/type", keyword: "type", params: { type: "object" } }];
                      return false;
                    }
                  }
                  var valid1 = _errs4 === errors;
                  if (!valid1) {
                    break;
                  }
                }
              } else {
                validate21.errors = [{ instancePath: instancePath + "/models", schemaPath: "#/properties/models/type", keyword: "type", params: { type: "array" } }];
                return false;
              }
            }
            var valid0 = _errs2 === errors;
          } else {
            var valid0 = true;
          }
          if (valid0) {
            if (data.efforts !== void 0) {
              let data11 = data.efforts;
              const _errs23 = errors;
              if (errors === _errs23) {
                if (Array.isArray(data11)) {
                  var valid5 = true;
                  const len2 = data11.length;
                  for (let i2 = 0; i2 < len2; i2++) {
                    const _errs25 = errors;
                    if (typeof data11[i2] !== "string") {
                      validate21.errors = [{ instancePath: instancePath + "/efforts/" + i2, schemaPath: "#/properties/efforts/items/type", keyword: "type", params: { type: "string" } }];
                      return false;
                    }
                    var valid5 = _errs25 === errors;
                    if (!valid5) {
                      break;
                    }
                  }
                } else {
                  validate21.errors = [{ instancePath: instancePath + "/efforts", schemaPath: "#/properties/efforts/type", keyword: "type", params: { type: "array" } }];
                  return false;
                }
              }
              var valid0 = _errs23 === errors;
            } else {
              var valid0 = true;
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
