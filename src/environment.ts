export type Variables = Readonly<Record<string, string | undefined>>;

/** What an entry knows about the process. Nothing below the entries reads `process.env`. */
export interface Environment {
  /** Also what a program that we start inherits. */
  variables: Variables;
  userHome: string;
  /** The folder of the shipped files, where the hook is copied from. */
  distFolder: string;
  /** The action's own step, whose post step will verify and clean. */
  step?: string;
}
