import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const SLOW_TESTS = 'tests/**/*.slow.test.ts';

export default defineConfig({
  test: {
    setupFiles: ['tools/runtime/godot_globals.ts'],
    // vitest would keep one core back, which is half of a small CI machine.
    maxWorkers: availableParallelism(),
    // These limits only catch hangs: a busy machine must not fail a test.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: 'quick', include: ['tests/**/*.test.ts'], exclude: [SLOW_TESTS] } },
      { extends: true, test: { name: 'slow', include: [SLOW_TESTS], testTimeout: 2_400_000 } },
    ],
  },
});
