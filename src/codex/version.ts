/** The oldest Codex whose roles, hooks and rollouts are known to work as this product expects. */
export const OLDEST_CODEX = '0.163.0';

/** The version in a text such as "codex-cli 0.163.0" or "0.164.0-alpha.2", without its suffix. */
const versionIn = (text: string): string | undefined => /\d+\.\d+\.\d+/.exec(text)?.[0];

/** False where the age is unknown: a text with no version, or 0.0.0, which a build from source calls itself. */
export function isTooOld(text: string): boolean {
  const version = versionIn(text);
  if (version === undefined || version === '0.0.0') return false;
  const oldest = OLDEST_CODEX.split('.').map(Number);
  const differences = version.split('.').map((part, index) => Number(part) - (oldest[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}
