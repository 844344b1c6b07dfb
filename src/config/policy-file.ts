// The files that `policy-file` and `org-policy` name.
import { Refusal } from '../diagnostics.ts';
import type { Project } from '../files/project.ts';
import { failOnIn } from '../policy/rules/fail-on.ts';
import { PolicySection } from '../policy/section.ts';
import { parseYaml, type YamlDocument } from '../text/yaml.ts';
import type { Config } from './config.ts';

export function readPolicyFile(project: Project, path: string): YamlDocument {
  const source = project.read(project.locate(project.resolve(path)));
  const { file } = source.placeAt(0);
  return parseYaml(source.text, { code: 'invalid_policy', placeOfLine: (line) => ({ file, line }), typed: true });
}

export function withOrgPolicy(config: Config): Config {
  if (config.orgPolicy === undefined) return config;
  if (config.verify === 'off') {
    const problem = "With verify off, nothing would check the run against the organisation's policy.";
    const fix = 'Set verify to fail, or to warn, under which only that policy fails the job.';
    throw new Refusal('policy_not_enforced', problem, fix);
  }
  const orgDocument = readPolicyFile(config.rules, config.orgPolicy);
  // This happens when a step writes the file from a variable that is not set.
  if (orgDocument.value === null) {
    const fix = 'Check the step that writes it. To set no rules on purpose, write "{}".';
    throw new Refusal('invalid_policy', "The organisation's policy is empty.", fix, orgDocument.placeOf());
  }
  const orgFailOn = failOnIn(new PolicySection(orgDocument)).map(({ value }) => value);
  return { ...config, orgDocument, severities: { ...config.severities, orgFailOn } };
}
