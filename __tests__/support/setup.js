import { afterEach } from '@jest/globals';
import { runCleanups } from './cleanup.js';

afterEach(runCleanups);
