// The aliases that gh-aw defines, without their entries for providers that Codex cannot use.
const copilot = (...patterns: string[]) => patterns.map((pattern) => `copilot/${pattern}`);
const openai = (...patterns: string[]) => patterns.map((pattern) => `openai/${pattern}`);
const both = (...patterns: string[]) => [...copilot(...patterns), ...openai(...patterns)];
const each = (names: string[], entriesOf: (name: string) => string[]) =>
  Object.fromEntries(names.map((name) => [name, entriesOf(name)]));

/** `gpt-5-mini` stands for `gpt-5*mini*`. */
const family = (name: string) => `${name.replace(/(?<=\d)-(?=[a-z])/, '*')}*`;
const gpt5 = ['', '.1', '.2', '.3', '.4', '.5', '.6', '-mini', '-nano', '-pro', '-codex'].map((end) => `gpt-5${end}`);
const geminiFlash = ['3', '3.1', '3.5', '3.6', '3.7', '3.8'].map((version) => `gemini-${version}-flash`);

export const BUILT_IN_ALIASES: Record<string, string[]> = {
  // By size and purpose
  mini: ['haiku', 'gpt-5-mini', 'gpt-5-nano', 'gemini-flash-lite'],
  small: ['mini'],
  large: ['sonnet', 'gpt-6', 'gpt-5-pro', 'gpt-5', 'gemini-pro'],
  auto: [...copilot('auto'), 'large'],
  any: both('*'),
  agent: ['sonnet-6x', 'gpt-6', 'gpt-5.4', 'gpt-5.5', 'gpt-5.6', 'gpt-5.3', 'gemini-pro', 'any'],
  ...each(['codex', 'copilot', 'claude', 'gemini'], () => ['agent']),
  'small-agent': ['haiku', 'gpt-5-mini', 'gemini-flash'],
  summarization: ['haiku', 'gpt-5-mini', 'gemini-flash-lite', 'mini'],
  detection: ['small'],
  evals: copilot('gpt-6-luna-decisions'),
  coding: [...both('gpt-5*codex*'), 'gpt-5-codex', 'kimi'],
  reasoning: both('o1*', 'o3*', 'o4*'),
  vision: copilot('gemini-*image*', 'gemini-*flash*'),
  'image-generation': [...both('gpt-image*'), ...openai('chatgpt-image*'), ...copilot('gemini-*image*')],
  'deep-research': [...copilot('deep-research*'), ...both('o3-deep-research*', 'o4-mini-deep-research*')],
  'computer-use': both('*computer-use*'),

  // By family
  ...each([...gpt5, 'gpt-6', 'kimi', 'kiwi'], (name) => both(family(name))),
  ...each(['sonnet', 'opus', 'haiku', 'fable', 'robotics'], (name) => copilot(`*${name}*`)),
  'sonnet-6x': copilot('*sonnet-4.5*', '*sonnet-4.6*', '*sonnet-5*', '*sonnet-4-5-*', '*sonnet-4-6*'),
  opusplan: ['opus?effort=high'],
  ...each([...geminiFlash, 'gemini-3-pro', 'gemini-3.1-pro', 'gemini-omni'], (name) => copilot(family(name))),
  'gemini-pro': copilot('gemini-*pro*'),
  'gemini-flash': copilot('gemini-*flash*'),
  'gemini-flash-lite': copilot('gemini-*flash*lite*'),
  ...each(['gemma', 'antigravity', 'nano-banana', 'lyria'], (name) => copilot(family(name))),
  grok: both('*grok*'),
  'mai-code': both('mai-code*'),
  'raptor-mini': both('raptor*'),
  veo: [],
};
