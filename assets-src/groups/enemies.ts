// A sheet for each enemy that is drawn in code_city/enemies/.
import type { Job } from '../../tools/assets/index.ts';
import { enemy_jobs } from '../code_city/enemy_sheets.ts';

export const JOBS: Job[] = await enemy_jobs('code_city', {
  folder: 'code-city-brawl/actors',
  cell: [288, 240],
  pivot: [144, 184],
});
