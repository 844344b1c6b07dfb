// Building blocks for the JSON Schemas of the files that we write and read back.

export const TEXT = { type: 'string' };

export const listOf = (items: object) => ({ type: 'array', items });

export const record = (required: object, optional: object = {}) => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
});
