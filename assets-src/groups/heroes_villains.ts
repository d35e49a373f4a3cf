import { ACTOR_TEXTURE, type Clip, type Job, sheet } from '../../tools/assets/index.ts';
import { clips_of } from '../code_city/bosses/clips.ts';
import { baron_brolly, core_of } from '../heroes_vs_villains/bosses/baron_brolly/figure.ts';
import type { Phase } from '../heroes_vs_villains/bosses/baron_brolly/looks.ts';
import { PHASE_POSES } from '../heroes_vs_villains/bosses/baron_brolly/poses.ts';
import { boiler_belle } from '../heroes_vs_villains/bosses/boiler_belle/figure.ts';
import { BELLE_POSES } from '../heroes_vs_villains/bosses/boiler_belle/poses.ts';
import { piggy_banks } from '../heroes_vs_villains/bosses/piggy_banks/figure.ts';
import { PIGGY_POSES } from '../heroes_vs_villains/bosses/piggy_banks/poses.ts';

const STAGE_VILLAIN_RATES = { idle: 3, move: 8, windup: 8, dash_windup: 8, dash: 12, cast: 8, hover: 12 };
const BARON_RATES = { idle: 3, move: 7, windup: 8, dash_windup: 8, dash: 12, cast: 8, exposed: 3, resolved: 2 };

const villain = (name: string, clips: Record<string, Clip>): Job =>
  sheet({
    path: `heroes-vs-villains/actors/${name}`,
    cell: [480, 330],
    pivot: [240, 310],
    texture: ACTOR_TEXTURE,
    palette_quality: 7,
    dither: 0,
    clips,
  });

const baron = (phase: Phase): Job =>
  villain(
    `baron_brolly_${phase}`,
    clips_of(PHASE_POSES[phase], BARON_RATES, (pose) => () => ({
      svg: baron_brolly(phase, pose),
      anchors: { core: core_of(pose) },
    })),
  );

export const JOBS: Job[] = [
  villain(
    'piggy_banks',
    clips_of(PIGGY_POSES, STAGE_VILLAIN_RATES, (pose) => () => piggy_banks(pose)),
  ),
  villain(
    'boiler_belle',
    clips_of(BELLE_POSES, STAGE_VILLAIN_RATES, (pose) => () => boiler_belle(pose)),
  ),
  baron(1),
  baron(2),
  baron(3),
];
