// Hoppy's two unarmed sheets, in any costume.
import { ACTOR_TEXTURE, type Job, sheet } from '../../tools/assets/index.ts';
import type { Costume } from './costume.ts';
import { drawn_clips } from './frames.ts';
import { type Clips, looping, once, still } from './pose.ts';
import { FORCE_MERGE, JUMP, JUMP_KICK, LAND } from './poses/airborne.ts';
import { JAB, SPIN_KICK, SWING } from './poses/combo.ts';
import { DASH_ATTACK, DODGE, DODGE_RECOVERY, GRAB, SPECIAL, THROW, WEAPON_THROW } from './poses/moves.ts';
import { DASH, RUN, RUN_FPS, WALK_DOWN, WALK_FPS, WALK_UP } from './poses/running.ts';
import { CHEER, DEFEAT, HOPPY_HEIGHT, HURT, IDLE, KNOCKOUT, PICKUP } from './poses/standing.ts';

const BASICS: Clips = {
  idle: looping(9, IDLE),
  run: looping(RUN_FPS, RUN),
  walk_down: looping(WALK_FPS, WALK_DOWN),
  walk_up: looping(WALK_FPS, WALK_UP),
  step1: once(11, JAB),
  step2: once(10, SWING),
  step3: once(7, SPIN_KICK),
  jump: once(6, JUMP),
  land: still(LAND),
  pickup: still(PICKUP),
  hurt: still(HURT),
  knockout: still(KNOCKOUT),
  defeat: still(DEFEAT),
  cheer: once(5, CHEER),
  force_merge: once(4, FORCE_MERGE),
};

const MOVES: Clips = {
  jump_kick: once(12, JUMP_KICK),
  dash: looping(16, DASH),
  dash_attack: once(9, DASH_ATTACK),
  dodge: once(14, DODGE),
  dodge_recovery: still(DODGE_RECOVERY),
  grab: still(GRAB),
  throw: once(8, THROW),
  weapon_throw: once(10, WEAPON_THROW),
  special: looping(20, SPECIAL),
};

export const unarmed_jobs = (folder: string, costume: Costume, mipmaps = false): Job[] =>
  Object.entries({ hoppy: BASICS, hoppy_moves: MOVES }).map(([name, clips]) =>
    sheet({
      path: `${folder}/${name}`,
      cell: [224, 160],
      pivot: [112, 140],
      height: HOPPY_HEIGHT,
      texture: { ...ACTOR_TEXTURE, mipmaps },
      clips: drawn_clips(clips, { costume }),
    }),
  );
