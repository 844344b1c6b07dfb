// What the runner itself needs of GitHub: it downloads actions, and uploads logs, summaries and the job's result.
import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import { basename, dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { listen } from '../servers.js';

/** `actions` maps "owner/name" to a folder, which is served for any ref. */
export async function startService(actions) {
  const uploads = new Map();
  let completion;

  const resolved = ({ action: name, version }) => [
    `${name}@${version}`,
    { name, resolved_name: name, version, resolved_sha: '0'.repeat(40), tar_url: `${url}/tarball/${name}` },
  ];

  /** One reply suits every call that asks where to upload something. */
  function uploadTarget(method, { step_backend_id: step = 'job' }) {
    const target = `${url}/upload/${method.includes('Summary') ? 'summary' : 'log'}/${step}?sig=0`;
    const storage = { soft_size_limit: 1 << 20, blob_storage_type: 'BLOB_STORAGE_TYPE_AZURE' };
    return { ok: true, logs_url: target, summary_url: target, ...storage };
  }

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const { pathname } = new URL(request.url, url);
    const [, route, ...parts] = pathname.split('/');
    const name = parts.join('/');
    const reply = (value, status = 200) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));

    if (pathname.endsWith('/runnerresolve/actions')) {
      reply({ actions: Object.fromEntries(JSON.parse(body).actions.map(resolved)) });
    } else if (route === 'tarball' && actions[name]) {
      const pack = ['-c', '-I', 'gzip -1', '-C', dirname(actions[name]), basename(actions[name])];
      spawn('tar', pack, { stdio: ['ignore', 'pipe', 'inherit'] }).stdout.pipe(response);
    } else if (route === 'twirp') {
      reply(uploadTarget(parts.at(-1), JSON.parse(body)));
    } else if (route === 'upload') {
      uploads.set(name, [...(uploads.get(name) ?? []), body]);
      reply({}, 201);
    } else if (route === 'completejob') {
      completion = JSON.parse(body);
      reply({});
    } else reply({ message: 'Not Found' }, 404);
  });
  const port = await listen(server);
  const url = `http://127.0.0.1:${port}`;

  const uploaded = (name) =>
    Buffer.concat(uploads.get(name) ?? [])
      .toString()
      .replaceAll('\uFEFF', '');
  const logOf = (id) => uploaded(`log/${id}`).replace(/^\d{4}-\S+Z /gm, '');

  /** What GitHub has of the job, so with the runner's masks. Undefined until the job has ended. */
  function result() {
    if (!completion) return undefined;
    const steps = completion.stepResults.map(({ external_id: id, name, conclusion, annotations = [] }) => ({
      name,
      conclusion,
      annotations,
      log: logOf(id),
      summary: uploaded(`summary/${id}`),
    }));
    return {
      conclusion: completion.conclusion,
      outputs: Object.fromEntries(Object.entries(completion.outputs ?? {}).map(([name, { value }]) => [name, value])),
      steps,
      annotations: steps.flatMap(({ annotations }) => annotations),
      summaries: steps.map(({ summary }) => summary).filter(Boolean),
      log: logOf('job'),
    };
  }

  return { port, url, result };
}
