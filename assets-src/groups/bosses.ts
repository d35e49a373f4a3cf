import { ACTOR_TEXTURE, type Job, sheet } from '../../tools/assets/index.ts';
import { clips_of } from '../code_city/bosses/clips.ts';
import { core_of, grand_merge_conflict } from '../code_city/bosses/grand_merge_conflict/figure.ts';
import { CONFLICT_POSES, type Phase, RESOLVED_POSES } from '../code_city/bosses/grand_merge_conflict/poses.ts';
import { stack_overflow } from '../code_city/bosses/stack_overflow/figure.ts';
import { STACK_POSES } from '../code_city/bosses/stack_overflow/poses.ts';
import { zero_day } from '../code_city/bosses/zero_day/figure.ts';
import { KNIGHT_POSES } from '../code_city/bosses/zero_day/poses.ts';

const DISTRICT_BOSS_RATES = { idle: 3, move: 5, windup: 8, dash_windup: 8, dash: 12 };
const FINAL_BOSS_RATES = { idle: 5, move: 7, windup: 8, cast: 8, exposed: 3, resolved: 2 };

const final_boss = (phase: Phase): Job =>
  sheet({
    path: `code-city-brawl/actors/grand_merge_conflict_${phase}`,
    cell: [480, 330],
    pivot: [240, 310],
    texture: ACTOR_TEXTURE,
    clips: clips_of(
      phase === 3 ? { ...CONFLICT_POSES, resolved: RESOLVED_POSES } : CONFLICT_POSES,
      FINAL_BOSS_RATES,
      (pose) => () => ({ svg: grand_merge_conflict(phase, pose), anchors: { core: core_of(pose) } }),
    ),
  });

export const JOBS: Job[] = [
  sheet({
    path: 'code-city-brawl/actors/stack_overflow',
    cell: [330, 290],
    pivot: [165, 270],
    texture: ACTOR_TEXTURE,
    both_facings: true,
    clips: clips_of(STACK_POSES, DISTRICT_BOSS_RATES, (pose) => (faces_left) => stack_overflow(pose, faces_left)),
  }),
  sheet({
    path: 'code-city-brawl/actors/zero_day',
    cell: [400, 290],
    pivot: [200, 270],
    texture: ACTOR_TEXTURE,
    clips: clips_of(KNIGHT_POSES, DISTRICT_BOSS_RATES, (pose) => () => zero_day(pose)),
  }),
  final_boss(1),
  final_boss(2),
  final_boss(3),
];
