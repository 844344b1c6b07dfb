// open-code-review as a reviewer for replay.js. Its scripted model finds nothing, in the fewest requests.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { say } from '../sample/model.js';
import { writeFiles } from './contenders.js';
import { jsonOf, textOf } from './reviewing.js';
import { LEFT_OUT } from './series.js';

const GROUP_FILES = 10;
/** With fewer files, the peer does not ask its model for groups. */
const FEWEST_GROUPED_FILES = 4;

/** The peer spends a request on a plan for a group with a file of 50 changed lines, or with 100 in all. */
const isPlanned = (group) => group[0].lines >= 50 || group.reduce((sum, { lines }) => sum + lines, 0) >= 100;

/** As few groups as the peer allows. Large files share a group, so that few groups need a plan. */
function cheapestGroups(list) {
  const files = [...list.matchAll(/^\[(\d+)\] .* \(\+(\d+)\/-(\d+)\)$/gm)]
    .map(([, index, added, removed]) => ({ index: Number(index), lines: Number(added) + Number(removed) }))
    .sort((a, b) => b.lines - a.lines);
  const amount = Math.ceil(files.length / GROUP_FILES);
  const withShortGroupAt = (short) => {
    const rest = [...files];
    const sizeOf = (nth) => (nth === short ? files.length - (amount - 1) * GROUP_FILES : GROUP_FILES);
    return Array.from({ length: amount }, (_, nth) => rest.splice(0, sizeOf(nth)));
  };
  const [best] = Array.from({ length: amount }, (_, short) => withShortGroupAt(short)).sort(
    (a, b) => a.filter(isPlanned).length - b.filter(isPlanned).length,
  );
  return best.map((group) => ({ label: 'group', files: group.map(({ index }) => index) }));
}

/** The peer asks for groups, then for a plan, and then for the review, which one call ends. */
function peerOutput(body) {
  if (body.tools) return { type: 'function_call', call_id: 'call', name: 'task_done', arguments: '{"state":"DONE"}' };
  const text = textOf(body);
  return say(/^<file path=/m.test(text) ? 'None.' : JSON.stringify(cheapestGroups(text)));
}

/** Start it only where there is no network but loopback. */
export const peerReviewer = (folder, model, { includesAll = false, from = 'base' } = {}) => ({
  answer: (body) => ['application/json', JSON.stringify({ status: 'completed', output: [peerOutput(body)] })],
  shownIn: (body) => (body.tools ? [...textOf(body).matchAll(/^<file path="(.*)">$/gm)].map(([, name]) => name) : []),
  async review(push, { checkout, home, port }) {
    writeFiles(home, { 'rule.json': JSON.stringify({ include: ['**/*'] }) });
    const words = ['review', '--from', push[from], '--to', push.head, '--format', 'json', '--exclude', LEFT_OUT.join()];
    const rule = includesAll ? ['--rule', join(home, 'rule.json')] : [];
    const { status, groups = [] } = await jsonOf([join(folder, 'node_modules/.bin/ocr'), ...words, ...rule], checkout, {
      HOME: home,
      OCR_NO_UPDATE: '1',
      OCR_LLM_URL: `http://127.0.0.1:${port}/v1`,
      OCR_LLM_TOKEN: 'none',
      OCR_LLM_MODEL: model,
      OCR_LLM_PROTOCOL: 'openai-responses',
    });
    assert.match(status, /^(complete|skipped)$/);
    // If it could not use the model's groups it would review each file alone, which is not its best case.
    const files = groups.flatMap((group) => group.files).length;
    if (files >= FEWEST_GROUPED_FILES) assert.equal(groups.length, Math.ceil(files / GROUP_FILES));
  },
});
