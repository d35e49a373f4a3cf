// The effects and the knockout stamp of Heroes vs. Villains.
import { type Job, SPRITE_TEXTURE, picture, sheet } from '../../tools/assets/index.ts';
import * as effects from '../heroes_vs_villains/props/effects.ts';
import { at } from '../kit/svg.ts';
import { looped, once, still } from '../code_city/props/clips.ts';

export const JOBS: Job[] = [
  sheet({
    path: 'heroes-vs-villains/effects',
    texture: SPRITE_TEXTURE,
    dither: 0,
    cell: [168, 168],
    pivot: [84, 84],
    clips: {
      splat: once(5, 11, effects.splat),
      splash: once(5, 16, effects.splash),
      firework: once(6, 14, effects.firework),
      storm_cloud: looped(3, 8, effects.storm_cloud),
      wind: still(effects.wind),
      cure: still(effects.cure),
      debris: { frames: effects.DEBRIS },
    },
  }),
  picture({
    path: 'heroes-vs-villains/to_be_continued.png',
    texture: SPRITE_TEXTURE,
    size: [512, 136],
    scale: 2,
    draw: () => at(256, 68, effects.to_be_continued()),
  }),
];
