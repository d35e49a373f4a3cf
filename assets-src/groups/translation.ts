// The template that a translator starts from.
import type { Job } from '../../tools/assets/index.ts';
import { TEMPLATE_JOB } from '../../tools/translation/job.ts';

export const JOBS: Job[] = [TEMPLATE_JOB];
