import { expect, test } from '@jest/globals';
import { Project } from '../../../../src/files/project.ts';
import { compileToolLimits } from '../../../../src/policy/tools/compile.ts';
import { corpus } from '../../../support/shared.js';
import { readFiles } from '../../agents/read.js';
import { SETTINGS } from './compile.js';

corpus.describe('the tool lists of the corpus', () => {
  test('are enforced as far as the docs say', () => {
    const limits = ['wshobson-agents', 'voltagent-subagents', 'awesome-copilot'].flatMap((name) => {
      const { agents } = readFiles(new Project(corpus.path(name)), '.');
      const { value } = compileToolLimits(agents, SETTINGS);
      return [...value.values()].flatMap((role) => role.limits.filter(({ key }) => key === 'tools'));
    });
    const count = (isCounted) => limits.filter(isCounted).length;
    const saying = (words) => count(({ detail }) => words.test(detail));
    const OTHER_GAPS = /Unknown|full shell|that narrow|in brackets|can match/;
    expect({
      lists: limits.length,
      whole: count(({ status }) => status === 'enforced'),
      notAtAll: count(({ status }) => status === 'not_enforced'),
      onlyWebSearchOpen: count(({ status, detail }) => status === 'partial' && !OTHER_GAPS.test(detail)),
      webSearchOpen: saying(/web search/),
      unknownNames: saying(/Unknown/),
      shellCanWrite: saying(/full shell/),
      tooNarrow: saying(/that narrow/),
    }).toEqual({
      lists: 332,
      whole: 109,
      notAtAll: 0,
      onlyWebSearchOpen: 173,
      webSearchOpen: 194,
      unknownNames: 33,
      shellCanWrite: 16,
      tooNarrow: 1,
    });
  });
});
