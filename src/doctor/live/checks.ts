// --live: one minimal request for each model, since a catalog can list a model that the key may not use.
import { hasFlag } from '../../codex/command.ts';
import { providerOf } from '../../codex/provider.ts';
import { endpointFor } from '../../compile/catalog.ts';
import { collect, type Diagnostic, error, messageOf, type Place, warning } from '../../diagnostics.ts';
import { MAIN } from '../../role.ts';
import { quote, quoteAll } from '../../text/phrases.ts';
import { groupBy } from '../../values.ts';
import { WITH_OSS } from '../catalog-checks.ts';
import { type Checked, checked, skipped, together } from '../checkpoint.ts';
import type { Subject } from '../subject.ts';
import { readAnswer } from './answer.ts';
import { type ProbeTarget, probeTarget } from './target.ts';

const TITLE = 'The provider serves every model';
const DEADLINE_SECONDS = 60;

/** What the provider did, and the fix. None of these says anything against the model. */
const NOT_PROBED = {
  'bad-key': ['refuses the key', 'Give a valid key for this provider.'],
  'no-credit': ['says that the account has no credit left', 'Add credit, or use another key.'],
  'rate-limited': ['limits the rate', 'Try again later.'],
  blocked: [
    'blocks the request',
    'Check that no firewall or proxy is in the way, and that the provider serves this region and this key.',
  ],
  'wrong-path': [
    'is not found',
    "Check that the provider's base URL is right, with any /v1, and that it serves the Responses API.",
  ],
  unclear: ['gave no response', 'Check that it serves the Responses API, or try again later.'],
} as const;

export async function liveChecks(subject: Subject, mainModel: string | undefined): Promise<Checked> {
  const { config, host, setup, provider, roles, redact } = subject;
  if (!config.live) return skipped(TITLE, 'add --live, or the input live, to ask it');
  if (hasFlag(setup.command, 'oss')) {
    const fix = 'To have it asked, name the provider with -c model_provider and the model with --model.';
    return checked(TITLE, [warning('model_not_probed', `No model was tried: ${WITH_OSS}.`, fix)]);
  }
  const { catalog, asksCodex, environment } = config;
  const ofCodex = providerOf(setup, environment.variables);
  const endpoint = endpointFor(config, host, subject, ofCodex);
  const { value: target, diagnostics } = collect(() =>
    probeTarget({ catalog, provider, endpoint, ofCodex, asksCodex }),
  );
  if (!target) return checked(TITLE, diagnostics);

  const users = groupBy<User, string | undefined>([{ name: MAIN }, ...roles], ({ model }) => model ?? mainModel);
  const checks = [...users].map(async ([model, group]) =>
    model === undefined
      ? skipped('The provider serves the main model', 'no setting names it')
      : checked(
          `The provider serves ${quote(model)}`,
          await probe(model, group, target, redact),
          `asked ${target.url.host}`,
        ),
  );
  return together(...(await Promise.all(checks)));
}

interface User {
  name: string;
  model?: string | null;
  place?: Place;
}

/** A redirect is not followed, so the key reaches no other host. Nothing is retried, since each request is paid for. */
async function probe(
  model: string,
  users: User[],
  { url, headers }: ProbeTarget,
  redact: Subject['redact'],
): Promise<Diagnostic[]> {
  const { readBody, send } = await import('../../models/download.ts');
  // The query and the user part of a URL may hold a secret.
  const provider = quote(url.origin + url.pathname);
  const notTried = `${quote(model)} could not be tried: ${provider}`;
  const place = users[0]?.place;
  // The cheapest request that a provider takes. The Responses API refuses a limit below 16.
  const request = { model, input: [{ role: 'user', content: 'Say OK.' }], max_output_tokens: 16, store: false };
  const signal = AbortSignal.timeout(DEADLINE_SECONDS * 1000);
  let status: number;
  let body: string;
  try {
    const response = await send(
      url,
      { ...headers, 'content-type': 'application/json' },
      signal,
      JSON.stringify(request),
    );
    status = response.statusCode ?? 0;
    body = (await readBody(response)).toString();
  } catch (thrown) {
    const why = signal.aborted ? `within ${DEADLINE_SECONDS} s` : `(${quote(redact(messageOf(thrown)))})`;
    const fix = 'Check the address and the network, and try again.';
    return [error('model_not_probed', `${notTried} gave no answer ${why}.`, fix, place)];
  }

  const { kind, words } = readAnswer(status, body, model);
  if (kind === 'served') return [];
  const answer = `HTTP ${status}${words ? `, ${quote(redact(words), 400)}` : ''}`;
  if (kind === 'refused') {
    const names = users.map(({ name }) => name);
    const problem = `${provider} refuses ${quote(model)}, the model of ${quoteAll(names, 5)}: ${answer}.`;
    return [error('model_unavailable', problem, 'Choose a model that this key may use.', place)];
  }
  const [what, fix] = NOT_PROBED[kind];
  const problem = `${notTried} ${what} (${answer}), which says nothing against the model.`;
  return [(kind === 'rate-limited' ? warning : error)('model_not_probed', problem, fix, place)];
}
