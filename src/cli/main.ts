#!/usr/bin/env node
import { homedir } from 'node:os';
import { join } from 'node:path';
import { run } from '../commands/main.ts';
import type { Entry } from '../commands/stage.ts';
import { isMode, MODES } from '../config/inputs.ts';
import { error } from '../diagnostics.ts';
import { exitStatus, failedWith } from '../outcome.ts';
import { didYouMean } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';
import { redactor } from '../text/redact.ts';
import { asText, unique } from '../values.ts';
import { parseFlags } from './flags.ts';
import { helpText } from './help.ts';
import { printer } from './print.ts';

const DOCS = join(__dirname, '..', 'docs', 'diagnostics.md');

function subcommandMistake(mode: string | undefined): string[] {
  if (mode === undefined) return [`Give a subcommand: ${Object.keys(MODES).join(', ')}. See codex-roles --help.`];
  return isMode(mode) ? [] : [`There is no subcommand ${quote(mode)}.${didYouMean(mode, Object.keys(MODES))}`];
}

async function main(): Promise<number> {
  const flags = parseFlags(process.argv.slice(2));
  const { mode, inputs, command } = flags;
  if (flags.help || flags.version) {
    process.stdout.write(flags.version ? `${PRODUCT_VERSION}\n` : helpText(mode && isMode(mode) ? mode : undefined));
    return 0;
  }

  // Codex inherits `env`.
  const { CODEX_ROLES_GITHUB_TOKEN: githubToken, ...env } = process.env;
  const show = printer(flags, DOCS, env);
  const redact = redactor(env, [githubToken]);
  const mistakes = unique([...subcommandMistake(mode), ...flags.mistakes]).map((text) =>
    error('usage', redact(text), ''),
  );
  const request = {
    mode: mode ?? '',
    inputs,
    command,
    directory: process.cwd(),
    apiKey: asText(env.CODEX_ROLES_API_KEY),
    githubToken: asText(githubToken),
    providerKeys: {
      openai: asText(env.OPENAI_API_KEY) ?? asText(env.CODEX_API_KEY),
      github: asText(env.COPILOT_GITHUB_TOKEN),
    },
  };
  const environment = { variables: env, userHome: homedir(), distFolder: __dirname };
  const entry: Entry = {
    cleansAfterCommand: true,
    afterStaging: (staged) => (command || mode === 'run') && show(staged, false),
    streams: flags.json ? 'stderr' : 'own',
  };
  const outcome = mistakes.length > 0 ? failedWith(mistakes) : await run(request, environment, entry);
  show(outcome, true);
  return exitStatus(outcome);
}

// A closed pipe, as with `| head`, must not change the verdict.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

// If the event loop ever empties before there is a verdict, that must not count as success.
process.exitCode = 1;
main().then((status) => {
  process.exitCode = status;
});
