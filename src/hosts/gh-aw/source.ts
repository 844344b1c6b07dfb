// A custom step sees none of the engine's variables, so the job's settings come from the workflow's source.

import { isAbsolute, join } from 'node:path';
import type { WorkflowSettings } from '../../agents/workflow-settings.ts';
import type { Config } from '../../codex/shadowing.ts';
import { parseConfig } from '../../codex/toml.ts';
import { Refusal, unlessRefused } from '../../diagnostics.ts';
import type { Variables } from '../../environment.ts';
import { entryAt } from '../../files/paths.ts';
import type { Project } from '../../files/project.ts';
import { readText } from '../../files/read.ts';
import { quote } from '../../text/phrases.ts';
import { asMapping, asText, isOff, type Mapping, parseJson } from '../../values.ts';
import type { GhAw } from './paths.ts';

/** `x.lock.yml` is compiled from `x.md`. */
export function findSource({ GITHUB_WORKFLOW_REF = '', GITHUB_WORKSPACE }: Variables, project: Project): string {
  const stem = /^[^/]+\/[^/]+\/(\.github\/workflows\/[^/]+?)\.lock\.ya?ml(@|$)/.exec(GITHUB_WORKFLOW_REF)?.[1];
  const path = stem && join(GITHUB_WORKSPACE ?? project.root, `${stem}.md`);
  if (path && entryAt(path)) return path;
  throw new Refusal(
    'workflow_source_not_found',
    `This is a gh-aw job, but GITHUB_WORKFLOW_REF (${quote(GITHUB_WORKFLOW_REF)}) leads to no Markdown source in the checkout. ` +
      'Under workflow_call it names the caller. Set the workflow input.',
  );
}

export function homeOf({ engineSettings }: WorkflowSettings, ghAw: GhAw): string {
  const { env, durable } = engineSettings?.value ?? {};
  const named = asText(asMapping(env).CODEX_HOME);
  if (named === undefined) return isOff(durable) ? ghAw.defaultHome : ghAw.durableHome;
  if (isAbsolute(named) && !named.includes('$')) return named;
  const message = `engine.env.CODEX_HOME is ${quote(named)}, which is not evaluated here. Give the same path as codex-home.`;
  throw new Refusal('expression_not_evaluated', message, engineSettings?.place);
}

/** All that will be in config.toml of the user's choosing, once gh-aw has overwritten it. */
export function engineConfig({ engineSettings }: WorkflowSettings, file: string): Config {
  const place = engineSettings?.place ?? { file };
  return { values: parseConfig(asText(engineSettings?.value.config) ?? '', place), place };
}

const readJson = (path: string): Mapping => asMapping(parseJson(unlessRefused(() => readText(path)) ?? ''));

/** Undefined when this gh-aw ships no table. */
export function runningAliases(ghAw: GhAw): Mapping | undefined {
  const aliases = asMapping(readJson(ghAw.aliases).aliases);
  return Object.keys(aliases).length > 0 ? aliases : undefined;
}

/** The main selector after gh-aw has evaluated it. */
export const evaluatedModel = (ghAw: GhAw): string | undefined => asText(readJson(ghAw.info).model);
