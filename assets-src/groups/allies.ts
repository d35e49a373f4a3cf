import { ACTOR_TEXTURE, type Job, sheet } from '../../tools/assets/index.ts';
import { cr_bot } from '../code_city/allies/cr_bot.ts';
import { linting_fairy } from '../code_city/allies/linting_fairy.ts';
import { ALLY_POSES, ALLY_RATES, type AllyPose } from '../code_city/allies/poses.ts';
import { senior_dev } from '../code_city/allies/senior_dev.ts';
import { clips_of } from '../code_city/bosses/clips.ts';
import type { Svg } from '../kit/svg.ts';

const ally = (name: string, has_lettering: boolean, draw: (pose: AllyPose, faces_left: boolean) => Svg): Job =>
  sheet({
    path: `code-city-brawl/actors/${name}`,
    cell: [200, 150],
    pivot: [100, 136],
    texture: ACTOR_TEXTURE,
    both_facings: has_lettering,
    clips: clips_of(ALLY_POSES, ALLY_RATES, (pose) => (faces_left) => draw(pose, faces_left)),
  });

export const JOBS: Job[] = [
  ally('cr_bot', true, cr_bot),
  ally('linting_fairy', false, (pose) => linting_fairy(pose)),
  ally('senior_dev', true, senior_dev),
];
