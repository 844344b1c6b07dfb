// Codex trusts a hook by the hash of its command, matcher and timeout, and gh-aw users paste those hashes into
// their workflows. Any change to what this file produces for gh-aw breaks those workflows.
import { HOOK_FAILED } from './payloads.ts';

export const TOKEN_VARIABLE = 'CODEX_ROLES_TOKEN';

export const SCRIPT_NAME = 'codex-roles-hook';
const WATCHDOG_SECONDS = 8;
const CODEX_TIMEOUT_SECONDS = 30;

export interface Registration {
  event: string;
  matcher?: string;
  handler: { type: 'command'; command: string; timeout: number };
}

export interface Launch {
  /** The Node binary and the script, each as one word of shell. */
  node: string;
  script: string;
  /** When set, the hook acts only for a Codex that has this value in its environment. */
  token?: string;
}

export const shellWord = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

export const isOurCommand = (command: unknown): boolean =>
  typeof command === 'string' && command.startsWith('/bin/sh -c ') && command.includes(`' ${SCRIPT_NAME} `);

/** Codex lets a call through when a hook crashes, hangs or is missing, so a shell stands guard over Node. */
function command({ node, script, token }: Launch, onFailure: string): string {
  const steps = [
    // Checked by the shell, so that another Codex on this home is not denied once the script has been cleaned away.
    token && `[ "$${TOKEN_VARIABLE}" = "$3" ] || exec cat >/dev/null`,
    // dash gives a background job no stdin, except through another descriptor.
    'exec 3<&0',
    // Node gets a pipe of its own: the child of a killed shim could hold Codex's pipe open until Codex gives up.
    `("$1" "$2" <&3 & p=$!; (sleep ${WATCHDOG_SECONDS}; kill -9 $p) >/dev/null 3<&- & wait $p; kill $!; echo) 2>/dev/null` +
      ` | { read -r v; case $v in "{"*"}") printf %s "$v";; *) ${onFailure};; esac; }`,
  ];
  const words = ['/bin/sh -c', shellWord(steps.filter(Boolean).join('; ')), SCRIPT_NAME, node, script, token];
  return words.filter(Boolean).join(' ');
}

export function registrations(launch: Launch, watchesEveryTool: boolean): Registration[] {
  const handler = (onFailure: string) =>
    ({ type: 'command', command: command(launch, onFailure), timeout: CODEX_TIMEOUT_SECONDS }) as const;
  const guard = handler(`echo "${HOOK_FAILED}, so this call is denied" >&2; exit 2`);
  // On Stop, status 2 means "keep going", so a broken hook would never let Codex end.
  const observer = handler('exit 1');
  return [
    { event: 'SessionStart', handler: observer },
    { event: 'PreToolUse', matcher: watchesEveryTool ? undefined : '(spawn|resume)_agent$', handler: guard },
    { event: 'PostToolUse', matcher: 'spawn_agent$', handler: observer },
    { event: 'SubagentStart', handler: observer },
    { event: 'SubagentStop', handler: observer },
    { event: 'Stop', handler: observer },
  ];
}
