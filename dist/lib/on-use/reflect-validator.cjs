"use strict";

// validator:src/models/shapes/reflect.schema.json
module.exports = validate21;
module.exports.default = validate21;
var schema6 = { "title": "AWF's /reflect", "type": "object", "required": ["endpoints"], "properties": { "endpoints": { "type": "array", "items": { "type": "object", "required": ["provider"], "properties": { "provider": { "type": "string" }, "models": { "type": ["array", "null"], "items": { "type": "string" } }, "routing_models": { "type": ["array", "null"], "items": { "type": "object", "required": ["model_id"], "properties": { "model_id": { "type": "string" } } } } } } } } };
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.endpoints === void 0 && (missing0 = "endpoints")) {
        validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.endpoints !== void 0) {
          let data0 = data.endpoints;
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
                    if (data1.provider === void 0 && (missing1 = "provider")) {
                      validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0, schemaPath: "#/properties/endpoints/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                      return false;
                    } else {
                      if (data1.provider !== void 0) {
                        const _errs5 = errors;
                        if (typeof data1.provider !== "string") {
                          validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/provider", schemaPath: "#/properties/endpoints/items/properties/provider/type", keyword: "type", params: { type: "string" } }];
                          return false;
                        }
                        var valid2 = _errs5 === errors;
                      } else {
                        var valid2 = true;
                      }
                      if (valid2) {
                        if (data1.models !== void 0) {
                          let data3 = data1.models;
                          const _errs7 = errors;
                          if (!Array.isArray(data3) && data3 !== null) {
                            validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/models", schemaPath: "#/properties/endpoints/items/properties/models/type", keyword: "type", params: { type: schema6.properties.endpoints.items.properties.models.type } }];
                            return false;
                          }
                          if (errors === _errs7) {
                            if (Array.isArray(data3)) {
                              var valid3 = true;
                              const len1 = data3.length;
                              for (let i1 = 0; i1 < len1; i1++) {
                                const _errs9 = errors;
                                if (typeof data3[i1] !== "string") {
                                  validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/models/" + i1, schemaPath: "#/properties/endpoints/items/properties/models/items/type", keyword: "type", params: { type: "string" } }];
                                  return false;
                                }
                                var valid3 = _errs9 === errors;
                                if (!valid3) {
                                  break;
                                }
                              }
                            }
                          }
                          var valid2 = _errs7 === errors;
                        } else {
                          var valid2 = true;
                        }
                        if (valid2) {
                          if (data1.routing_models !== void 0) {
                            let data5 = data1.routing_models;
                            const _errs11 = errors;
                            if (!Array.isArray(data5) && data5 !== null) {
                              validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models", schemaPath: "#/properties/endpoints/items/properties/routing_models/type", keyword: "type", params: { type: schema6.properties.endpoints.items.properties.routing_models.type } }];
                              return false;
                            }
                            if (errors === _errs11) {
                              if (Array.isArray(data5)) {
                                var valid4 = true;
                                const len2 = data5.length;
                                for (let i2 = 0; i2 < len2; i2++) {
                                  let data6 = data5[i2];
                                  const _errs13 = errors;
                                  if (errors === _errs13) {
                                    if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
                                      let missing2;
                                      if (data6.model_id === void 0 && (missing2 = "model_id")) {
                                        validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models/" + i2, schemaPath: "#/properties/endpoints/items/properties/routing_models/items/required", keyword: "required", params: { missingProperty: missing2 } }];
                                        return false;
                                      } else {
                                        if (data6.model_id !== void 0) {
                                          if (typeof data6.model_id !== "string") {
                                            validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models/" + i2 + "/model_id", schemaPath: "#/properties/endpoints/items/properties/routing_models/items/properties/model_id/type", keyword: "type", params: { type: "string" } }];
                                            return false;
                                          }
                                        }
                                      }
                                    } else {
                                      validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models/" + i2, schemaPath: "#/properties/endpoints/items/properties/routing_models/items/type", keyword: "type", params: { type: "object" } }];
                                      return false;
                                    }
                                  }
                                  var valid4 = _errs13 === errors;
                                  if (!valid4) {
                                    break;
                                  }
                                }
                              }
                            }
                            var valid2 = _errs11 === errors;
                          } else {
                            var valid2 = true;
                          }
                        }
                      }
                    }
                  } else {
                    validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0, schemaPath: "#/properties/endpoints/items/type", keyword: "type", params: { type: "object" } }];
                    return false;
                  }
                }
                var valid1 = _errs3 === errors;
                if (!valid1) {
                  break;
                }
              }
            } else {
              validate21.errors = [{ instancePath: instancePath + "/endpoints", schemaPath: "#/properties/endpoints/type", keyword: "type", params: { type: "array" } }];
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
