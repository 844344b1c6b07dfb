"use strict";

// validator:src/policy/policy.schema.json
module.exports = validate21;
module.exports.default = validate21;
var schema6 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "codex-roles dispatch policy", "type": "object", "additionalProperties": false, "properties": { "$schema": { "description": "For editors. It is not read.", "type": "string" }, "require": { "description": "Roles that must complete at least once.", "type": ["array", "null"], "items": { "type": "string" } }, "allow": { "description": "Roles that were not declared but may be spawned, such as explorer.", "type": ["array", "null"], "items": { "type": "string" } }, "max-spawns": { "description": "The most workers for one main thread.", "type": "integer", "minimum": 0, "default": 200 }, "nested": { "description": "Whether a worker may spawn.", "type": "boolean", "default": false }, "fork-history": { "description": "Whether a worker may inherit its parent's history.", "type": "boolean", "default": false }, "max-failed": { "$ref": "#/definitions/max-failed" }, "max-tokens": { "description": "The most input and output tokens of one Codex run, the main agent included.", "$comment": "a whole number above 0, such as 5000000, without quotes or separators", "type": "integer", "minimum": 1 }, "max-cost": { "description": "The most US dollars of one Codex run at list prices, the main agent included.", "$comment": "a number of US dollars above 0, such as 2.50, without quotes or a currency sign", "type": "number", "exclusiveMinimum": 0 }, "declared-limits": { "description": "Whether the hook enforces the tools and limits that the agents declare.", "enum": ["warn", "enforce"], "default": "warn" }, "defaults": { "$ref": "#/definitions/rules" }, "roles": { "description": "Rules for single roles, by name. A rule replaces the one under defaults, but deny-tools adds to it.", "type": ["object", "null"], "additionalProperties": { "$ref": "#/definitions/rules" } } }, "definitions": { "max-failed": { "description": "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.", "$comment": "a whole number without quotes, or a share from 0% to 100%", "type": ["integer", "string"], "minimum": 0, "pattern": "^(100|\\d?\\d(\\.\\d+)?) ?%$" }, "rules": { "type": ["object", "null"], "additionalProperties": false, "properties": { "max-spawns": { "description": "The most workers of the role for one main thread.", "type": "integer", "minimum": 0 }, "min-completed": { "description": "The fewest workers of the role that must complete in each Codex run.", "type": "integer", "minimum": 0 }, "max-failed": { "$ref": "#/definitions/max-failed" }, "max-tokens": { "description": "The input and output tokens after which a worker is denied further tools.", "$comment": "a whole number above 0, such as 200000, without quotes or separators", "type": "integer", "minimum": 1 }, "max-tool-calls": { "description": "The tool calls after which a worker is denied further tools.", "type": "integer", "minimum": 0 }, "max-seconds": { "description": "The seconds after which a worker is denied further tools.", "$comment": "a number of seconds above 0, such as 300, without quotes or a unit", "type": "number", "exclusiveMinimum": 0 }, "read-only": { "description": "Leaves the role's workers only what reads.", "type": "boolean" }, "allow-tools": { "description": "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).", "type": "array", "items": { "type": "string" } }, "deny-tools": { "description": "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.", "type": ["array", "null"], "items": { "type": "string" } } } } } };
var func2 = Object.prototype.hasOwnProperty;
var schema7 = { "description": "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.", "$comment": "a whole number without quotes, or a share from 0% to 100%", "type": ["integer", "string"], "minimum": 0, "pattern": "^(100|\\d?\\d(\\.\\d+)?) ?%$" };
var pattern0 = new RegExp("^(100|\\d?\\d(\\.\\d+)?) ?%$", "u");
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (!(typeof data == "number" && (!(data % 1) && !isNaN(data)) && isFinite(data)) && typeof data !== "string") {
    const err0 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema7.type } };
    if (vErrors === null) {
      vErrors = [err0];
    } else {
      vErrors.push(err0);
    }
    errors++;
  }
  if (typeof data == "number" && isFinite(data)) {
    if (data < 0 || isNaN(data)) {
      const err1 = { instancePath, schemaPath: "#/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
  }
  if (typeof data === "string") {
    if (!pattern0.test(data)) {
      const err2 = { instancePath, schemaPath: "#/pattern", keyword: "pattern", params: { pattern: "^(100|\\d?\\d(\\.\\d+)?) ?%$" } };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
  }
  validate22.errors = vErrors;
  return errors === 0;
}
var schema8 = { "type": ["object", "null"], "additionalProperties": false, "properties": { "max-spawns": { "description": "The most workers of the role for one main thread.", "type": "integer", "minimum": 0 }, "min-completed": { "description": "The fewest workers of the role that must complete in each Codex run.", "type": "integer", "minimum": 0 }, "max-failed": { "$ref": "#/definitions/max-failed" }, "max-tokens": { "description": "The input and output tokens after which a worker is denied further tools.", "$comment": "a whole number above 0, such as 200000, without quotes or separators", "type": "integer", "minimum": 1 }, "max-tool-calls": { "description": "The tool calls after which a worker is denied further tools.", "type": "integer", "minimum": 0 }, "max-seconds": { "description": "The seconds after which a worker is denied further tools.", "$comment": "a number of seconds above 0, such as 300, without quotes or a unit", "type": "number", "exclusiveMinimum": 0 }, "read-only": { "description": "Leaves the role's workers only what reads.", "type": "boolean" }, "allow-tools": { "description": "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).", "type": "array", "items": { "type": "string" } }, "deny-tools": { "description": "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.", "type": ["array", "null"], "items": { "type": "string" } } } };
function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (!(data && typeof data == "object" && !Array.isArray(data)) && data !== null) {
    const err0 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema8.type } };
    if (vErrors === null) {
      vErrors = [err0];
    } else {
      vErrors.push(err0);
    }
    errors++;
  }
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!func2.call(schema8.properties, key0)) {
        const err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 } };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data["max-spawns"] !== void 0) {
      let data0 = data["max-spawns"];
      if (!(typeof data0 == "number" && (!(data0 % 1) && !isNaN(data0)) && isFinite(data0))) {
        const err2 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
      if (typeof data0 == "number" && isFinite(data0)) {
        if (data0 < 0 || isNaN(data0)) {
          const err3 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err3];
          } else {
            vErrors.push(err3);
          }
          errors++;
        }
      }
    }
    if (data["min-completed"] !== void 0) {
      let data1 = data["min-completed"];
      if (!(typeof data1 == "number" && (!(data1 % 1) && !isNaN(data1)) && isFinite(data1))) {
        const err4 = { instancePath: instancePath + "/min-completed", schemaPath: "#/properties/min-completed/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
      if (typeof data1 == "number" && isFinite(data1)) {
        if (data1 < 0 || isNaN(data1)) {
          const err5 = { instancePath: instancePath + "/min-completed", schemaPath: "#/properties/min-completed/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
      }
    }
    if (data["max-failed"] !== void 0) {
      if (!validate22(data["max-failed"], { instancePath: instancePath + "/max-failed", parentData: data, parentDataProperty: "max-failed", rootData })) {
        vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
        errors = vErrors.length;
      }
    }
    if (data["max-tokens"] !== void 0) {
      let data3 = data["max-tokens"];
      if (!(typeof data3 == "number" && (!(data3 % 1) && !isNaN(data3)) && isFinite(data3))) {
        const err6 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
      if (typeof data3 == "number" && isFinite(data3)) {
        if (data3 < 1 || isNaN(data3)) {
          const err7 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 } };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
      }
    }
    if (data["max-tool-calls"] !== void 0) {
      let data4 = data["max-tool-calls"];
      if (!(typeof data4 == "number" && (!(data4 % 1) && !isNaN(data4)) && isFinite(data4))) {
        const err8 = { instancePath: instancePath + "/max-tool-calls", schemaPath: "#/properties/max-tool-calls/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
      if (typeof data4 == "number" && isFinite(data4)) {
        if (data4 < 0 || isNaN(data4)) {
          const err9 = { instancePath: instancePath + "/max-tool-calls", schemaPath: "#/properties/max-tool-calls/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err9];
          } else {
            vErrors.push(err9);
          }
          errors++;
        }
      }
    }
    if (data["max-seconds"] !== void 0) {
      let data5 = data["max-seconds"];
      if (typeof data5 == "number" && isFinite(data5)) {
        if (data5 <= 0 || isNaN(data5)) {
          const err10 = { instancePath: instancePath + "/max-seconds", schemaPath: "#/properties/max-seconds/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err10];
          } else {
            vErrors.push(err10);
          }
          errors++;
        }
      } else {
        const err11 = { instancePath: instancePath + "/max-seconds", schemaPath: "#/properties/max-seconds/type", keyword: "type", params: { type: "number" } };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
    }
    if (data["read-only"] !== void 0) {
      if (typeof data["read-only"] !== "boolean") {
        const err12 = { instancePath: instancePath + "/read-only", schemaPath: "#/properties/read-only/type", keyword: "type", params: { type: "boolean" } };
        if (vErrors === null) {
          vErrors = [err12];
        } else {
          vErrors.push(err12);
        }
        errors++;
      }
    }
    if (data["allow-tools"] !== void 0) {
      let data7 = data["allow-tools"];
      if (Array.isArray(data7)) {
        const len0 = data7.length;
        for (let i0 = 0; i0 < len0; i0++) {
          if (typeof data7[i0] !== "string") {
            const err13 = { instancePath: instancePath + "/allow-tools/" + i0, schemaPath: "#/properties/allow-tools/items/type", keyword: "type", params: { type: "string" } };
            if (vErrors === null) {
              vErrors = [err13];
            } else {
              vErrors.push(err13);
            }
            errors++;
          }
        }
      } else {
        const err14 = { instancePath: instancePath + "/allow-tools", schemaPath: "#/properties/allow-tools/type", keyword: "type", params: { type: "array" } };
        if (vErrors === null) {
          vErrors = [err14];
        } else {
          vErrors.push(err14);
        }
        errors++;
      }
    }
    if (data["deny-tools"] !== void 0) {
      let data9 = data["deny-tools"];
      if (!Array.isArray(data9) && data9 !== null) {
        const err15 = { instancePath: instancePath + "/deny-tools", schemaPath: "#/properties/deny-tools/type", keyword: "type", params: { type: schema8.properties["deny-tools"].type } };
        if (vErrors === null) {
          vErrors = [err15];
        } else {
          vErrors.push(err15);
        }
        errors++;
      }
      if (Array.isArray(data9)) {
        const len1 = data9.length;
        for (let i1 = 0; i1 < len1; i1++) {
          if (typeof data9[i1] !== "string") {
            const err16 = { instancePath: instancePath + "/deny-tools/" + i1, schemaPath: "#/properties/deny-tools/items/type", keyword: "type", params: { type: "string" } };
            if (vErrors === null) {
              vErrors = [err16];
            } else {
              vErrors.push(err16);
            }
            errors++;
          }
        }
      }
    }
  }
  validate24.errors = vErrors;
  return errors === 0;
}
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!func2.call(schema6.properties, key0)) {
        const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 } };
        if (vErrors === null) {
          vErrors = [err0];
        } else {
          vErrors.push(err0);
        }
        errors++;
      }
    }
    if (data.$schema !== void 0) {
      if (typeof data.$schema !== "string") {
        const err1 = { instancePath: instancePath + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" } };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data.require !== void 0) {
      let data1 = data.require;
      if (!Array.isArray(data1) && data1 !== null) {
        const err2 = { instancePath: instancePath + "/require", schemaPath: "#/properties/require/type", keyword: "type", params: { type: schema6.properties.require.type } };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
      if (Array.isArray(data1)) {
        const len0 = data1.length;
        for (let i0 = 0; i0 < len0; i0++) {
          if (typeof data1[i0] !== "string") {
            const err3 = { instancePath: instancePath + "/require/" + i0, schemaPath: "#/properties/require/items/type", keyword: "type", params: { type: "string" } };
            if (vErrors === null) {
              vErrors = [err3];
            } else {
              vErrors.push(err3);
            }
            errors++;
          }
        }
      }
    }
    if (data.allow !== void 0) {
      let data3 = data.allow;
      if (!Array.isArray(data3) && data3 !== null) {
        const err4 = { instancePath: instancePath + "/allow", schemaPath: "#/properties/allow/type", keyword: "type", params: { type: schema6.properties.allow.type } };
        if (vErrors === null) {
          vErrors = [err4];
        } else {
          vErrors.push(err4);
        }
        errors++;
      }
      if (Array.isArray(data3)) {
        const len1 = data3.length;
        for (let i1 = 0; i1 < len1; i1++) {
          if (typeof data3[i1] !== "string") {
            const err5 = { instancePath: instancePath + "/allow/" + i1, schemaPath: "#/properties/allow/items/type", keyword: "type", params: { type: "string" } };
            if (vErrors === null) {
              vErrors = [err5];
            } else {
              vErrors.push(err5);
            }
            errors++;
          }
        }
      }
    }
    if (data["max-spawns"] !== void 0) {
      let data5 = data["max-spawns"];
      if (!(typeof data5 == "number" && (!(data5 % 1) && !isNaN(data5)) && isFinite(data5))) {
        const err6 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
      if (typeof data5 == "number" && isFinite(data5)) {
        if (data5 < 0 || isNaN(data5)) {
          const err7 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
      }
    }
    if (data.nested !== void 0) {
      if (typeof data.nested !== "boolean") {
        const err8 = { instancePath: instancePath + "/nested", schemaPath: "#/properties/nested/type", keyword: "type", params: { type: "boolean" } };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
    if (data["fork-history"] !== void 0) {
      if (typeof data["fork-history"] !== "boolean") {
        const err9 = { instancePath: instancePath + "/fork-history", schemaPath: "#/properties/fork-history/type", keyword: "type", params: { type: "boolean" } };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
    }
    if (data["max-failed"] !== void 0) {
      if (!validate22(data["max-failed"], { instancePath: instancePath + "/max-failed", parentData: data, parentDataProperty: "max-failed", rootData })) {
        vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
        errors = vErrors.length;
      }
    }
    if (data["max-tokens"] !== void 0) {
      let data9 = data["max-tokens"];
      if (!(typeof data9 == "number" && (!(data9 % 1) && !isNaN(data9)) && isFinite(data9))) {
        const err10 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/type", keyword: "type", params: { type: "integer" } };
        if (vErrors === null) {
          vErrors = [err10];
        } else {
          vErrors.push(err10);
        }
        errors++;
      }
      if (typeof data9 == "number" && isFinite(data9)) {
        if (data9 < 1 || isNaN(data9)) {
          const err11 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 } };
          if (vErrors === null) {
            vErrors = [err11];
          } else {
            vErrors.push(err11);
          }
          errors++;
        }
      }
    }
    if (data["max-cost"] !== void 0) {
      let data10 = data["max-cost"];
      if (typeof data10 == "number" && isFinite(data10)) {
        if (data10 <= 0 || isNaN(data10)) {
          const err12 = { instancePath: instancePath + "/max-cost", schemaPath: "#/properties/max-cost/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err12];
          } else {
            vErrors.push(err12);
          }
          errors++;
        }
      } else {
        const err13 = { instancePath: instancePath + "/max-cost", schemaPath: "#/properties/max-cost/type", keyword: "type", params: { type: "number" } };
        if (vErrors === null) {
          vErrors = [err13];
        } else {
          vErrors.push(err13);
        }
        errors++;
      }
    }
    if (data["declared-limits"] !== void 0) {
      let data11 = data["declared-limits"];
      if (!(data11 === "warn" || data11 === "enforce")) {
        const err14 = { instancePath: instancePath + "/declared-limits", schemaPath: "#/properties/declared-limits/enum", keyword: "enum", params: { allowedValues: schema6.properties["declared-limits"].enum } };
        if (vErrors === null) {
          vErrors = [err14];
        } else {
          vErrors.push(err14);
        }
        errors++;
      }
    }
    if (data.defaults !== void 0) {
      if (!validate24(data.defaults, { instancePath: instancePath + "/defaults", parentData: data, parentDataProperty: "defaults", rootData })) {
        vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
        errors = vErrors.length;
      }
    }
    if (data.roles !== void 0) {
      let data13 = data.roles;
      if (!(data13 && typeof data13 == "object" && !Array.isArray(data13)) && data13 !== null) {
        const err15 = { instancePath: instancePath + "/roles", schemaPath: "#/properties/roles/type", keyword: "type", params: { type: schema6.properties.roles.type } };
        if (vErrors === null) {
          vErrors = [err15];
        } else {
          vErrors.push(err15);
        }
        errors++;
      }
      if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
        for (const key1 in data13) {
          if (!validate24(data13[key1], { instancePath: instancePath + "/roles/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data13, parentDataProperty: key1, rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
      }
    }
  } else {
    const err16 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
    if (vErrors === null) {
      vErrors = [err16];
    } else {
      vErrors.push(err16);
    }
    errors++;
  }
  validate21.errors = vErrors;
  return errors === 0;
}
