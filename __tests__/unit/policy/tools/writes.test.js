import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readPolicy } from '../../../../src/policy/read-policy.ts';
import { toolLimits as rule } from '../../../../src/policy/rules/tool-limits.ts';
import { scratch, write } from '../../../support/sandbox.js';
import { agentOf } from './compile.js';

const patchOf = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
const adding = (path) => patchOf(`*** Add File: ${path}`, '+a');
const byShell = (patch) => `apply_patch <<'EOF'\n${patch}\nEOF`;

/** The policy for the one role `a`, in a folder of its own. */
async function under(value, { yaml = '', hasHook = true } = {}) {
  const document = { value, placeOf: (...path) => ({ file: path.join('.') }) };
  const { value: read, diagnostics } = readPolicy({ document, require: [], hasHook }, [agentOf(yaml)]);
  const directory = scratch();
  const { policy } = read;
  const on = (rules) => (tool, command, more) =>
    rule.onCall({
      payload: { tool, input: { command }, cwd: directory, ...more },
      policy,
      captured: { directory },
      rules,
    });
  const limits = Object.fromEntries(read.limits.get('a').map((limit) => [limit.key, limit]));
  return { policy, directory, diagnostics, limits, worker: on(policy.roles[0]), main: on(policy.main) };
}

const FIXER = { roles: { a: { writes: ['src/**', '!src/generated/**'], 'allow-tools': ['Bash(npm test)'] } } };

describe("a role's writes", () => {
  test('leave it reading, its allow-tools and its paths', async () => {
    const { worker } = await under(FIXER);
    const calls = [
      ['Bash', 'cat README.md && npm test'],
      ['apply_patch', adding('src/a')],
      ['Bash', 'touch src/a'],
      ['mcp__notes__delete'],
      ['apply_patch', adding('src/generated/a')],
      ['apply_patch', undefined],
    ];
    expect(calls.map((call) => worker(...call)?.rule)).toEqual([undefined, undefined, ...Array(4).fill('writes')]);
  });

  test('are told at the start and in a denial, with the file', async () => {
    const { worker, policy, directory } = await under(FIXER);
    const globs = '"src/**", "!src/generated/**"';
    expect(rule.briefWorker(policy.roles[0], policy, { directory }).join(' ')).toContain(globs);
    expect(worker('apply_patch', adding('src/../b')).text).toContain(
      `"b", where "src/../b" leads. Your role may edit only ${globs}. These paths start at "${directory}".`,
    );
  });

  test('deny what cannot be known, and what git keeps', async () => {
    const { worker, directory } = await under({ roles: { a: { writes: ['**'] } } });
    fs.linkSync(write(join(directory, 'a'), 'a'), join(directory, 'b'));
    fs.symlinkSync('loop', join(directory, 'loop'));
    const why = (patch) => worker('apply_patch', patch)?.text;
    expect(why(adding('a'))).toContain('hard links');
    expect(why(patchOf('*** Delete File: a'))).toBeUndefined();
    expect(why(adding('loop/a'))).toContain('form a loop');
    expect(why(adding('/proc/self/cwd/a'))).toContain('/proc');
    expect(why(adding('.g\tit/config'))).toContain('control character');
    expect(why(patchOf('*** Environment ID: other', '*** Add File: c', '+a'))).toContain('not a header');
    expect(why(adding('.git/config'))).toContain('may not change ".git/config"');
    expect(why(adding('../a'))).toContain('may not change "../a"');
    expect(why(adding('.github/a'))).toBeUndefined();
  });

  test('bind a patch in the shell to the folder that it was checked for', async () => {
    const { worker, directory } = await under(FIXER);
    const patch = patchOf('*** Add File: a', '+END_OF_PATCH');
    expect(worker('Bash', `cd "src" && ${byShell(patch)}\n`)).toEqual({
      input: { command: `cd '${directory}/src' && apply_patch <<'END_OF_PATCH_'\n${patch}\nEND_OF_PATCH_` },
    });
    expect(worker('Bash', byShell(patch)).text).toContain('may not change "a"');
  });

  const inside = byShell(adding('src/a'));
  test.each([
    `cd docs; ${inside}`,
    `cd "$HOME" && ${inside}`,
    `${inside}\n${byShell(adding('b'))}`,
    'cat a.patch | apply_patch',
    inside.replace('apply_patch', 'timeout 9 app\\ly_"patch"'),
    inside.replace('apply_patch', `env "$(cat <<'E'\napp\nE\n)"ly_patch`),
    `bash -c "${inside}"`,
    'find . -exec apply_patch {} +',
  ])('deny any other way to run a patch: %j', async (command) => {
    expect((await under(FIXER)).worker('Bash', command).text).toContain('a call of its own');
  });

  test('come from defaults, unless the role itself is read-only', async () => {
    const edits = async (policy) => !(await under(policy)).worker('apply_patch', adding('src/a'));
    expect(await edits({ defaults: { writes: ['src'] } })).toBe(true);
    expect(await edits({ defaults: { 'read-only': true }, roles: { a: { writes: ['src'] } } })).toBe(true);
    expect(await edits({ defaults: { writes: ['src'] }, roles: { a: { 'read-only': true } } })).toBe(false);
    expect(await edits({ defaults: { writes: ['src'] }, roles: { a: { writes: [] } } })).toBe(false);
    expect(await edits({ roles: { a: { writes: ['docs'], 'allow-tools': ['*'] } } })).toBe(false);
  });

  test('that can match nothing are errors, each at its place', async () => {
    expect((await under({ roles: { a: { writes: ['src', '/src/**', 'a\\b'] } } })).diagnostics).toMatchObject([
      { severity: 'error', code: 'invalid_policy', file: 'roles.a.writes.1' },
      { severity: 'error', code: 'invalid_policy', file: 'roles.a.writes.2' },
    ]);
    expect(
      (await under({ 'declared-limits': 'enforce' }, { yaml: 'tools: Edit(//src/**)' })).diagnostics,
    ).toMatchObject([{ severity: 'error', code: 'invalid_frontmatter', file: 'a.md', line: 3 }]);
  });

  test.each([
    [undefined, 'partial', 'An allowed command can still write files anywhere.'],
    [['src/**', 'docs/**'], 'partial', "a change outside the run's writes fails the job"],
    [['src/**'], 'partial', "a change outside the run's writes fails the job"],
    [['src/**', '!src/generated/**'], 'enforced', 'that changes another file fails the job'],
  ])("beside a command, with the run's writes %j, are %s", async (writes, status, words) => {
    const { limits } = await under({ ...FIXER, writes });
    expect(limits.writes).toMatchObject({ status, detail: expect.stringContaining(words) });
  });

  test('alone are enforced', async () => {
    expect((await under({ roles: { a: { writes: ['src'] } } })).limits.writes.status).toBe('enforced');
  });

  test("without the hook are an error, or a warning where the run's writes still hold", async () => {
    const severities = async (policy) =>
      (await under(policy, { hasHook: false })).diagnostics
        .filter(({ code }) => code === 'policy_not_enforced')
        .map(({ severity }) => severity);
    expect(await severities(FIXER)).toEqual(['error', 'error']);
    expect(await severities({ ...FIXER, writes: ['src'] })).toEqual(['warning', 'warning']);
  });
});

