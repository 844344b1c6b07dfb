/** What a worker that has only the reading commands is told. */
export const READING_SUMMARY = 'The reading commands are cat, ls, rg, sed -n, git diff and the like.';
