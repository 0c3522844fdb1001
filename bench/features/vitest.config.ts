import { defineConfig } from 'vitest/config';

// The stand-ins live for the length of a test, so this benchmark borrows the test runner. It asserts no time.
export default defineConfig({
  test: {
    include: ['bench/features/{repository-size,input-size,round-trips}.ts'],
    fileParallelism: false,
    testTimeout: 900_000,
    disableConsoleIntercept: true,
  },
});
