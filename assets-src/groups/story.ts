import { type Job, picture } from '../../tools/assets/index.ts';
import { beach_duty } from '../heroes_vs_villains/story/scenes/beach_duty.ts';
import { daylight_robbery } from '../heroes_vs_villains/story/scenes/daylight_robbery.ts';
import { parasol_folds } from '../heroes_vs_villains/story/scenes/parasol_folds.ts';
import { sunny_day } from '../heroes_vs_villains/story/scenes/sunny_day.ts';
import { sunset_watch } from '../heroes_vs_villains/story/scenes/sunset_watch.ts';
import { the_cape } from '../heroes_vs_villains/story/scenes/the_cape.ts';
import type { Svg } from '../kit/svg.ts';
import { HEIGHT, WIDTH } from '../code_city/story/camera.ts';
import { back_online } from '../code_city/story/scenes/back_online.ts';
import { breach } from '../code_city/story/scenes/breach.ts';
import { clocking_in } from '../code_city/story/scenes/clocking_in.ts';
import { resolution } from '../code_city/story/scenes/resolution.ts';
import { shipping } from '../code_city/story/scenes/shipping.ts';
import { siege } from '../code_city/story/scenes/siege.ts';

const CODE_CITY = {
  story_1: siege,
  story_2: breach,
  story_3: clocking_in,
  ending_1: resolution,
  ending_2: back_online,
  ending_3: shipping,
};

const HEROES_VS_VILLAINS = {
  story_1: sunny_day,
  story_2: daylight_robbery,
  story_3: the_cape,
  ending_1: parasol_folds,
  ending_2: beach_duty,
  ending_3: sunset_watch,
};

const pages = (campaign: string, scenes: Record<string, () => Svg>, quality: number): Job[] =>
  Object.entries(scenes).map(([page, draw]) => ({
    ...picture({ path: `beatemup-story/${campaign}/${page}.webp`, size: [WIDTH, HEIGHT], draw, quality, opaque: true }),
    name: `${campaign}_${page}`,
  }));

export const JOBS: Job[] = [
  ...pages('code_city', CODE_CITY, 90),
  ...pages('heroes_vs_villains', HEROES_VS_VILLAINS, 76),
];
