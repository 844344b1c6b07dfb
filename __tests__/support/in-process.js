// A sandbox whose commands run straight from src/, in this process. It takes no command after "--".
import { parseFlags } from '../../src/cli/flags.ts';
import { run } from '../../src/commands/main.ts';
import { exitStatus } from '../../src/outcome.ts';
import { jsonReport } from '../../src/report/json.ts';
import { ROOT, Sandbox } from './sandbox.js';

const ENTRY = { cleansAfterCommand: true, afterStaging() {} };

async function runInProcess(box, args, { env } = {}) {
  const { mode, inputs, mistakes } = parseFlags(args);
  if (mistakes.length > 0) throw new Error(mistakes.join('\n'));
  // With no PATH, nothing can start a Codex.
  const variables = { ...box.env, PATH: box.root, ...env };
  const request = { mode, inputs, directory: box.project, apiKey: variables.CODEX_ROLES_API_KEY, providerKeys: {} };
  const outcome = await run(request, { variables, userHome: box.userHome, distFolder: `${ROOT}/dist` }, ENTRY);
  const output = jsonReport(outcome);
  return { ...JSON.parse(output), status: exitStatus(outcome), output };
}

export class InProcess extends Sandbox {
  report(args, options) {
    return runInProcess(this, args, options);
  }
}
