export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', experimental: { keepImportAttributes: true } } }] },
  resolver: '<rootDir>/__tests__/support/resolver.cjs',
  globals: { PRODUCT_VERSION: '0.0.0' },
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/setup.js'],
  testTimeout: 120_000,
  // The tests mostly wait for child processes, so no core is held back for jest itself.
  maxWorkers: '100%',
};
