import type { WorkflowSettings } from '../agents/workflow-settings.ts';
import { type Provider, providerNamed } from '../models/provider.ts';
import { parseSelector } from '../models/selector.ts';

export const providerOfModel = (selector: string | undefined): Provider | undefined =>
  providerNamed(parseSelector(selector ?? '').prefix);

/** The provider that a workflow names, outright or by the prefix of its main model. */
export const providerOfWorkflow = (workflow: WorkflowSettings | undefined): Provider | undefined =>
  providerNamed(workflow?.provider?.value) ?? providerOfModel(workflow?.model?.value);
