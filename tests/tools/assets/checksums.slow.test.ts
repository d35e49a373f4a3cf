import path from 'node:path';
import { expect, test } from 'vitest';
import { select_jobs } from '../../../tools/assets/groups.ts';
import { find_hand_edits } from '../../../tools/assets/hand_edits.ts';
import { ASSETS_DIR } from '../../../tools/paths.ts';

test('every committed asset is listed as baked, so a fresh clone takes none for a hand edit', async () => {
  const { jobs, failures } = await select_jobs([]);
  const unlisted = jobs.flatMap(({ job }) => {
    const files = job.outputs.map((output) => path.join(ASSETS_DIR, output.path));
    return find_hand_edits(job, ASSETS_DIR, [...files, ...files.map((file) => `${file}.import`)]);
  });
  expect({ failures, unlisted }).toEqual({ failures: [], unlisted: [] });
});
