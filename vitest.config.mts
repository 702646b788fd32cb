import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'tests/support/build.ts',
    include: ['tests/**/*.test.{ts,tsx}'],
    reporters: ['default', './tests/support/tally.ts'],
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
