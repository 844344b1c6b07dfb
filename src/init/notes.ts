// What the user should look at in the file that init wrote.
import type { Config } from '../config/config.ts';
import { pricesToPaste } from '../prices/cost.ts';
import { count } from '../text/phrases.ts';
import type { Draft } from './draft.ts';

const NO_PRICE =
  "These models, which may include Codex's default, have no price. That matters if one runs under max-cost.";
const NO_LIST =
  'It found no list of models, and wrote "catalog: none". With that line no model is checked, even in a job that has a key. To have them checked, install Codex, set OPENAI_API_KEY or give --catalog. Then delete the file, and run init again.';

export function* draftNotes({ catalog, aliases, unpriced, duplicates }: Draft, config: Config): Generator<string> {
  const givenCatalog = config.catalog.location;
  if (catalog === 'none' && !givenCatalog) yield NO_LIST;
  if (aliases.length > 0) yield `It gives ${count(aliases.length, 'model name')} a stand-in. Check that you agree.`;
  if (unpriced.length > 0) yield `${NO_PRICE} ${pricesToPaste(unpriced)}`;
  if (duplicates.length > 0)
    yield `It leaves out ${count(duplicates.length, 'file')} whose agent name another file has.`;
  if (givenCatalog && !catalog)
    yield 'It cannot name a URL, or a catalog outside the repository, so give that again each time.';
}
