// What each team asks of the catalog: the selectors of its main model and its agents, with their aliases.
import type { Config } from '../config/config.ts';
import { error, type Sink, take, warning } from '../diagnostics.ts';
import type { Host } from '../hosts/host.ts';
import { Aliases, builtInAliases, readAliases, readAliasesInput } from '../models/aliases.ts';
import type { ModelLock } from '../models/lock-file.ts';
import type { ModelRequest } from '../models/resolution.ts';
import { isGatewaysChoice, parseSelector } from '../models/selector.ts';
import { MAIN } from '../role.ts';
import { quote } from '../text/phrases.ts';
import type { Sources, Team } from './compiled.ts';
import { readLock } from './lock.ts';

const isExpression = (value: unknown): boolean => /\$\{\{|__GH_AW_/.test(JSON.stringify(value) ?? '');

function mainRequest({ model }: Config, { workflow }: Team) {
  const main = model === undefined ? workflow?.model : { value: model, place: undefined };
  const isOpen = !main || (main.place && isExpression(main.value)) || isGatewaysChoice(parseSelector(main.value));
  return isOpen ? [] : [{ role: MAIN, model: main.value, place: main.place }];
}

/** What is not evaluated here cannot be resolved. */
function agentRequests({ agents, isEvaluatedLater }: Team, diagnostics: Sink) {
  return agents.flatMap(({ name, model, effort }) => {
    const open = [model, effort].find((field) => field && isExpression(field.value));
    const request = { role: name, model: model?.value, place: model?.place, effort };
    if (!open) return [request];
    const problem = `The ${open === model ? 'model' : 'effort'} of ${quote(name)} contains an expression, which is not evaluated, so it cannot be checked.`;
    const fix = 'Write an alias here, and set it with the aliases input.';
    diagnostics.push((isEvaluatedLater ? warning : error)('expression_not_evaluated', problem, fix, open.place));
    return open === model ? [] : [{ ...request, effort: undefined }];
  });
}

/** `requests` has a list for each team. The mistakes in aliases and in the lock go to `settingProblems`. */
export function modelRequests(
  config: Config,
  host: Host,
  { teams, provider, purpose }: Sources,
  settingProblems: Sink,
  diagnostics: Sink,
): { requests: ModelRequest[][]; lock?: ModelLock } {
  const given = [
    ...(config.file.aliases ? take(settingProblems, readAliases(config.file.aliases, 'input')) : []),
    ...take(settingProblems, readAliasesInput(config.aliases)),
  ];
  const lock = take(settingProblems, readLock(config, purpose.lock));
  const builtIn = builtInAliases(host.builtInAliases());
  const avoidsRetiring = purpose.lock === 'keep' || purpose.lock === 'replace';
  const requests = teams.map((team): ModelRequest[] => {
    const own = (team.workflow?.aliases ?? []).flatMap((field) =>
      take(settingProblems, readAliases(field, 'workflow')),
    );
    const scope = { provider, aliases: new Aliases([...builtIn, ...own, ...given]), avoidsRetiring };
    const asked = [...mainRequest(config, team), ...agentRequests(team, diagnostics)];
    return asked.map((request) => ({ ...request, scope }));
  });
  return { requests, lock };
}
