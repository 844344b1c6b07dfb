// All that needs jsonrepair, which the hook loads only for an answer that does not parse.
import { jsonrepair } from 'jsonrepair';

/** Undefined for text that cannot be made into JSON. */
export function repairJson(text: string): string | undefined {
  try {
    return jsonrepair(text);
  } catch {
    return undefined;
  }
}
