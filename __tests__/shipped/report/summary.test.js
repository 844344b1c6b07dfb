import { expect, test } from '@jest/globals';
import { callHook, spawnOf } from '../../support/hook.js';
import { htmlOf } from '../../support/markdown.js';
import { dead } from '../../support/model.js';
import { delegating, onOldest, Rig } from '../../support/rig.js';
import { Job } from '../../support/runner.js';
import { Sandbox, snapshot } from '../../support/sandbox.js';
import { v2 } from '../../support/surfaces.js';
import { testWith } from '../../support/tools.js';

const where = onOldest(v2);

test('the summary, the log and the terminal show what ran and what it cost, and no prompt or answer', async () => {
  const rig = await Rig.create(where);
  rig.box.write({ 'policy.yml': 'nested: true' });
  const inputs = { workflow: 'workflow.md', catalog: 'catalog.json', 'policy-file': 'policy.yml' };
  const step = await new Job(rig.box).uses(inputs);
  const scripts = [delegating(v2, ['screener']), undefined, undefined, dead];
  await rig.delegate([{}, 'planner', 'screener', 'screener'], { worker: () => scripts.shift()?.() });
  const terminal = await rig.box.cli(['verify']);
  const { summary, output } = await step.post();

  expect(summary.split('\n')[0]).toBe(
    '## ⚠️ codex-roles passed, but lost 1 worker: 3 of 4 workers completed, 3 warnings',
  );
  // Two responses of 1,200 and 34 tokens, at $0.75 and $4.50 for a million.
  expect(summary).toMatch(/\| screener \| gpt-5.4-mini \| 3 \| 2 \| 1 \| 0 \| \d+\.\d s \| 2,468 \| \$0\.0021 \|/);
  expect(terminal.stdout).toMatch(/screener +gpt-5.4-mini +3 +2 +1 +0 .* 2,468 +\$0\.0021/);
  expect(summary).toMatch(/\| \*main agent\* \| gpt-5.6-sol \|.* \$0\.\d+ \|/);
  expect(summary).toMatch(/\| 1 \| failed \| screener \| .*The model does not exist/);
  expect(summary).toMatch(/section main agent\n.*:done.*\n +section planner\n.*\n +section screener\n.*\n.*\n.*:crit/);
  expect(summary.match(/^ {2}\w+ -->.*/gm).map((edge) => edge.trim())).toEqual([
    'main -->|2| r0',
    'main -->|1| r1',
    'r1 -->|1| r0',
  ]);
  expect(summary).toContain('| no agent_type | 1 | - |');
  for (const view of [summary, output, terminal.stderr]) {
    expect(view).toMatch(/Applies to (heir|ranker) \(workflow\.md:\d+\), (heir|ranker) /);
  }
  expect(summary + output + terminal.output).not.toMatch(/PROMPT_TEXT|TASK_TEXT|WORKER_MARKER/);
});

testWith('cmark-gfm')(
  'a hostile name stays text from the agent file to the log, the annotations and the summary',
  async () => {
    const text = '::error::a | <img src=x> ##[error]b\n::warning::c\r../../up"] --> x["\n```\n# d \u001b[31m\u202e';
    const yaml = JSON.stringify(text).replace(
      /[^ -~]/g,
      (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    const file = `${text.replaceAll('/', '')}.md`;
    const box = new Sandbox({
      [`agents/${file}`]: `---\nname: ${yaml}\ndescription: ${yaml}\nmodel: ${yaml}\ntools: x\n---\nWork.`,
    });
    const job = new Job(box);
    const outside = Object.keys(snapshot(box.project));
    const failed = await job.uses({ agents: 'agents', catalog: 'catalog.json' });
    const terminal = [await box.cli(['check', ...box.flags([])]), await box.cli(['check', '--json', ...box.flags([])])];

    box.write({ [`agents/${file}`]: `---\nname: ${yaml}\ndescription: ${yaml}\n---\nWork.` });
    const staged = await job.uses({ agents: 'agents', catalog: 'catalog.json' });
    expect(JSON.parse(staged.outputs.roles)).toEqual([text]);
    expect(Object.keys(snapshot(box.inHome('agents')))).toEqual([expect.stringMatching(/^[a-z0-9-]+\.toml$/)]);
    await callHook(box, 'PreToolUse', spawnOf(`${text}!`));
    await callHook(box, 'PreToolUse', spawnOf(text));
    await callHook(box, 'SubagentStart', { agent_id: 't', agent_type: text, model: text });
    const post = await staged.post();

    expect(failed.commands.map(({ title }) => title)).toEqual(['model_unavailable', 'unknown_tool']);
    expect(post.commands.map(({ title }) => title)).toEqual(['wrong_model', 'role_failed', 'spawns_denied']);
    expect(staged.commands).toEqual([]);
    for (const { output } of terminal) expect(output).not.toMatch(/^\s*::|##\[/m);
    for (const { output, summary = '' } of [failed, staged, post, ...terminal]) {
      expect((output + summary).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(htmlOf(summary)).not.toMatch(/<img|<h1/);
    }
    expect(Object.keys(snapshot(box.project))).toEqual(outside);
  },
);
