import { quote } from '../../../src/text/phrases.ts';
import { redactor } from '../../../src/text/redact.ts';

const hides = (name, value = 'Made$Up42pass') => redactor({ [name]: value })(`a ${value}`) === 'a ***';

test('a variable is a secret by the words of its name', () => {
  const secret = `DB_PASSWORD PGPASSWORD db_passwd SMTP_PASS MYSQL_PWD GPG_PASSPHRASE NPM_TOKEN GH_PAT SECRET_KEY_BASE
    API_KEY_2 APIKEY API_KEYS AZURE_CREDENTIALS BASIC_AUTH OPENAI_API_KEY COPILOT_GITHUB_TOKEN`.split(/\s+/);
  const plain = 'PATH PWD OLDPWD GIT_AUTHOR_NAME SSH_AUTH_SOCK KEYBOARD BYPASS SSH_KEY_PATH TOKEN_FILE'.split(' ');
  expect([...secret, ...plain].filter((name) => hides(name))).toEqual(secret);
});

test('a stand-in such as a plain word stays, since hiding it would garble messages', () => {
  expect(['', 'true', '12345', 'postgres', 'hunter2'].filter((value) => hides('DB_PASSWORD', value))).toEqual([
    'hunter2',
  ]);
});

test('a secret is hidden in quotes, line by line, and where another is a part of it', () => {
  const redact = redactor({
    A_KEY: 'Made42',
    B_KEY: 'Made42"Up\\',
    C_KEY: '{\r\n  First-line1\r\n  Second-line2\r\n}',
  });
  expect([quote('Made42"Up\\'), 'Made42"Up\\', '{ Second-line2 }'].map(redact)).toEqual(['"***"', '***', '{ *** }']);
});
