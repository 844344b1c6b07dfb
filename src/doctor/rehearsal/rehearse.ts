// Runs the user's Codex against a model on loopback.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { eventStream, modelRequest } from '../../codex/responses.ts';
import { messageOf } from '../../diagnostics.ts';
import { readJsonLines } from '../../files/json-lines.ts';
import { REHEARSAL_VARIABLE } from '../../policy/rehearsal.ts';
import type { LedgerEntry } from '../../run/ledger.ts';
import { asMapping } from '../../values.ts';
import { undoneOnInterrupt } from '../interrupt.ts';
import { projectTrust } from '../project-check.ts';
import type { Subject } from '../subject.ts';
import { rehearsalArguments, rehearsalVariables } from './arguments.ts';
import { type Ended, runProgram } from './program.ts';
import { RehearsalScript, type Seen } from './script.ts';

interface Rehearsed extends Ended {
  seen: Seen;
  /** What the hook wrote. */
  ledger: LedgerEntry[];
}

const DEADLINE_SECONDS = 60;
const SECONDS_FOR_A_SPAWN = 2;

/** `choose` picks the roles to spawn, once Codex has listed those that it loaded. */
export async function rehearse(
  subject: Subject,
  choose: (roleList: string) => (string | null)[],
  spawns = 1,
): Promise<Rehearsed> {
  const script = new RehearsalScript(choose);
  const server = serverOf(script);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return { ...(await rehearseAt(subject, origin, spawns)), seen: script.seen };
  } finally {
    server.close().closeAllConnections();
  }
}

/** Rehearses against the model that is served at `origin`. */
export async function rehearseAt(subject: Subject, origin: string, spawns: number): Promise<Omit<Rehearsed, 'seen'>> {
  const { config, setup, codex, hook, redact } = subject;
  const seconds = DEADLINE_SECONDS + SECONDS_FOR_A_SPAWN * spawns;
  const folder = mkdtempSync(resolve(tmpdir(), 'codex-roles-rehearsal-'));
  const ledgerFile = join(folder, 'ledger.jsonl');
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  try {
    writeFileSync(ledgerFile, '');
    const args = rehearsalArguments(setup, {
      origin,
      trustsProject: projectTrust(setup, codex.version) === 'by-the-run',
      // An older hook would write the rehearsal into the ledger that verify reads.
      runsHooks: hook !== 'outdated',
      model: subject.declaredModel,
    });
    const variables = rehearsalVariables({ ...config.environment.variables, ...subject.variables });
    const launch = {
      directory: config.project.directory,
      seconds,
      variables: { ...variables, [REHEARSAL_VARIABLE]: ledgerFile },
    };
    const ended = await undoneOnInterrupt(removeFolder, () => runProgram([...codex.command.launcher, ...args], launch));
    const ledger = readJsonLines(ledgerFile, "The rehearsal's ledger", []) as unknown as LedgerEntry[];
    // Redact before anything is clipped, which could leave half a key.
    return { ...ended, output: redact(ended.output), ledger };
  } finally {
    removeFolder();
  }
}

function serverOf(script: RehearsalScript) {
  let responses = 0;
  return createServer(async (request, response) => {
    try {
      if (!request.url?.endsWith('/responses')) throw new Error(`the loopback model does not serve ${request.url}`);
      const item = script.answer(modelRequest(request.headers, asMapping(await json(request))));
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end(eventStream([item], { id: `response_${++responses}` }));
    } catch (thrown) {
      response.writeHead(400).end(messageOf(thrown));
    }
  });
}
