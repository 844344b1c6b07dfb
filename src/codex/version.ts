/** The oldest Codex whose roles, hooks and rollouts are known to work as this product expects. */
export const OLDEST_CODEX = '0.163.0';

export const isOlder = (version: string, than: string): boolean =>
  version.localeCompare(than, 'en', { numeric: true }) < 0;

/**
 * Takes a text such as "codex-cli 0.163.0" or "0.164.0-alpha.2".
 * False if the age is unknown: the text has no version, or it is 0.0.0, which a build from source reports.
 */
export function isTooOld(text: string): boolean {
  const [version = '0.0.0'] = /\d+\.\d+\.\d+/.exec(text) ?? [];
  return version !== '0.0.0' && isOlder(version, OLDEST_CODEX);
}
