export type Variables = Readonly<Record<string, string | undefined>>;

/** What an entry knows about the process. Nothing below the entries reads `process.env`. */
export interface Environment {
  /** The programs that we start inherit these too. */
  variables: Variables;
  userHome: string;
  /** The folder of the shipped files, where the hook is copied from. */
  distFolder: string;
  /** The action's own step, whose post step will verify and clean. */
  step?: string;
}

/** The variables with which a program reaches 127.0.0.1 directly, whatever proxy it has for other hosts. */
export function noProxyForLoopback(variables: Variables): Record<string, string> {
  const direct = [variables.NO_PROXY ?? variables.no_proxy, '127.0.0.1'].filter(Boolean).join(',');
  return { NO_PROXY: direct, no_proxy: direct };
}
