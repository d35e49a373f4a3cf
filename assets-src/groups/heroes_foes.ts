// The enemies and allies of Heroes vs. Villains. None wears lettering, so none needs left-facing twins.
import { ACTOR_TEXTURE, type Job, sheet } from '../../tools/assets/index.ts';
import { ALLY_POSES, ALLY_RATES, type AllyPose } from '../code_city/allies/poses.ts';
import { clips_of } from '../code_city/bosses/clips.ts';
import type { Clips, Pose } from '../code_city/enemies/rig.ts';
import { type Timing, USUAL_TIMING, looping } from '../code_city/enemies/timing.ts';
import { COPYCAT_POSES, draw_copycat } from '../heroes_vs_villains/enemies/copycat.ts';
import { BARE_DOOR_MAN_POSES, DOOR_MAN_POSES, draw_door_man } from '../heroes_vs_villains/enemies/door_man.ts';
import { MAGNET_MOOSE_POSES, draw_magnet_moose } from '../heroes_vs_villains/enemies/magnet_moose.ts';
import { draw_nana_hop } from '../heroes_vs_villains/enemies/nana_hop.ts';
import { PICKPOCKET_POSES, draw_pickpocket } from '../heroes_vs_villains/enemies/pickpocket.ts';
import { QUACK_DOCTOR_POSES, draw_quack_doctor } from '../heroes_vs_villains/enemies/quack_doctor.ts';
import { draw_scoop } from '../heroes_vs_villains/enemies/scoop.ts';
import { SHORT_FUSE_POSES, draw_short_fuse } from '../heroes_vs_villains/enemies/short_fuse.ts';
import { STOOL_PIGEON_POSES, draw_stool_pigeon } from '../heroes_vs_villains/enemies/stool_pigeon.ts';
import type { Svg } from '../kit/svg.ts';

const FOLDER = 'heroes-vs-villains/actors';

function enemy<EnemyPose extends Pose>(
  kind: string,
  poses: Clips<EnemyPose>,
  draw: (pose: EnemyPose) => Svg,
  timing: Record<string, Timing>,
): Job {
  const clips = Object.entries(poses).map(([name, clip]) => [
    name,
    { ...(timing[name] ?? USUAL_TIMING[name]), frames: clip.map((pose) => () => draw(pose)) },
  ]);
  return sheet({
    path: `${FOLDER}/${kind}`,
    cell: [304, 240],
    pivot: [152, 184],
    texture: ACTOR_TEXTURE,
    clips: Object.fromEntries(clips),
  });
}

const ally = (name: string, draw: (pose: AllyPose) => Svg): Job =>
  sheet({
    path: `${FOLDER}/${name}`,
    cell: [240, 150],
    pivot: [120, 136],
    texture: ACTOR_TEXTURE,
    clips: clips_of(ALLY_POSES, ALLY_RATES, (pose) => () => draw(pose)),
  });

const BLOCK = { block: { fps: 8 } };
const DOOR_MAN_TIMING = { ...BLOCK, move: looping(8) };

export const JOBS: Job[] = [
  enemy('pickpocket', PICKPOCKET_POSES, draw_pickpocket, { move: looping(14) }),
  enemy('door_man', DOOR_MAN_POSES, (pose) => draw_door_man(pose, true), DOOR_MAN_TIMING),
  enemy('door_man_bare', BARE_DOOR_MAN_POSES, (pose) => draw_door_man(pose, false), DOOR_MAN_TIMING),
  enemy('stool_pigeon', STOOL_PIGEON_POSES, draw_stool_pigeon, { idle: looping(10), move: looping(12) }),
  enemy('quack_doctor', QUACK_DOCTOR_POSES, draw_quack_doctor, { heal: looping(8) }),
  enemy('short_fuse', SHORT_FUSE_POSES, draw_short_fuse, { move: looping(14), primed: looping(6) }),
  enemy('copycat', COPYCAT_POSES, draw_copycat, BLOCK),
  enemy('magnet_moose', MAGNET_MOOSE_POSES, draw_magnet_moose, { move: looping(8) }),
  ally('nana_hop', draw_nana_hop),
  ally('scoop', draw_scoop),
];
