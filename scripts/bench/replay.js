// Replays pushes through each reviewer, and prints what the provider was sent. pushes.js starts it in a namespace.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { CODEXES } from '../../__tests__/support/codex.js';
import { runReviewer, stageReviewer } from './our-reviewers.js';
import { peerReviewer } from './peer-reviewer.js';
import { git, pullRequestsOf } from './series.js';

assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'The peer may only run where it cannot reach a network.');

const { folder, repository, until, amount, hasPeer } = JSON.parse(process.argv[2]);
const commit = git(repository, 'rev-parse', '--short', until).trim();
const pullRequests = pullRequestsOf(repository, commit, amount);

const versionOf = ({ file, blob }) => `${blob} ${file}`;

/** What each push sent. A file is skipped when neither this push nor an earlier one has shown it as it is now. */
async function replay(reviewer, series = pullRequests) {
  const checkout = fs.mkdtempSync(join(folder, 'checkout-'));
  git('.', 'clone', '--quiet', '--shared', '--no-checkout', repository, checkout);
  let bodies;
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    bodies.push(body);
    const [type, answer] = reviewer.answer(JSON.parse(body), request.headers);
    response.writeHead(200, { 'content-type': type }).end(answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const sent = new Map();
  for (const pushes of series) {
    const home = fs.mkdtempSync(join(folder, 'home-'));
    const seen = new Set();
    for (const push of pushes) {
      bodies = [];
      git(checkout, 'checkout', '--quiet', '--detach', push.head);
      await reviewer.review(push, { checkout, home, port: server.address().port });
      const shown = new Set(bodies.flatMap((body) => reviewer.shownIn(JSON.parse(body))));
      for (const each of push.files) if (shown.has(each.file)) seen.add(versionOf(each));
      const skipped = push.files.filter((each) => !seen.has(versionOf(each))).length;
      sent.set(push, { requests: bodies.length, bytes: Buffer.concat(bodies).length, skipped, shown });
    }
    fs.rmSync(home, { recursive: true, maxRetries: 3 });
  }
  server.close().closeAllConnections();
  return sent;
}

const sum = (values) => values.reduce((a, b) => a + b, 0);
const totalsOf = (sent) =>
  Object.fromEntries(['requests', 'bytes', 'skipped'].map((key) => [key, sum(sent.map((each) => each[key]))]));

const firstPushes = pullRequests.map(([push]) => [push]);

async function rowOf(name, replaying, marks) {
  const sent = await replaying;
  const totals = (series) => totalsOf(series.flat().map((push) => sent.get(push)));
  return { name, ...marks, all: !marks?.isFirstOnly && totals(pullRequests), first: totals(firstPushes) };
}

/** Codex's bundled catalog lacks the first. It has the second, the template's, which gets longer instructions and tools. */
const MODELS = ['gpt-5.4', 'gpt-6.1-sol'];
const codex = CODEXES.at(-1);

function peerRows() {
  // The peer sends the same text whatever the model is.
  const peer = (options) => replay(peerReviewer(folder, MODELS[0], options));
  const asItComes = peer();
  const onItsFiles = (model) =>
    asItComes.then((sent) => replay(runReviewer(codex, model, (push) => [...sent.get(push).shown])));
  return [
    rowOf('The peer', asItComes, { isBase: true }),
    rowOf('The peer, told to include every file', peer({ includesAll: true })),
    rowOf('The peer, given only the newest commit', peer({ from: 'previous' })),
    ...MODELS.map((model) => rowOf(`\`run\` on ${model}, given only the peer's files`, onItsFiles(model))),
  ];
}

// Nothing is timed, so all can run at once.
const rows = await Promise.all([
  ...MODELS.map((model) => rowOf(`\`run\` on ${model}`, replay(runReviewer(codex, model)), { hasTarget: true })),
  rowOf(`\`stage\` on ${MODELS[0]}`, replay(stageReviewer(codex, MODELS[0]), firstPushes), { isFirstOnly: true }),
  ...(hasPeer ? peerRows() : []),
]);

const pushes = pullRequests.flat();
const files = sum(pushes.map((push) => push.files.length));
console.log(JSON.stringify({ commit, codex: codex.version, pushes: pushes.length, files, rows }));
