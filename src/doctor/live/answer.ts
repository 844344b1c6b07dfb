// What a provider's answer to one minimal request says about the model.
import { asMapping, asText, parseJson } from '../../values.ts';

export type AnswerKind =
  'served' | 'refused' | 'bad-key' | 'no-credit' | 'rate-limited' | 'blocked' | 'wrong-path' | 'unclear';

const BAD_KEY =
  /(invalid|incorrect|expired|missing|bad)[ _](api[ _-]?)?(key|token|credentials)|(key|token) (is |has )?(invalid|expired)/i;
const NO_CREDIT = /insufficient_quota|billing_hard_limit|billing_not_active/i;
const RATE_LIMIT = /rate[ _-]?limit|too many requests/i;
const REGION = /region|country|territory|location/i;
const PATH = /(?<![\w.-])\/\S*/g;

/** Some gateways stream whatever was asked. The last event then holds the response. */
function documentIn(body: string): unknown {
  const events = [...body.matchAll(/^data: *(\{.*)$/gm)].map(([, data = '']) => asMapping(parseJson(data)));
  const last = events.at(-1);
  return parseJson(body) ?? last?.response ?? (last?.type === 'error' ? { error: last } : undefined);
}

export function readAnswer(status: number, body: string, model: string): { kind: AnswerKind; words: string } {
  const document = asMapping(documentIn(body));
  const { message, code } = asMapping(document.error);
  const words =
    asText(message) ?? asText(document.error) ?? asText(document.message) ?? asText(document.detail) ?? body.trim();
  const isResponse = !document.error && document.status !== 'failed' && ('output' in document || 'id' in document);
  if (status === 200 && isResponse) return { kind: 'served', words };
  // A web page is a firewall's or a web server's, and its words prove nothing.
  return { kind: whyNot(status, body.trimStart().startsWith('<') ? '' : `${code ?? ''} ${words}`, model), words };
}

/** The model is blamed only if the answer mentions it. */
function whyNot(status: number, words: string, model: string): AnswerKind {
  if (status === 402 || NO_CREDIT.test(words)) return 'no-credit';
  if (status === 429) return 'rate-limited';
  if (status === 401 || BAD_KEY.test(words)) return 'bad-key';
  if (status === 403 && RATE_LIMIT.test(words)) return 'rate-limited';
  const prose = words.replace(PATH, '');
  const namesModel = /model|deployment/i.test(prose) || prose.includes(model);
  if (status === 403) return namesModel && !REGION.test(prose) ? 'refused' : 'blocked';
  if (status === 404) return namesModel ? 'refused' : 'wrong-path';
  // A complaint about one of the request's parameters says nothing against the model.
  const blamesModel = namesModel && !/parameter|max_output_tokens|\bstream\b/i.test(words);
  return (status === 400 || status === 422) && blamesModel ? 'refused' : 'unclear';
}
