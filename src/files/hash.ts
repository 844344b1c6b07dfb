import { createHash } from 'node:crypto';

export const sha256 = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

/** The first `length` digits of the hash of the value as JSON. */
export const shortHash = (value: unknown, length: number): string => sha256(JSON.stringify(value)).slice(0, length);

/** The id that git gives to a file with these bytes. `otherId` shows which hash the repository uses. */
export const blobHash = (bytes: Buffer, otherId?: string): string =>
  createHash(otherId?.length === 64 ? 'sha256' : 'sha1')
    .update(`blob ${bytes.length}\0`)
    .update(bytes)
    .digest('hex');
