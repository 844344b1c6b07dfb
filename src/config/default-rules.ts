// Whose rules a pull request's job uses when `rules-from` is not given: the base's, if they can fail a review.
import { relative } from 'node:path';
import type { Code } from '../codes.ts';
import { collect, Refusal, type Sink, warning } from '../diagnostics.ts';
import { isWithin } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { findCommit } from '../git/base.ts';
import { fetchBase } from '../git/fetch-base.ts';
import { git, type Repository } from '../git/git.ts';
import { pullRequestOf } from '../github/event.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { asMapping } from '../values.ts';
import { readConfigFile } from './file.ts';
import { readPolicyFile } from './policy-file.ts';
import { type Asked, type RulesOfCommit, readRulesFrom } from './rules-from.ts';

/** Where the job's inputs say that its policies are. */
interface PolicyPaths {
  configFileIn(project: Project): string | undefined;
  policyFile?: string;
  orgPolicy?: string;
}

const REVIEW_KEYS = ['covers', 'fail-at'];

/** Such a file sets no rules, and the pull request that adds or fixes it must be able to pass. */
const WITHOUT_RULES: Code[] = ['file_not_found', 'invalid_config', 'invalid_policy', 'not_utf8'];

const OR_CHECKOUT = 'To use the pull request\'s own rules instead, set "rules-from: checkout".';

/** Undefined for the checkout's rules. */
export async function defaultRules(
  asked: Omit<Asked, 'rulesFrom'>,
  paths: PolicyPaths,
  project: Project,
  repository: Repository,
  diagnostics: Sink,
): Promise<RulesOfCommit | undefined> {
  const pullRequest = pullRequestOf(repository.variables) ?? {};
  if (!asked.base) await fetchBase(repository, pullRequest);
  try {
    const ofBase = await readRulesFrom({ ...asked, rulesFrom: 'base' }, project, repository.variables);
    const isGated = gatesReview(ofBase.rules, paths) || (await isGatedByEarlierStep(paths, project, repository));
    return isGated ? ofBase : undefined;
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const { code, problem, fix } = thrown.diagnostic;
    const why = "A pull request's job reads its base, to see whether the policy there has covers or fail-at.";
    // Every ordinary pull request of a repository with such rules then fails, until the workflow is fixed.
    if (code !== 'base_unavailable' || gatesReview(project, paths))
      throw new Refusal(code, `${why} ${problem}`, `${fix} ${OR_CHECKOUT}`);
    if (pullRequest.base && (await findCommit(repository, 'HEAD')))
      diagnostics.push(warning(code, `${why} ${problem} This run uses the checkout's rules.`, `${fix} ${OR_CHECKOUT}`));
    return undefined;
  }
}

function gatesReview(rules: Project, { configFileIn, policyFile, orgPolicy }: PolicyPaths): boolean {
  const ofConfigFile = () => {
    const path = configFileIn(rules);
    return path ? readConfigFile(rules.read(rules.locate(path)), rules).value.policy : undefined;
  };
  return (
    hasReviewKey(() => (policyFile ? readPolicyFile(rules, policyFile) : ofConfigFile())) ||
    (orgPolicy !== undefined && hasReviewKey(() => readPolicyFile(rules, orgPolicy)))
  );
}

/** A policy that a step wrote into the checkout is not the pull request's, and its base does not have it either. */
async function isGatedByEarlierStep(paths: PolicyPaths, project: Project, repository: Repository): Promise<boolean> {
  for (const path of [paths.policyFile, paths.orgPolicy].flatMap((each) => (each ? project.resolve(each) : []))) {
    if (!isWithin(project.root, path)) continue;
    const isCommitted = (await git(repository, ['cat-file', '-e', `HEAD:${relative(project.root, path)}`])).ok;
    if (!isCommitted && hasReviewKey(() => readPolicyFile(project, path))) return true;
  }
  return false;
}

/** A policy that cannot be read for another cause may have one. Reading it as the rules then reports that cause. */
function hasReviewKey(read: () => YamlDocument | undefined): boolean {
  const { value: document, diagnostics } = collect(read);
  if (diagnostics.some(({ code }) => !WITHOUT_RULES.includes(code))) return true;
  const { defaults, roles } = asMapping(document?.value);
  return [defaults, ...Object.values(asMapping(roles))].some((role) => REVIEW_KEYS.some((key) => asMapping(role)[key]));
}
