// What the user should look at in the file that init wrote.
import type { Config } from '../config/config.ts';
import { pricesToPaste } from '../prices/cost.ts';
import { count } from '../text/phrases.ts';
import type { Draft } from './draft.ts';

const NO_PRICE =
  "These models, which may include Codex's default, have no price. That matters if one runs under max-cost.";
const NO_LIST =
  'It found no list of models, and so checked no model. For check and stage, install Codex and set "provider: codex", set OPENAI_API_KEY, or give --catalog. "check --catalog none" checks all the rest.';

export function* modelNotes({ aliases, unpriced }: Draft): Generator<string> {
  if (aliases.length > 0) yield `It gives ${count(aliases.length, 'model name')} a stand-in. Check that you agree.`;
  if (unpriced.length > 0) yield `${NO_PRICE} ${pricesToPaste(unpriced)}`;
}

export function* draftNotes(draft: Draft, config: Config): Generator<string> {
  const { catalog, isUnchecked, duplicates } = draft;
  const givenCatalog = config.catalog.location;
  if (isUnchecked) yield NO_LIST;
  yield* modelNotes(draft);
  if (duplicates.length > 0)
    yield `It leaves out ${count(duplicates.length, 'file')} whose agent name another file has.`;
  if (givenCatalog && !catalog)
    yield 'It cannot name a URL, or a catalog outside the repository, so give that again each time.';
}
