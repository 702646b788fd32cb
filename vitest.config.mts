import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'tests/support/build.ts',
    include: ['tests/**/*.test.{ts,tsx}'],
    reporters: ['default', './tests/support/tally.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
