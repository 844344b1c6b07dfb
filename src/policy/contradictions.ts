export { requirementProblems } from './rules/require.ts';
