export { stagingOutcome } from './stage-roles.ts';
