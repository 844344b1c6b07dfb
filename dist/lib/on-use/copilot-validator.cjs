"use strict";

// validator:src/models/shapes/copilot.schema.json
module.exports = validate21;
module.exports.default = validate21;
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.data === void 0 && (missing0 = "data")) {
        validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.data !== void 0) {
          let data0 = data.data;
          const _errs1 = errors;
          if (errors === _errs1) {
            if (Array.isArray(data0)) {
              var valid1 = true;
              const len0 = data0.length;
              for (let i0 = 0; i0 < len0; i0++) {
                let data1 = data0[i0];
                const _errs3 = errors;
                if (errors === _errs3) {
                  if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                    let missing1;
                    if (data1.id === void 0 && (missing1 = "id")) {
                      validate21.errors = [{ instancePath: instancePath + "/data/" + i0, schemaPath: "#/properties/data/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                      return false;
                    } else {
                      if (data1.id !== void 0) {
                        if (typeof data1.id !== "string") {
                          validate21.errors = [{ instancePath: instancePath + "/data/" + i0 + "/id", schemaPath: "#/properties/data/items/properties/id/type", keyword: "type", params: { type: "string" } }];
                          return false;
                        }
                      }
                    }
                  } else {
                    validate21.errors = [{ instancePath: instancePath + "/data/" + i0, schemaPath: "#/properties/data/items/type", keyword: "type", params: { type: "object" } }];
                    return false;
                  }
                }
                var valid1 = _errs3 === errors;
                if (!valid1) {
                  break;
                }
              }
              if (valid1) {
                const _errs7 = errors;
                const len1 = data0.length;
                for (let i1 = 0; i1 < len1; i1++) {
                  let data3 = data0[i1];
                  const _errs8 = errors;
                  const _errs9 = errors;
                  let valid4 = false;
                  const _errs10 = errors;
                  if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                    let missing2;
                    if (data3.supported_endpoints === void 0 && (missing2 = "supported_endpoints")) {
                      const err0 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/0/required", keyword: "required", params: { missingProperty: missing2 } };
                      if (vErrors === null) {
                        vErrors = [err0];
                      } else {
                        vErrors.push(err0);
                      }
                      errors++;
                    }
                  }
                  var _valid0 = _errs10 === errors;
                  valid4 = valid4 || _valid0;
                  if (!valid4) {
                    const _errs11 = errors;
                    if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                      let missing3;
                      if (data3.model_picker_enabled === void 0 && (missing3 = "model_picker_enabled")) {
                        const err1 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/1/required", keyword: "required", params: { missingProperty: missing3 } };
                        if (vErrors === null) {
                          vErrors = [err1];
                        } else {
                          vErrors.push(err1);
                        }
                        errors++;
                      }
                    }
                    var _valid0 = _errs11 === errors;
                    valid4 = valid4 || _valid0;
                    if (!valid4) {
                      const _errs12 = errors;
                      if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                        let missing4;
                        if (data3.policy === void 0 && (missing4 = "policy")) {
                          const err2 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/2/required", keyword: "required", params: { missingProperty: missing4 } };
                          if (vErrors === null) {
                            vErrors = [err2];
                          } else {
                            vErrors.push(err2);
                          }
                          errors++;
                        }
                      }
                      var _valid0 = _errs12 === errors;
                      valid4 = valid4 || _valid0;
                      if (!valid4) {
                        const _errs13 = errors;
                        if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                          let missing5;
                          if (data3.warning_messages === void 0 && (missing5 = "warning_messages")) {
                            const err3 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/3/required", keyword: "required", params: { missingProperty: missing5 } };
                            if (vErrors === null) {
                              vErrors = [err3];
                            } else {
                              vErrors.push(err3);
                            }
                            errors++;
                          }
                        }
                        var _valid0 = _errs13 === errors;
                        valid4 = valid4 || _valid0;
                        if (!valid4) {
                          const _errs14 = errors;
                          if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                            let missing6;
                            if (data3.warning_text === void 0 && (missing6 = "warning_text")) {
                              const err4 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/4/required", keyword: "required", params: { missingProperty: missing6 } };
                              if (vErrors === null) {
                                vErrors = [err4];
                              } else {
                                vErrors.push(err4);
                              }
                              errors++;
                            }
                          }
                          var _valid0 = _errs14 === errors;
                          valid4 = valid4 || _valid0;
                          if (!valid4) {
                            const _errs15 = errors;
                            if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                              let missing7;
                              if (data3.info_messages === void 0 && (missing7 = "info_messages")) {
                                const err5 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/5/required", keyword: "required", params: { missingProperty: missing7 } };
                                if (vErrors === null) {
                                  vErrors = [err5];
                                } else {
                                  vErrors.push(err5);
                                }
                                errors++;
                              }
                            }
                            var _valid0 = _errs15 === errors;
                            valid4 = valid4 || _valid0;
                            if (!valid4) {
                              const _errs16 = errors;
                              if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                                let missing8;
                                if (data3.capabilities === void 0 && (missing8 = "capabilities")) {
                                  const err6 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/6/required", keyword: "required", params: { missingProperty: missing8 } };
                                  if (vErrors === null) {
                                    vErrors = [err6];
                                  } else {
                                    vErrors.push(err6);
                                  }
                                  errors++;
                                } else {
                                  if (data3.capabilities !== void 0) {
                                    let data4 = data3.capabilities;
                                    if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
                                      let missing9;
                                      if (data4.supports === void 0 && (missing9 = "supports")) {
                                        const err7 = { instancePath: instancePath + "/data/" + i1 + "/capabilities", schemaPath: "#/properties/data/contains/anyOf/6/properties/capabilities/required", keyword: "required", params: { missingProperty: missing9 } };
                                        if (vErrors === null) {
                                          vErrors = [err7];
                                        } else {
                                          vErrors.push(err7);
                                        }
                                        errors++;
                                      }
                                    }
                                  }
                                }
                              }
                              var _valid0 = _errs16 === errors;
                              valid4 = valid4 || _valid0;
                            }
                          }
                        }
                      }
                    }
                  }
                  if (!valid4) {
                    const err8 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf", keyword: "anyOf", params: {} };
                    if (vErrors === null) {
                      vErrors = [err8];
                    } else {
                      vErrors.push(err8);
                    }
                    errors++;
                  } else {
                    errors = _errs9;
                    if (vErrors !== null) {
                      if (_errs9) {
                        vErrors.length = _errs9;
                      } else {
                        vErrors = null;
                      }
                    }
                  }
                  var valid3 = _errs8 === errors;
                  if (valid3) {
                    break;
                  }
                }
                if (!valid3) {
                  validate21.errors = [{ instancePath: instancePath + "/data", schemaPath: "#/properties/data/contains", keyword: "contains", params: { minContains: 1 } }];
                  return false;
                } else {
                  errors = _errs7;
                  if (vErrors !== null) {
                    if (_errs7) {
                      vErrors.length = _errs7;
                    } else {
                      vErrors = null;
                    }
                  }
                }
              }
            } else {
              validate21.errors = [{ instancePath: instancePath + "/data", schemaPath: "#/properties/data/type", keyword: "type", params: { type: "array" } }];
              return false;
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
