// Hides secrets in what we write. A runner masks only its log and its summaries, and only the secrets that it was given.
import type { Variables } from '../environment.ts';
import { isMapping, unique } from '../values.ts';

/** A word of a variable's name. The short ones must stand alone, or PATH and GIT_AUTHOR_NAME would count. */
const SECRET_VARIABLE = /(KEY|SECRET|TOKEN|CREDENTIAL|PASS(WORD|WD|PHRASE)|_PWD|(?<![A-Z])(PASS|PAT|AUTH))S?(?![A-Z])/i;
/** Such a variable says only where a secret is kept. */
const LOCATION_VARIABLE = /_(FILE|PATH|DIR|SOCK)$/i;

/** A few characters or a plain word, such as the "ollama" that stands in for a key. Hiding it would garble messages. */
const NO_SECRET = /^(.{0,5}|[a-z]{0,11})$/;

/** Portkey starts the names of all its headers with its own. */
const SECRET_HEADER = /auth|(?<!port)key|token|secret|pass|cookie|sig|credential|session/i;
const LOOKS_RANDOM = /[A-Za-z\d+/_]{20}|[\da-f]{8}-[\da-f]{4}-/;

/** Headers also carry plain settings, such as a provider's name. */
export const secretsIn = (headers: Record<string, string>): string[] =>
  Object.entries(headers).flatMap(([name, value]) =>
    SECRET_HEADER.test(name) || LOOKS_RANDOM.test(value) ? value : [],
  );

/** Each line counts by itself, and also as it is spelt between the quotes of JSON. */
const spellingsOf = (secret = ''): string[] =>
  secret
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(/^(Bearer|Basic) /i, ''))
    .filter((line) => !NO_SECRET.test(line))
    .flatMap((line) => [line, JSON.stringify(line).slice(1, -1)]);

export type Redact = (text: string) => string;

/** Hides the values of the variables that are named like secrets, and any `others`. */
export function redactor(variables: Variables, others: (string | undefined)[] = []): Redact {
  const names = Object.keys(variables).filter((name) => SECRET_VARIABLE.test(name) && !LOCATION_VARIABLE.test(name));
  const secrets = unique([...others, ...names.map((name) => variables[name])].flatMap(spellingsOf));
  // The longest first, since one secret may be a part of another.
  secrets.sort((a, b) => b.length - a.length);
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, '***'), text);
}

/** Redacts every string in plain data, including the keys. */
export function redactedData<Data>(data: Data, redact: Redact): Data {
  if (typeof data === 'string') return redact(data) as Data;
  if (Array.isArray(data)) return data.map((each) => redactedData(each, redact)) as Data;
  if (!isMapping(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, each]) => [redact(key), redactedData(each, redact)]),
  ) as Data;
}
