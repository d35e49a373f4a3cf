// The enemies and allies of Heroes vs. Villains.
import { ACTOR_TEXTURE, type Job, sheet } from '../../tools/assets/index.ts';
import { ALLY_POSES, ALLY_RATES, type AllyPose } from '../code_city/allies/poses.ts';
import { clips_of } from '../code_city/bosses/clips.ts';
import { enemy_jobs } from '../code_city/enemy_sheets.ts';
import { draw_nana_hop } from '../heroes_vs_villains/enemies/nana_hop.ts';
import { draw_scoop } from '../heroes_vs_villains/enemies/scoop.ts';
import type { Svg } from '../kit/svg.ts';

const FOLDER = 'heroes-vs-villains/actors';

const ally = (name: string, draw: (pose: AllyPose) => Svg): Job =>
  sheet({
    path: `${FOLDER}/${name}`,
    cell: [240, 150],
    pivot: [120, 136],
    texture: ACTOR_TEXTURE,
    clips: clips_of(ALLY_POSES, ALLY_RATES, (pose) => () => draw(pose)),
  });

export const JOBS: Job[] = [
  ...(await enemy_jobs('heroes_vs_villains', { folder: FOLDER, cell: [304, 240], pivot: [152, 184] })),
  ally('nana_hop', draw_nana_hop),
  ally('scoop', draw_scoop),
];
