import { type Job, picture } from '../../tools/assets/index.ts';
import { HEIGHT, WIDTH } from '../story/camera.ts';
import { back_online } from '../story/scenes/back_online.ts';
import { breach } from '../story/scenes/breach.ts';
import { clocking_in } from '../story/scenes/clocking_in.ts';
import { resolution } from '../story/scenes/resolution.ts';
import { shipping } from '../story/scenes/shipping.ts';
import { siege } from '../story/scenes/siege.ts';

const SCENES = {
  story_1: siege,
  story_2: breach,
  story_3: clocking_in,
  ending_1: resolution,
  ending_2: back_online,
  ending_3: shipping,
};

export const JOBS: Job[] = Object.entries(SCENES).map(([name, draw]) =>
  picture({ path: `beatemup-story/code_city/${name}.webp`, size: [WIDTH, HEIGHT], draw, quality: 90, opaque: true }),
);
