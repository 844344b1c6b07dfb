// Reading a change at staging, and checking that one worker was shown all of it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { CLI, writeFiles } from './contenders.js';
import { stageWithHook, team } from './hook-calls.js';
import { BASE_ENV } from './measure.js';
import { MODEL, ROLE, SESSION, startRollout, WORKER_ID } from './rollouts.js';

const COMMIT = 'git add -A; git -c user.name=bench -c user.email=bench@example.com commit -qm all';

const sourceOf = (file, lines) =>
  Array.from({ length: lines }, (_, line) => `  const value${line} = lookUp(table${file}, ${line}, fallback);\n`).join(
    '',
  );

/** Each line of a file has about 50 bytes. */
export function provedChange(folder, count, lines) {
  const ours = team(folder, `roles: { ${ROLE}: { covers: ["src/**"] } }`);
  const { project, home } = ours;
  const sh = (script) => execFileSync('sh', ['-ec', script], { cwd: project, env: BASE_ENV, stdio: 'pipe' });
  const files = Array.from({ length: count }, (_, index) => `src/${index % 50}/${index}.ts`);
  sh(`git init -q; ${COMMIT}`);
  writeFiles(project, Object.fromEntries(files.map((file, index) => [file, sourceOf(index, lines)])));
  sh(COMMIT);

  const staging = [...ours.staging, '--base', 'HEAD~1'];
  const { callOf, fire } = stageWithHook({ ...ours, staging });
  const answer = JSON.stringify({ status: 'done', summary: 'Read.', files, findings: [] });
  const [main, worker] = [SESSION, WORKER_ID].map((id) => startRollout(home, project, id));
  for (const index of files.keys()) worker.print(sourceOf(index, lines).replaceAll('  const', '+  const'));
  const stop = { agent_id: WORKER_ID, agent_type: ROLE, model: MODEL, agent_transcript_path: worker.path };
  const answering = { ...stop, last_assistant_message: answer };
  fire('SubagentStop', answering);
  worker.end(answer);
  const notSentBack = ({ stdout }) => assert.equal(stdout, '{}');
  const otherHome = () => fs.mkdtempSync(`${home}-`);

  return {
    stage: {
      prepare: () => ({ args: staging.map((word) => (word === home ? otherHome() : word)), cwd: project }),
      check: ({ status }) => assert.equal(status, 0),
    },
    "the hook at a worker's answer": { prepare: () => callOf('SubagentStop', answering), check: notSentBack },
    "the hook at the main agent's end": {
      prepare: () => callOf('Stop', { transcript_path: main.path }),
      check: notSentBack,
    },
    verify: {
      prepare: () => ({ args: [CLI, 'verify', '--json', '--codex-home', home], cwd: project }),
      check: ({ stdout }) => assert.equal(JSON.parse(stdout).coverage[0].covered.length, count),
    },
  };
}
