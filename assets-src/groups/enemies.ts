// One sheet for each kind of enemy.
import { ACTOR_TEXTURE, type Job, sheet } from '../../tools/assets/index.ts';
import * as cast from '../code_city/enemies/index.ts';
import type { Clips, Pose } from '../code_city/enemies/rig.ts';
import { type Timing, USUAL_TIMING, looping } from '../code_city/enemies/timing.ts';
import type { Svg } from '../kit/svg.ts';

interface EnemySheetOptions {
  /** A flipped sprite would read backward, so it gets left-facing twins. */
  has_lettering?: boolean;
  timing?: Record<string, Timing>;
}

function enemy_sheet<EnemyPose extends Pose>(
  kind: string,
  poses: Clips<EnemyPose>,
  draw: (pose: EnemyPose, faces_left: boolean) => Svg,
  { has_lettering, timing }: EnemySheetOptions = {},
): Job {
  const clips = Object.entries(poses).map(([name, clip]) => {
    const frames = clip.map((pose) => (faces_left: boolean) => draw(pose, faces_left));
    return [name, { ...(timing?.[name] ?? USUAL_TIMING[name]), frames }];
  });
  return sheet({
    path: `code-city-brawl/actors/${kind}`,
    cell: [288, 240],
    pivot: [144, 184],
    texture: ACTOR_TEXTURE,
    both_facings: has_lettering,
    clips: Object.fromEntries(clips),
  });
}

const HEAVY_TREAD = { move: looping(8) };

export const JOBS: Job[] = [
  enemy_sheet('cli_gremlin', cast.GREMLIN_POSES, cast.draw_gremlin, { timing: { move: looping(12) } }),
  enemy_sheet('syntax_error_sprite', cast.SPRITE_POSES, cast.draw_sprite, { timing: { idle: looping(8) } }),
  enemy_sheet('linter_enforcer', cast.ENFORCER_POSES, cast.draw_enforcer, { has_lettering: true, timing: HEAVY_TREAD }),
  enemy_sheet(
    'linter_enforcer_bare',
    cast.ENFORCER_POSES,
    (pose, faces_left) => cast.draw_enforcer(pose, faces_left, false),
    { timing: HEAVY_TREAD },
  ),
  enemy_sheet('cve_crawler', cast.CRAWLER_POSES, cast.draw_crawler, { timing: { move: looping(16) } }),
  enemy_sheet('injection_drone', cast.DRONE_POSES, cast.draw_drone, {
    timing: { idle: looping(10) },
  }),
  enemy_sheet('dependency_bot', cast.DEPENDENCY_BOT_POSES, cast.draw_dependency_bot),
  enemy_sheet('merge_conflict_soldier', cast.SOLDIER_POSES, cast.draw_soldier),
  ...(['ours', 'theirs'] as const).map((allegiance) =>
    enemy_sheet(`merge_conflict_${allegiance}`, cast.SOLDIER_POSES, (pose, faces_left) =>
      cast.draw_soldier(pose, faces_left, allegiance),
    ),
  ),
  enemy_sheet('force_push_bandit', cast.BANDIT_POSES, cast.draw_bandit, {
    has_lettering: true,
    timing: { attack: looping(15) },
  }),
  enemy_sheet('stale_branch_zombie', cast.ZOMBIE_POSES, cast.draw_zombie, {
    timing: { idle: looping(4), move: looping(7) },
  }),
];
