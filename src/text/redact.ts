import type { Variables } from '../environment.ts';

const KEY_VARIABLES = ['CODEX_ROLES_API_KEY', 'OPENAI_API_KEY', 'CODEX_API_KEY', 'COPILOT_GITHUB_TOKEN'];
/** A shorter value is no key, and hiding it would garble messages. */
const SHORTEST_SECRET = 6;

/** Hides the keys in the variables, and any `others`. */
export function redactor(variables: Variables, others: (string | undefined)[] = []): (text: string) => string {
  const secrets = [...others, ...KEY_VARIABLES.map((name) => variables[name])]
    .map((secret) => secret?.trim().replace(/^Bearer /i, '') ?? '')
    .filter((secret) => secret.length >= SHORTEST_SECRET);
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, '***'), text);
}
