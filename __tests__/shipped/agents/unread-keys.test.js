import { expect, test } from '@jest/globals';
import { fixture, Sandbox } from '../../support/sandbox.js';

const AGENT = '---\ndescription: Reviews.\nmodelOverride: gpt-5.4-mini\n---\nReview.\n';
const NOTE = 'These keys of the agents are not read, and have no effect: "modelOverride".';

test.each([['check'], ['stage'], ['stage', '--verify', 'off', '--', 'true'], ['lock'], ['sync'], ['init']])(
  '%s names a key that is not read, once',
  async (mode, ...rest) => {
    const box = new Sandbox({ '.claude/agents/a.md': AGENT, '.claude/agents/b.md': AGENT });
    const { stdout } = await box.cli([mode, '--json', '--catalog', fixture('catalogs/openai.json'), ...rest]);
    expect(JSON.parse(stdout).notes.filter((note) => note.includes('modelOverride'))).toEqual([NOTE]);
  },
);
