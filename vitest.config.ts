import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'quick',
          include: ['__tests__/**/*.test.ts'],
          exclude: ['__tests__/system/**'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        // These need more than Node, git and Python: .ci/install/ provides it.
        test: {
          name: 'system',
          include: ['__tests__/system/**/*.test.ts'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
