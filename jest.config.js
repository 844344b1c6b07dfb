import { availableParallelism } from 'node:os';

export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', experimental: { keepImportAttributes: true } } }] },
  resolver: '<rootDir>/__tests__/support/resolver.cjs',
  globals: { PRODUCT_VERSION: '0.0.0' },
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/setup.js'],
  testTimeout: 120_000,
  // The tests often wait for child processes and deadlines, so one more worker keeps the cores busy.
  maxWorkers: availableParallelism() + 1,
  // A test with [matrix] in its title runs only in the whole matrix, or when -t names it. See support/matrix.js.
  ...(process.env.CODEX_ROLES_MATRIX !== 'all' && { testNamePattern: '^(?!.*\\[matrix\\])' }),
};
