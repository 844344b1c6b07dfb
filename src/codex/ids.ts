/** Codex's own ids are UUIDs of version 7, which start with their time. */
export const OWN_ID = '[\\da-f]{8}-[\\da-f]{4}-7[\\da-f-]{21}';

/** Milliseconds since 1970. Undefined for an id that Codex did not make. */
export const timeOfId = (id: string): number | undefined =>
  new RegExp(`^${OWN_ID}$`).test(id) ? Number.parseInt(id.slice(0, 13).replace('-', ''), 16) : undefined;
