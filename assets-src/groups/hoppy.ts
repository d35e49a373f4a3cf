// Hoppy unarmed, in Code City.
import type { Job } from '../../tools/assets/index.ts';
import { STREET_CLOTHES } from '../hoppy/street_clothes.ts';
import { unarmed_jobs } from '../hoppy/unarmed.ts';

// With mipmaps, since the Platformer draws him at about half this size.
export const JOBS: Job[] = unarmed_jobs('code-city-brawl-player', STREET_CLOTHES, true);
