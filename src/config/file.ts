// Reads codex-roles.yml. A pull request can change that file, so nothing in it may reach beyond the repository.
import { append, collect, type Diagnosed, type Diagnostic, error, reworded, type Sink } from '../diagnostics.ts';
import { isWithin } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { schemaErrors } from '../policy/schema-errors.ts';
import { whyNotACode } from '../severities.ts';
import type { Excerpt } from '../text/excerpt.ts';
import { quote } from '../text/phrases.ts';
import { parseYaml, type YamlDocument } from '../text/yaml.ts';
import { asList, asMapping, asText, isMapping } from '../values.ts';
import json from './config.schema.json' with { type: 'json' };
import validate from './config.schema.validator';
import type { Settings } from './config.ts';
import { settingsAsAliases, whyKeyIsRefused } from './misplaced.ts';

const SCHEMA = { json, validate, code: 'invalid_config', subject: 'The config file' } as const;
/** These keys have their own readers, which give better errors than the schema could. */
const READ_ELSEWHERE = ['aliases', 'policy', 'prices'];

export function readConfigFile(source: Excerpt, project: Project): Diagnosed<Settings> {
  const { value = {}, diagnostics } = collect((sink) => settingsIn(source, project, sink));
  const unquoted = /^ *(-|[\w-]+:) +(\[(.*[ ,[])?)?[!*]/m.test(source.text);
  const withHint = (each: Diagnostic) =>
    unquoted && each.message.includes('not valid YAML')
      ? reworded(each, each.problem, `${each.fix} A path that starts with ! or * needs quotes.`.trim())
      : each;
  return { value, diagnostics: diagnostics.map(withHint) };
}

function settingsIn(source: Excerpt, project: Project, diagnostics: Sink): Settings {
  const { file } = source.placeAt(0);
  const parse = (typed: boolean) =>
    parseYaml(source.text, { code: 'invalid_config', placeOfLine: (line) => ({ file, line }), typed });
  // Names and paths stay as they were typed, and the policy's numbers are numbers.
  const document = parse(false);
  const { placeOf } = document;
  const values = asMapping(document.value);
  append(diagnostics, shapeErrors(document));
  const part = (key: string, whole = document): YamlDocument | undefined =>
    key in values ? { value: asMapping(whole.value)[key], placeOf: (...path) => placeOf(key, ...path) } : undefined;
  const aliases = part('aliases');
  if (aliases) append(diagnostics, settingsAsAliases(aliases, 'invalid_config'));

  const listed = (key: string, separator: RegExp, whyNot: (item: string) => string | undefined = () => undefined) => {
    const items = asList(values[key]).flatMap((entry, index) =>
      (asText(entry)?.split(separator) ?? []).flatMap((part) => {
        const item = asText(part);
        const mistake = item && whyNot(item);
        if (mistake) diagnostics.push(error('invalid_config', mistake, '', placeOf(key, index)));
        return item && !mistake ? item : [];
      }),
    );
    return items.length > 0 ? items : undefined;
  };
  const paths = (key: string) => listed(key, /\n/, (path) => whyNotAPath(key, path, project));
  const codes = (key: 'fail-on' | 'ignore') =>
    listed(key, /[,\s]/, (code) => whyNotACode(key, code.toLowerCase()))?.map((code) => code.toLowerCase());
  return {
    workflows: paths('workflow'),
    agents: paths('agents'),
    catalog: paths('catalog')?.[0],
    provider: asText(values.provider)?.toLowerCase(),
    model: asText(values.model),
    require: listed('require', /[,\n]/),
    placeOfRequire: placeOf('require'),
    failOn: codes('fail-on'),
    ignore: codes('ignore'),
    aliases,
    prices: part('prices'),
    policy: 'policy' in values ? part('policy', parse(true)) : undefined,
  };
}

function shapeErrors({ value, placeOf }: YamlDocument): Diagnostic[] {
  if (!isMapping(value)) return schemaErrors({ value, placeOf }, SCHEMA);
  const refused = Object.keys(value).flatMap((key) => {
    const why = whyKeyIsRefused(key);
    return why ? error('invalid_config', `The config file cannot contain ${quote(key)}.`, why, placeOf(key)) : [];
  });
  const others = Object.entries(value)
    .filter(([key]) => !READ_ELSEWHERE.includes(key) && !whyKeyIsRefused(key))
    .map(([key, each]) => [key, key === 'provider' && typeof each === 'string' ? each.trim().toLowerCase() : each]);
  return [...refused, ...schemaErrors({ value: Object.fromEntries(others), placeOf }, SCHEMA)];
}

/** A URL is not repeated: it may hold a secret. */
function whyNotAPath(key: string, written: string, project: Project): string | undefined {
  if (/^!?[a-z][a-z\d+.-]*:\/\//i.test(written)) {
    return `${key} names a URL, which was not requested. A pull request can change this file, and the key would go there. Give a URL as the catalog input or flag.`;
  }
  const path = written.replace(/^!/, '');
  const isPlainRelative = !/^[/~]/.test(path) && !/[{(,|]\.{0,2}\/|[{(,|]\.\.[,|)}]|\\/.test(path);
  if (isPlainRelative && isWithin(project.root, project.resolve(path))) return undefined;
  return `${key} names ${quote(written)}, which is not a plain relative path within the repository. Write it with forward slashes, or give it as an input or a flag.`;
}
