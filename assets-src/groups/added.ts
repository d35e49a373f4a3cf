// The files that `npm run assets:add` has copied into added/. A job here takes the place of any other that makes its files.
import { added_jobs } from '../../tools/added/jobs.ts';
import type { Job } from '../../tools/assets/index.ts';

export const JOBS: Job[] = await added_jobs();
