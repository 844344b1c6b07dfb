import type { Variables } from '../environment.ts';
import type { CatalogAccess } from '../models/catalog-request.ts';
import { isUrl } from '../text/url.ts';
import type { Request } from './config.ts';
import type { Given } from './given.ts';
import { COMPILING } from './inputs.ts';

const TIMEOUT_SECONDS = 15;

/** No message here repeats a value: each may be a secret. */
export function catalogAccess(given: Given, { apiKey, providerKeys }: Request, variables: Variables): CatalogAccess {
  const location = given.path('catalog');
  if (location && isUrl(location) && !URL.canParse(location)) given.misuse('catalog is not a valid URL.');
  const headers = given.lines('catalog-headers').flatMap((line, index) => {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*(.*)$/.exec(line) ?? [];
    if (name === undefined) given.misuse(`Line ${index + 1} of catalog-headers is not "Name: value".`);
    return name === undefined ? [] : [[name.toLowerCase(), value]];
  });
  const timeoutSeconds = Number(variables.CODEX_ROLES_CATALOG_TIMEOUT || TIMEOUT_SECONDS);
  if (COMPILING.includes(given.mode) && !(timeoutSeconds > 0 && timeoutSeconds <= 3600)) {
    given.misuse('CODEX_ROLES_CATALOG_TIMEOUT must be a number of seconds, above 0 and at most 3600.');
  }
  return { location, apiKey, providerKeys, headers: Object.fromEntries(headers), timeoutSeconds };
}
