import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOW_TESTS = 'tests/**/*.slow.test.ts';
/** A mock would not reach a module that another file has loaded already. */
const MOCKING_TESTS = 'tests/**/*.mocked.test.ts';

/** Vite's module runner looks up each import on every use, which takes the rules nearly twice as long. */
const ON_NODE_ITSELF = { execArgv: ['--import', 'tsx'], experimental: { viteModuleRunner: false, nodeLoader: false } };

/** Each takes minutes, so one that started last would leave the other cores idle. */
const LONGEST = /(random|restore|soak|limits|builds|site|balance)\.slow/;

class LongestFirst extends BaseSequencer {
  async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = (file: TestSpecification): number => Number(LONGEST.test(file.moduleId));
    return (await super.sort(files)).toSorted((a, b) => rank(b) - rank(a));
  }
}

export default defineConfig({
  test: {
    // vitest would keep one core back, which is half of a small CI machine.
    maxWorkers: availableParallelism(),
    // These limits only catch hangs: a busy machine must not fail a test.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    restoreMocks: true,
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        extends: true,
        // Files share their worker's modules: loading the rules afresh for each would take longer than most tests.
        test: {
          name: 'quick',
          include: ['tests/**/*.test.ts'],
          exclude: [SLOW_TESTS, MOCKING_TESTS],
          isolate: false,
          ...ON_NODE_ITSELF,
        },
      },
      { extends: true, test: { name: 'quick-mocked', include: [MOCKING_TESTS] } },
      { extends: true, test: { name: 'slow', include: [SLOW_TESTS], testTimeout: 2_400_000, ...ON_NODE_ITSELF } },
    ],
  },
});
