export { checkToolCall as judgeToolCall } from './check.ts';
