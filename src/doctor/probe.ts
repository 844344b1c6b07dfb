// --live: one minimal request for each model, since a catalog can list a model that the key may not use.
import { smallestRequest } from '../codex/responses.ts';
import { messageOf, type Place } from '../diagnostics.ts';
import { readBody, send } from '../models/download.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import { type Checked, checked, doubt, type Fault, fault, together } from './checkpoint.ts';
import { readAnswer } from './probe-answer.ts';
import type { ProbeTarget } from './probe-target.ts';

export interface UsedModel {
  model: string;
  /** The roles that run on it, and `main`. */
  users: string[];
  place?: Place;
}

type Redact = (text: string) => string;

const DEADLINE_SECONDS = 60;

export async function probeModels(models: UsedModel[], target: ProbeTarget, redact: Redact): Promise<Checked> {
  const probed = async (used: UsedModel) =>
    checked(
      `The provider serves ${quote(used.model)}`,
      [(await probe(used, target, redact)) ?? []].flat(),
      `asked ${target.url.host}`,
    );
  return together(...(await Promise.all(models.map(probed))));
}

/** A redirect is not followed, so the key reaches no other host. Nothing is retried, since each request is paid for. */
async function probe(
  { model, users, place }: UsedModel,
  { url, headers }: ProbeTarget,
  redact: Redact,
): Promise<Fault | undefined> {
  // The query and the user part of a URL may hold a secret.
  const provider = quote(url.origin + url.pathname);
  const notProbed = (why: string, fix: string) =>
    fault('model_not_probed', `${quote(model)} could not be tried: ${provider} ${why}.`, fix, place);
  const signal = AbortSignal.timeout(DEADLINE_SECONDS * 1000);
  let status: number;
  let body: string;
  try {
    const json = JSON.stringify(smallestRequest(model));
    const response = await send(url, { ...headers, 'content-type': 'application/json' }, signal, json);
    status = response.statusCode ?? 0;
    body = (await readBody(response)).toString();
  } catch (thrown) {
    const why = signal.aborted ? `within ${DEADLINE_SECONDS} s` : `(${quote(redact(messageOf(thrown)))})`;
    return notProbed(`gave no answer ${why}`, 'Check the address and the network, and try again.');
  }

  const { verdict, words } = readAnswer(status, body);
  const answer = `HTTP ${status}${words ? `, ${quote(redact(words), 400)}` : ''}`;
  switch (verdict) {
    case 'served':
      return undefined;
    case 'refused': {
      const problem = `${provider} refuses ${quote(model)}, the model of ${quoteAll(users, 5)}: ${answer}.`;
      return fault('model_unavailable', problem, 'Choose a model that this key may use.', place);
    }
    case 'bad-key':
      return notProbed(`refuses the key (${answer})`, 'Give a valid key for this provider.');
    case 'no-credit':
      return notProbed(`says that the account has no credit left (${answer})`, 'Add credit, or use another key.');
    case 'rate-limited': {
      const limited = notProbed(
        `limits the rate (${answer}), which says nothing against the model`,
        'Try again later.',
      );
      return doubt(limited);
    }
    case 'unclear':
      return notProbed(`gave no response (${answer})`, 'See that it serves the Responses API, or try again later.');
  }
}
