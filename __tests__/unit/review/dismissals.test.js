import { expect, test } from '@jest/globals';
import { marked } from '../../../src/github/markers.ts';
import { distinctFindings } from '../../../src/results.ts';
import { dismissalsIn, withDismissals } from '../../../src/review/dismissals.ts';

const [ID, OTHER] = ['0123456789ab', 'ba9876543210'];
const DISMISS = '/codex-roles dismiss';

const comment = (body, more) => ({ body, author: 'max', isByPerson: true, isOwn: false, isEdited: false, ...more });
const ofFinding = (more) => comment(marked('finding', ID, 'Wrong.'), { author: 'bot', isByPerson: false, ...more });

const read = (said, who = 'others') =>
  dismissalsIn(
    { author: 'ann', comments: [], reviews: [], threads: [], ...said },
    who,
    async (login) => login !== 'eve',
  );
const given = async (...args) => (await read(...args)).given.map(({ id, reason }) => `${id} ${reason}`);

test.each([
  [`${DISMISS} ${ID} It is checked.`, [`${ID} It is checked.`]],
  [`Thanks!\r\n\r\n  /Codex-Roles  Dismiss  \`${ID.toUpperCase()}\`:  Two\r\nlines\r\n\r\nBye`, [`${ID} Two lines`]],
  [`${DISMISS} ${ID} a\n${DISMISS} ${OTHER} b`, [`${ID} a`, `${OTHER} b`]],
  [`${DISMISS} ${ID}\n誤検知`, [`${ID} 誤検知`]],
  [`\`\`\`js\ncode\n\`\`\`\n${DISMISS} ${ID} after code`, [`${ID} after code`]],
  [`${DISMISS} no id`, []],
  [`${DISMISS}ed ${ID} no command`, []],
  [`Do not write ${DISMISS} ${ID} because`, []],
  [`> ${DISMISS} ${ID} quoted\n\nI disagree.`, []],
  [`    ${DISMISS} ${ID} indented code`, []],
  [`Ask for this:\n\`\`\`\n${DISMISS} ${ID} an example\n\`\`\``, []],
  [`~~~\n\n${DISMISS} ${ID} never closed\n`, []],
  [`Fine.<!--\n\n${DISMISS} ${ID} hidden\n-->`, []],
])('%j dismisses %j', async (body, dismissed) => {
  expect(await given({ comments: [comment(body)] })).toEqual(dismissed);
});

test.each([
  ['by the author', 'false', { author: 'ann' }],
  ['no write permission', 'false', { author: 'eve' }],
  ['edited', 'false', { isEdited: true }],
  ['no reason', '', {}],
  ['no reason', 'REASON', {}],
  ['no reason', '...', {}],
])('a comment does not count: %s, with the reason %j', async (cause, reason, more) => {
  expect(await read({ comments: [comment(`${DISMISS} ${ID} ${reason}`, more)] })).toEqual({
    given: [],
    refused: [{ id: ID, by: more.author ?? 'max', cause: expect.stringContaining(cause) }],
  });
});

test('under writers the author may dismiss, and the text of a review counts as a comment', async () => {
  expect(await given({ reviews: [comment(`${DISMISS} ${ID} x`, { author: 'ann' })] }, 'writers')).toEqual([`${ID} x`]);
});

test("neither a bot counts, nor what we posted with a person's token", async () => {
  const line = `${DISMISS} ${ID} x`;
  const comments = [comment(line, { isByPerson: false }), comment(marked('summary', 'key', line))];
  expect(await read({ comments })).toEqual({ given: [], refused: [] });
});

test('a reply needs no id, unless someone could have made up the first comment', async () => {
  const inThread = (first, words) => given({ threads: [[first, comment(`${DISMISS} ${words}`)]] });
  expect(await inThread(ofFinding(), 'added on purpose')).toEqual([`${ID} added on purpose`]);
  expect(await inThread(ofFinding(), `${OTHER} that one`)).toEqual([`${OTHER} that one`]);
  expect(await inThread(ofFinding(), ID)).toEqual([]);
  expect(await inThread(ofFinding(), `${OTHER.slice(1)} mistyped`)).toEqual([`${OTHER.slice(1)} mistyped`]);
  expect(await inThread(ofFinding({ isEdited: true }), 'false')).toEqual([]);
  expect(await inThread(ofFinding({ isByPerson: true }), 'false')).toEqual([]);
});

test('a dismissal takes every finding of its id, and none of another role or of one that allows no dismissal', () => {
  const finding = (id, role, message, severity = 'error') => ({ id, role, message, severity, file: 'a.js', line: 1 });
  const roles = [
    { name: 'a', failAt: ['error'], dismissers: 'others' },
    { name: 'b', failAt: ['error'] },
  ];
  const findings = [
    finding(ID, 'a', 'One.'),
    finding(ID, 'a', 'Two.'),
    finding(OTHER, 'b', 'One.'),
    finding('1', 'a', 'Blocks.'),
    finding('2', 'a', 'Does not block.', 'note'),
  ];
  const dismissals = { given: [ID, OTHER].map((id) => ({ id, by: 'max', reason: 'No.' })), refused: [] };
  const shown = distinctFindings(withDismissals(findings, roles, dismissals).findings);
  expect(
    shown.map(({ role, message, dismissed, dismissibleBy }) => [role, message, dismissed?.by, dismissibleBy]),
  ).toEqual([
    ['b', 'One.', undefined, undefined],
    ['a', 'Blocks.', undefined, 'others'],
    ['a', 'Does not block.', undefined, undefined],
    ['a', 'One.', 'max', undefined],
    ['a', 'Two.', 'max', undefined],
  ]);
});
