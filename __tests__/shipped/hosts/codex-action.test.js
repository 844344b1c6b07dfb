import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { sample } from '../../support/matrix.js';
import { onNewest, onOldest, Rig, WORKER_MODEL } from '../../support/rig.js';
import { Job } from '../../support/runner.js';
import { codesOf, read, write } from '../../support/sandbox.js';
import { v1, v2 } from '../../support/surfaces.js';

const INPUTS = { workflow: 'workflow.md', catalog: 'catalog.json', require: 'screener' };
const PROXY = 'codex-action-responses-proxy';

/** openai/codex-action puts its provider's name above what config.toml holds, and its table below. */
const wrap = (config, port) =>
  `model_provider = "${PROXY}"\n\n${config}\n[model_providers.${PROXY}]\nname = "Proxy"\nbase_url = "http://127.0.0.1:${port}/v1"\nwire_api = "responses"\n`;

describe.each(sample([onOldest(v1), onNewest(v2)]))('$title', (where) => {
  async function beforeCodexAction() {
    const rig = await Rig.create(where);
    const config = rig.config.replace(/^model_provider = .*\n/m, '');
    write(rig.box.inHome('config.toml'), config);
    return { rig, config, step: await new Job(rig.box).uses(INPUTS) };
  }

  test('the hook runs from the wrapped config with no bypass flag, and the post step leaves the wrapping', async () => {
    const { rig, config, step } = await beforeCodexAction();
    const path = join(step.exported.CODEX_HOME, 'config.toml');
    write(path, wrap(read(path), rig.model.port));
    const { calls, workers } = await rig.delegate([{}, 'screener']);
    expect(calls[0].spawned).toContain('A spawn needs an agent_type');
    expect(workers).toMatchObject([{ model: WORKER_MODEL }]);
    expect(await step.post()).toMatchObject({ status: 0, summary: expect.stringContaining('1 of 1 worker completed') });
    expect(read(path)).toBe(wrap(config, rig.model.port));
  });

  test("under unprivileged-user, Codex uses that user's own home, and the post step is red", async () => {
    const { rig, config, step } = await beforeCodexAction();
    write(join(rig.box.userHome, '.codex/config.toml'), wrap(config, rig.model.port));
    await rig.delegate([{}], { env: { CODEX_HOME: undefined } });
    const post = await step.post();
    expect([post.status, codesOf(post.report)]).toEqual([1, ['no_codex_trace']]);
  });
});
