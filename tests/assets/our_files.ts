// Budgets and checks of taste are for the art that is drawn in assets-src/, not for what a maker adds.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { added_jobs } from '../../tools/added/jobs.ts';
import { Checksums } from '../../tools/checksums.ts';
import { ASSETS_DIR } from '../../tools/paths.ts';

const added = (await added_jobs()).flatMap((job) => job.outputs.map((output) => output.path));

/** Paths from the Assets folder. */
export const OUR_FILES: string[] = new Checksums(ASSETS_DIR)
  .names()
  .filter((name) => !added.includes(name.replace(/\.import$/, '')) && existsSync(path.join(ASSETS_DIR, name)));

export const is_ours = (file: string): boolean => OUR_FILES.some((name) => path.join(ASSETS_DIR, name) === file);
