export { withSettings } from './config.ts';
