// Workflows of several engines and providers, as one repository may hold them.
import { agentBlock } from './sandbox.js';

export const flow = (settings, ...blocks) => `---\non: push\n${settings}\n---\n${blocks.join('')}`;

export const FLOWS = {
  'flows/a.md': flow(
    'engine: codex\nmodel: gpt-5.4\nmodels: {fast: [openai/old]}',
    agentBlock('w', 'fast'),
    agentBlock('x', 'gone'),
  ),
  'flows/b.md': flow('engine: {id: codex}\nmodel: openai/gone\nmodels: {fast: [gpt-5.4]}\nimports: [shared/c.md]'),
  'flows/shared/c.md': agentBlock('w', 'fast'),
  'flows/claude.md': flow('engine: claude', agentBlock('w', 'sonnet'), '## end agent: `broken`'),
  'flows/default.md': flow('name: no engine', agentBlock('w', 'sonnet')),
  'flows/github.md': flow('engine: codex\nmodel: copilot/gpt-5.4', agentBlock('w', 'small')),
  'flows/plain.md': agentBlock('w', '${{ inputs.model }}'),
};
