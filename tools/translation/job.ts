import type { Job } from '../assets/job.ts';
import { text_file } from '../assets/jobs/files.ts';
import { game_template } from './template.ts';

export const TEMPLATE_JOB: Job = text_file('translation/arcade.pot', game_template);
