// Digests that show whether two spawns give the same task, without storing the task.
import { asText, type Mapping } from '../values.ts';

/** On v2 the provider may encrypt the message, and then no two are alike. */
export const CIPHERTEXT = /^[A-Za-z0-9+/_=-]{64,}$/;

/** FNV-1a. Loading node:crypto would slow every call of the hook, and 32 bits give no text away. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16);
}

/**
 * Takes the arguments of spawn_agent. Returns the message's digest and, after a slash, the digest of v2's task name.
 */
export function taskDigest({ message, items, task_name: name }: Mapping): string | undefined {
  const text = asText(message) ?? (items ? JSON.stringify(items) : undefined);
  // Codex refuses a name such as "Review-A", and the retry then spells it "review_a".
  const plainName = asText(name)
    ?.toLowerCase()
    .replace(/[-. /]/g, '_');
  if (!text || !plainName) return text && digest(text);
  return CIPHERTEXT.test(text) ? digest(plainName) : `${digest(text)}/${digest(plainName)}`;
}

export const withoutName = (task: string): string => task.replace(/\/.*/, '');

/** Such a spawn can be retried only under another name. */
export const saysNameIsTaken = (refusal = ''): boolean => /agent path \S+ already exists/.test(refusal);
