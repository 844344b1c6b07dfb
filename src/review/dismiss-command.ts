// The comment that dismisses a finding: how we tell people to write it, and how we read it.

export const WHO_MAY_DISMISS = {
  others: 'someone with write permission who is not the author',
  writers: 'someone with write permission',
};

const REASON = 'REASON';

export const dismissCommand = (id = 'ID'): string => `/codex-roles dismiss ${id} ${REASON}`;
