// A sandbox whose project is a real git repository, with a base commit and a pull request on top of it.

import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { commit, git } from './checkout.js';
import { Job } from './runner.js';
import { Sandbox, write } from './sandbox.js';

/** As a file's content, it makes that file a symlink. */
export const linkTo = (target) => ({ linkTo: target });

export class PullRequest extends Sandbox {
  /** In `change`, null removes a file or folder. */
  constructor(base, change = {}) {
    super();
    this.git('init', '--quiet', '--initial-branch', 'main');
    this.base = this.commit(base);
    this.git('switch', '--quiet', '--create', 'change');
    this.head = this.commit(change);
  }

  git(...args) {
    return git(this, ...args);
  }

  commit(files) {
    for (const [name, content] of Object.entries(files)) {
      const path = this.path(name);
      fs.rmSync(path, { recursive: true, force: true });
      if (content?.linkTo) {
        fs.mkdirSync(dirname(path), { recursive: true });
        fs.symlinkSync(content.linkTo, path);
      } else if (content !== null) write(path, content);
    }
    return commit(this);
  }

  /** The job of the pull_request event. */
  job(env) {
    const event = { pull_request: { base: { sha: this.base }, head: { sha: this.head } } };
    const GITHUB_EVENT_PATH = write(join(this.root, 'event.json'), event);
    return new Job(this, { env: { GITHUB_EVENT_PATH, GITHUB_BASE_REF: 'main', ...env } });
  }

  /** `check` under the base's rules. */
  checkByBase(...flags) {
    return this.report(['check', '--rules-from', 'main', ...flags]);
  }
}
