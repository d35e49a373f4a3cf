// Hoppy unarmed in Heroes vs. Villains, and his portraits for the HUD.
import { type Job, picture } from '../../tools/assets/index.ts';
import { HERO_SUIT } from '../heroes_vs_villains/hero/suit.ts';
import { unarmed_jobs } from '../hoppy/unarmed.ts';
import { portrait } from '../code_city/hud/badges.ts';
import { at } from '../kit/svg.ts';

const FOLDER = 'heroes-vs-villains-player';

const hud_portrait = (name: string, is_hurt: boolean): Job =>
  picture({
    path: `${FOLDER}/${name}.png`,
    size: [112, 128],
    scale: 2,
    draw: () => at(56, 64, portrait(is_hurt, HERO_SUIT)),
  });

export const JOBS: Job[] = [
  ...unarmed_jobs(FOLDER, HERO_SUIT),
  hud_portrait('portrait', false),
  hud_portrait('portrait_hurt', true),
];
