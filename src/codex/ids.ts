/** Codex's own ids are UUIDs of version 7, which start with their time. */
export const OWN_ID = '[\\da-f]{8}-[\\da-f]{4}-7[\\da-f-]{21}';

const WHOLE_ID = new RegExp(`^${OWN_ID}$`);

/** Milliseconds since 1970. Undefined for an id that Codex did not make. */
export const timeOfId = (id: string): number | undefined =>
  WHOLE_ID.test(id) ? Number.parseInt(id.slice(0, 13).replace('-', ''), 16) : undefined;
