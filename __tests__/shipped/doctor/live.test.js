// --live, against a loopback server that stands for the home's provider.
import fs from 'node:fs';
import { json } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { Job } from '../../support/runner.js';
import { agentBlock, read, until } from '../../support/sandbox.js';
import { catalogServer } from '../../support/servers.js';
import { expectFailure, lineOf, NEWEST, patient } from './patient.js';

const KEY = 'made-up-key-0123456789';

/** The provider answers a model named `http-N` with that status, and echoes the key as real ones do. Only these errors speak of the model. */
async function withProvider(mainModel, ...models) {
  const asked = [];
  const elsewhere = await catalogServer({});
  const provider = await catalogServer(async (response, request) => {
    const { model, max_output_tokens } = await json(request);
    asked.push([request.url, request.headers.authorization, model, max_output_tokens]);
    if (model === 'silent') return;
    const status = Number(model.slice(-3));
    const error = {
      message: `Words for ${status} with ${request.headers.authorization}`,
      code: model.startsWith('http-') && 'model_error',
    };
    response
      .writeHead(status, { location: elsewhere.url })
      .end(JSON.stringify(status === 200 ? { id: 'r', output: [] } : { error }));
  });
  const workflow = [...models, undefined].map((model, index) => agentBlock(`role-${index}`, model)).join('');
  const scene = await patient(NEWEST, { mainModel, files: { 'workflow.md': workflow } });
  scene.editConfig(
    (text) =>
      `${text.replace(/^base_url = .*/m, `base_url = "http://127.0.0.1:${provider.port}/v1"`)}env_key = "GATEWAY_KEY"\n`,
  );
  Object.assign(scene.box.env, { GATEWAY_KEY: KEY, OPENAI_API_KEY: 'for-another-host-0123' });
  const live = () => scene.doctor('--workflow', 'workflow.md', '--catalog', 'none', '--live');
  return { ...scene, asked, elsewhere, live };
}

test('each model is asked once, and a rate limit is no dead model', async () => {
  const { box, asked } = await withProvider('http-200', 'http-429', 'http-429?effort=low', 'http-200');
  const inputs = { mode: 'doctor', workflow: 'workflow.md', catalog: 'none', live: true };
  const { status, report } = await new Job(box).uses(inputs);
  expect(asked.sort()).toEqual(['http-200', 'http-429'].map((model) => ['/v1/responses', `Bearer ${KEY}`, model, 16]));
  expect(lineOf(report, 'serves "http-200"').status).toBe('passed');
  expect(lineOf(report, 'serves "http-429"').status).toBe('skipped');
  expect(report.diagnostics).toContainEqual(expect.objectContaining({ code: 'model_not_probed', severity: 'warning' }));
  expect(status).toBe(0);
});

test('[matrix] a job that fails on warnings can make an exception for a rate limit', async () => {
  const { box } = await withProvider('http-200', 'http-429');
  const inputs = { mode: 'doctor', workflow: 'workflow.md', catalog: 'none', live: true, 'fail-on': 'warnings' };
  const statusWith = async (ignore) => (await new Job(box).uses({ ...inputs, ignore })).status;
  expect(await statusWith('catalog_skipped')).toBe(1);
  expect(await statusWith('catalog_skipped, model_not_probed')).toBe(0);
});

test("a refusal is told in the provider's words without the key, and a bad key is no dead model", async () => {
  const { live, elsewhere } = await withProvider('http-404', 'http-401', 'http-403', 'http-307');
  const report = await live();
  expectFailure(
    report,
    /^model_unavailable: .*"http-404", the model of "main", "role-3": HTTP 404, "Words for 404 with Bearer \*\*\*"/,
    /^model_not_probed: "http-401" .*refuses the key/,
    /^model_unavailable: .*"http-403".*Words for 403/,
    /^model_not_probed: "http-307" .*HTTP 307/,
  );
  expect(report.output).not.toContain(KEY);
  expect(elsewhere.requests).toEqual([]);
});

test('a firewall and a wrong path are not blamed on the model', async () => {
  const { live } = await withProvider('wall-403', 'path-404');
  expectFailure(
    await live(),
    /^model_not_probed: "wall-403" .*blocks the request .*firewall/,
    /^model_not_probed: "path-404" .*\/v1\/responses" is not found .*base URL/,
  );
});

test("without the provider's key nothing is asked, and that does not pass", async () => {
  const { box, live, asked } = await withProvider('http-200');
  box.env.GATEWAY_KEY = undefined;
  expectFailure(await live(), /^model_not_probed: .*"GATEWAY_KEY" is not set/);
  expect(asked).toEqual([]);
});

test('Ctrl-C while the provider is asked leaves nothing staged', async () => {
  const { box, asked } = await withProvider('silent');
  const config = read(box.inHome('config.toml'));
  const running = box.cli(['doctor', '--workflow', 'workflow.md', '--catalog', 'none', '--live']);
  await until(() => asked.length > 0);
  running.child.kill('SIGINT');
  await running;
  expect(running.child.signalCode).toBe('SIGINT');
  expect(['agents', 'hooks.json', 'codex-roles'].filter((name) => fs.existsSync(box.inHome(name)))).toEqual([]);
  expect(read(box.inHome('config.toml'))).toBe(config);
});
