import { INPUT_NAMES, inputOf, MODES, type Mode } from '../config/inputs.ts';

const rows = (pairs: (readonly [string, string])[]): string => {
  const width = Math.max(...pairs.map(([name]) => name.length));
  return pairs.map(([name, help]) => `  ${name.padEnd(width)}  ${help}\n`).join('');
};

const COMMON = [
  ['--json', 'Print the report as JSON, and nothing else.'],
  ['-h, --help', 'Show this help.'],
  ['-V, --version', 'Show the version.'],
] as const;

const EXIT_STATUS = 'Exit status: 0 passed, 1 a finding, 2 wrong usage. A failing command passes its own status on.\n';

export function helpText(mode: Mode | undefined): string {
  if (mode === undefined) {
    const usage =
      'Usage: codex-roles <subcommand> [flags]\n\nMarkdown sub-agents as native Codex roles: checked, guarded and verified.';
    return `${usage}\n\n${rows(Object.entries(MODES))}\n"codex-roles <subcommand> --help" lists the flags.\n${EXIT_STATUS}`;
  }
  const flags = INPUT_NAMES.filter((name) => inputOf(name).modes.includes(mode)).map(
    (name) => [name === 'hook' ? '--no-hook' : `--${name} ${inputOf(name).value ?? ''}`, inputOf(name).help] as const,
  );
  const command = ['-- COMMAND...', 'Run it once staging has succeeded, then verify and clean.'] as const;
  const key = "The catalog's key is CODEX_ROLES_API_KEY, or the provider's own variable, such as OPENAI_API_KEY.\n";
  return (
    `Usage: codex-roles ${mode} [flags]${mode === 'stage' ? ' [-- COMMAND...]' : ''}\n\n${MODES[mode]}\n\n` +
    `${rows([...flags, ...(mode === 'stage' ? [command] : []), ...COMMON])}\n` +
    `${mode === 'stage' || mode === 'check' ? key : ''}${EXIT_STATUS}`
  );
}
