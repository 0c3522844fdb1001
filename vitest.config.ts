import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Tests mostly wait for the processes that they start.
    maxWorkers: availableParallelism() + 1,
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
          testTimeout: 1_200_000,
          hookTimeout: 1_200_000,
        },
      },
    ],
  },
});
