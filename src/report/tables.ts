export { findingsOf as errorsFirst } from './findings.ts';