test.each([
  ['tools: Read, Edit(src/**), Write(docs/**)', ['src/a', 'docs/a']],
  ['tools: Edit(src/**), Write', ['src/a', 'docs/a', 'a']],
  ['tools: {edit: [docs]}', ['docs/a']],
  ['disallowedTools: Write(docs/**)', ['src/a', 'a']],
  ['tools: Edit(**/a)\ndisallowedTools: Edit(src/**)', ['docs/a', 'a']],
])('under %j a worker edits %j, in both ways', async (yaml, allowed) => {
  const { worker } = await under({ 'declared-limits': 'enforce' }, { yaml });
  const paths = ['src/a', 'docs/a', 'a'];
  expect(paths.filter((path) => !worker('apply_patch', adding(path)))).toEqual(allowed);
  expect(paths.filter((path) => !worker('Bash', byShell(adding(path)))?.text)).toEqual(allowed);
});

test("the run's writes hold every patch, and leave a full shell alone", async () => {
  const { worker, main, policy, directory } = await under({ writes: ['src/**'] });
  for (const lines of [rule.briefMain(policy, { directory }), rule.briefWorker(policy.roles[0], policy, { directory })])
    expect(lines.join(' ')).toContain(`Paths start at "${directory}"`);
  expect(rule.needsEveryCall(policy)).toBe(true);
  for (const call of [main, worker]) {
    expect(call('apply_patch', adding('a')).text).toContain('"a". This run may change only "src/**".');
    expect(call('Bash', `true; ${byShell(adding('a'))}`).text).toContain('a call of its own');
    expect([call('apply_patch', adding('src/a')), call('Bash', 'touch a; rg apply_patch')]).toEqual([
      undefined,
      undefined,
    ]);
  }
});

describe('roles.main', () => {
  const DELEGATING = [
    'spawn_agent',
    'collaborationspawn_agent',
    'multi_agent_v1wait_agent',
    'multi_agent_v1close_agent',
  ];

  test.each([{ 'read-only': true }, { 'allow-tools': [] }, { 'deny-tools': ['*'] }, { writes: ['src'] }])(
    'with %j keeps the tools that delegate',
    async (rules) => {
      const { main, worker, policy, diagnostics } = await under({ roles: { main: rules } });
      expect([diagnostics, rule.needsEveryCall(policy)]).toEqual([[], true]);
      expect([...DELEGATING, 'Bash'].filter((tool) => main(tool, 'touch a'))).toEqual(['Bash']);
      expect(worker('Bash', 'touch a')).toBeUndefined();
    },
  );

  test('can be denied steering, but not spawning, which a warning says', async () => {
    const { main, diagnostics } = await under({ roles: { main: { 'deny-tools': ['send_input', 'spawn_agent'] } } });
    expect([main('multi_agent_v1send_input')?.rule, main('spawn_agent')]).toEqual(['deny-tools', undefined]);
    expect(diagnostics).toMatchObject([
      { code: 'policy_not_enforced', message: expect.stringContaining('always keeps') },
    ]);
  });

  test('takes no defaults', async () => {
    expect((await under({ defaults: { 'read-only': true } })).main('Bash', 'touch a')).toBeUndefined();
  });
});
