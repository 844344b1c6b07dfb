import { expect, test } from '@jest/globals';
import { complaintsIn, whatItPrinted } from '../../../src/codex/complaints.ts';
import { readAnswer } from '../../../src/doctor/live/answer.ts';
import { reportedVersion, roleListReader } from '../../../src/doctor/rehearsal/output.ts';

const failure = (message, code) => JSON.stringify({ error: { message, code } });

test.each([
  [200, '{"id":"r","status":"incomplete","error":null,"output":[]}', 'served'],
  [200, 'data: {"type":"response.completed","response":{"id":"r"}}\n\n', 'served'],
  [200, 'data: {"type":"response.failed","response":{"id":"r","status":"failed"}}\n\n', 'unclear'],
  [200, failure('Upstream is down'), 'unclear'],
  [200, '<html>Sign in</html>', 'unclear'],
  [302, '', 'unclear'],
  [400, failure('The requested model is not supported.', 'model_not_supported'), 'refused'],
  [400, failure("Unsupported parameter: 'store' is not supported with this model."), 'unclear'],
  [401, '', 'bad-key'],
  [403, failure('Invalid API key'), 'bad-key'],
  [403, failure('API rate limit exceeded'), 'rate-limited'],
  [403, failure('No access to this model'), 'refused'],
  [403, '<html><title>Blocked</title>Category: AI models</html>', 'blocked'],
  [403, 'error code: 1020', 'blocked'],
  [403, failure('Country, region, or territory not supported', 'unsupported_country_region_territory'), 'blocked'],
  [403, failure('This model is not available in your region.'), 'blocked'],
  [403, failure('Access denied due to Virtual Network/Firewall rules.'), 'blocked'],
  [404, failure('It does not exist or you do not have access to it.', 'model_not_found'), 'refused'],
  [404, failure('No endpoints found for acme/coder.'), 'refused'],
  [404, failure('The API deployment for this resource does not exist.', 'DeploymentNotFound'), 'refused'],
  [404, 'not found', 'wrong-path'],
  [404, '{"detail":"Not Found"}', 'wrong-path'],
  [404, failure('Invalid URL (POST /v1/models/responses)'), 'wrong-path'],
  [429, failure('Slow down on this model'), 'rate-limited'],
  [429, failure('You exceeded your quota', 'insufficient_quota'), 'no-credit'],
  [503, failure('The model is overloaded'), 'unclear'],
])('HTTP %i with %s is %s', (status, body, kind) => {
  expect(readAnswer(status, body, 'acme/coder').kind).toBe(kind);
});

const LIST = `Available roles:
a: {
One.
}
Two.
- This role's model is set to \`m\` and its reasoning effort is set to \`low\`. These settings cannot be changed.
}
heir: {
Inherits. And more.
}
longer: {
First.
Second.
}`;

test.each([
  ['a', 'One.\r\n\r\n  }\nTwo. ', 'm', 'low', 'ours'],
  ['a', 'One.\n}\nTwo.', 'm2', 'low', 'other'],
  ['a', 'One.\n}\nTwo.', 'm', null, 'other'],
  ['heir', 'Inherits. And more.', null, null, 'ours'],
  ['heir', 'Inherits. And more.', 'm', null, 'other'],
  ['heir', 'Inherits.', null, null, 'other'],
  ['longer', 'First.', null, null, 'other'],
  ['eir', 'Inherits. And more.', null, null, 'missing'],
])('the role %s (%j, %s, %s) is listed as %s', (name, description, model, effort, state) => {
  expect(roleListReader(LIST)({ name, description, model, effort })).toBe(state);
});

test("of Codex's output, only its complaints are kept, each once", () => {
  const warned = '{"type":"item.completed","item":{"type":"error","message":"Bad role"}}';
  const lines = [
    '{"type":"turn.started"}',
    warned,
    warned,
    '{"type":"turn.failed","error":{"message":"No"}}',
    '',
    'Error: x',
  ];
  expect(complaintsIn([...lines, 'Reading additional input from stdin...'].join('\n'))).toEqual([
    'Bad role',
    'No',
    'Error: x',
  ]);
});

test("a wrapper's own version is not taken for Codex's", () => {
  expect(reportedVersion('10.8.2\n')).toBeUndefined();
  expect(reportedVersion('npm warn 10.8.2\ncodex-cli 0.164.0-alpha.1\n')).toBe('0.164.0');
});

test('the denial that every rehearsal provokes is not quoted as a cause', () => {
  const denial = 'ERROR router: error=Tool call blocked by PreToolUse hook: codex-roles: A spawn needs an agent_type.';
  expect(whatItPrinted(`${denial}\nOut of memory`)).toBe('It printed: "Out of memory".');
});

test.each(['Stack backtrace:', 'stack backtrace:'])('the frames after %j do not push the error out', (heading) => {
  const frames = Array.from({ length: 12 }, (_, index) => `  ${index}: <unknown>\n        at ./main.rs:${index}\n`);
  expect(whatItPrinted(`Error: No\n\nCaused by:\n    0: This\n\n${heading}\n${frames.join('')}Bye`)).toBe(
    'It printed: "Error: No", "Caused by:", "0: This", "Bye".',
  );
});
