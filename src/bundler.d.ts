// What scripts/bundle.js supplies.

declare const PRODUCT_VERSION: string;

declare module '*.schema.validator' {
  const validate: { <T>(data: unknown): data is T; errors?: import('ajv').ErrorObject[] | null };
  export default validate;
}

// The writer alone, which has no types of its own.
declare module '@iarna/toml/stringify.js' {
  export default function stringify(values: object): string;
}
