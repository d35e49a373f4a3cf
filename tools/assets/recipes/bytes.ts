import type { Recipe } from '../job.ts';

/** For a file that is finished once it is prepared. */
export const bytes_recipe = (bytes: Uint8Array): Recipe => ({
  tool: import.meta.url,
  inputs: [bytes],
  bake: () => ({ contents: [bytes] }),
});
