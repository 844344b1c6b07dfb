import type { Variables } from '../environment.ts';

const KEY_VARIABLES = ['CODEX_ROLES_API_KEY', 'OPENAI_API_KEY', 'CODEX_API_KEY', 'COPILOT_GITHUB_TOKEN'];
/** A few characters or a plain word, such as the placeholder key "ollama". Hiding it would garble messages. */
const NO_KEY = /^(.{0,5}|[a-z]{0,11})$/;

/** The "key" in "portkey" does not count: all of Portkey's headers have it in their name. */
const SECRET_NAME = /auth|(?<!port)key|token|secret|pass|cookie|sig|credential|session/i;
const LOOKS_RANDOM = /[A-Za-z\d+/_]{20}|[\da-f]{8}-[\da-f]{4}-/;

/** The secret header values. Headers also carry plain settings, such as a provider's name. */
export const secretsIn = (headers: Record<string, string>): string[] =>
  Object.entries(headers).flatMap(([name, value]) => (SECRET_NAME.test(name) || LOOKS_RANDOM.test(value) ? value : []));

export type Redact = (text: string) => string;

/** Hides the keys in the variables, and any `others`. */
export function redactor(variables: Variables, others: (string | undefined)[] = []): Redact {
  const secrets = [...others, ...KEY_VARIABLES.map((name) => variables[name])]
    .map((secret) => secret?.trim().replace(/^(Bearer|Basic) /i, '') ?? '')
    .filter((secret) => !NO_KEY.test(secret));
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, '***'), text);
}
