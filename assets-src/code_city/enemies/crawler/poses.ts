import { poly } from '../../../kit/geometry.ts';
import type { Clips, EnemySheets, Mood } from '../rig.ts';
import { looping } from '../timing.ts';
import { type CrawlerPose, draw_crawler } from './drawing.ts';

function pose(
  mood: Mood,
  thorax: string,
  near_feet: string,
  far_feet: string,
  changes: Partial<CrawlerPose> = {},
): CrawlerPose {
  const resting = { pitch: 0, rump: 22, shackle: 0.2, gape: 10 };
  return {
    ...resting,
    mood,
    thorax: poly(thorax)[0],
    near_feet: poly(near_feet),
    far_feet: poly(far_feet),
    ...changes,
  };
}

const NEAR = '-62,0 -28,0 -4,0';
const FAR = '-46,-3 36,-3 62,-3';

const SPRAWLED_NEAR = '-70,0 -38,0 -12,0';
const SPRAWLED_FAR = '-56,-3 42,-3 68,-3';

export const CRAWLER_POSES: Clips<CrawlerPose> & { dodge: CrawlerPose[] } = {
  idle: [
    pose('sly', '6,-31', NEAR, FAR),
    pose('sly', '6,-30', NEAR, FAR, { rump: 25, gape: 18, shackle: 0.3 }),
    pose('sly', '7,-28', NEAR, FAR, { rump: 25, gape: 2, shackle: 0.35 }),
    pose('sly', '7,-29', NEAR, FAR, { rump: 21, gape: 6 }),
  ],
  // An insect's walk: two tripods of legs take turns.
  move: [
    pose('sly', '8,-29', '-54,0 -38,0 8,0', '-54,-3 44,-3 52,-3', { pitch: 3, gape: 16 }),
    pose('sly', '8,-32', '-61,0 -31,-8 0,0', '-45,-11 35,-3 63,-13', { pitch: 1, rump: 18, shackle: 0 }),
    pose('sly', '8,-29', '-69,0 -24,0 -8,0', '-37,-3 27,-3 70,-3', { pitch: 3, gape: 2 }),
    pose('sly', '8,-32', '-60,-9 -31,0 0,-8', '-46,-3 37,-11 61,-3', { pitch: 2, rump: 27, shackle: 0.4 }),
  ],
  windup: [
    pose('fierce', '-2,-39', '-64,0 -32,0 -2,0', '-48,-3 30,-3 62,-30', {
      pitch: -12,
      rump: 30,
      gape: 28,
      shackle: 0.6,
    }),
    pose('fierce', '-4,-58', '-62,0 -30,0 14,0', '-46,-3 58,-34 52,-84', {
      pitch: -22,
      rump: 36,
      gape: 46,
      shackle: 1,
      has_glint: true,
    }),
  ],
  attack: [
    pose('roar', '20,-42', '-56,-16 -26,-8 -2,-6', '-46,-30 20,-8 42,-4', {
      pitch: 2,
      rump: 8,
      gape: 48,
      shackle: 0.9,
      is_contact: true,
      is_darting: true,
    }),
    pose('fierce', '22,-27', '-44,-14 -14,0 10,0', '-30,-20 50,-3 72,-3', {
      pitch: 10,
      rump: 36,
      gape: -8,
      shackle: 0,
    }),
    pose('sly', '12,-29', '-56,0 -22,0 2,0', '-40,-3 42,-3 66,-3', { pitch: 4, rump: 18 }),
  ],
  dodge: [
    pose('sly', '0,-24', '-68,0 -36,0 -10,0', '-54,-3 36,-3 62,-3', { pitch: 2, rump: 12, shackle: 0 }),
    pose('sly', '-6,-48', '-58,-14 -26,-6 0,-6', '-42,-10 30,-10 56,-26', {
      pitch: 12,
      rump: 24,
      shackle: 0.9,
      gape: 24,
    }),
  ],
  hurt: [
    pose('hurt', '-4,-38', '-62,0 -24,-2 6,-6', '-46,-3 40,-14 56,-48', { pitch: -24, rump: 40, gape: 36, shackle: 1 }),
    pose('hurt', '0,-30', NEAR, FAR, { pitch: -8, rump: 20, gape: 20, shackle: 0.5 }),
  ],
  stunned: [
    pose('dizzy', '1,-24', SPRAWLED_NEAR, SPRAWLED_FAR, { pitch: -10, rump: 20, gape: 24, shackle: 0.8 }),
    pose('dizzy', '8,-26', SPRAWLED_NEAR, SPRAWLED_FAR, { pitch: 10, rump: 10, gape: 16, shackle: 0.5 }),
  ],
  grabbed: [
    pose('panic', '2,-52', '-42,-2 -4,-6 22,-16', '-24,-4 40,-32 50,-64', {
      pitch: -42,
      rump: 12,
      gape: 30,
      shackle: 0.8,
    }),
  ],
  airborne: [
    pose('hurt', '6,-36', '-48,-4 -18,4 8,4', '-34,2 36,0 60,-18', { spin: -50, gape: 38, shackle: 1 }),
    pose('panic', '6,-30', '-56,0 -28,8 0,8', '-42,6 30,6 56,0', { spin: -132, gape: 20, shackle: 0.3 }),
  ],
  downed: [
    pose('out', '6,-27', '-44,10 -20,16 2,14', '-32,14 20,14 42,8', { spin: 180, rump: -22, shackle: -0.3, gape: 24 }),
  ],
  rising: [
    pose('dizzy', '4,-38', '-62,0 -26,0 12,-8', '-48,-3 44,-18 58,-50', { pitch: -34, rump: 18, gape: 20 }),
    pose('sly', '6,-25', SPRAWLED_NEAR, SPRAWLED_FAR, { pitch: 6, rump: 26, shackle: 0 }),
  ],
  defeat: [
    pose('out', '6,-24', '-60,8 -26,20 6,20', '-44,16 28,18 58,6', { spin: 172, rump: -16, shackle: -0.2, gape: 40 }),
    pose('out', '8,-20', '-74,-1 -46,-1 -20,-1', '-62,-3 50,-3 74,-3', {
      rump: 2,
      shackle: 1.5,
      gape: 26,
      squash: 0.85,
    }),
  ],
};

export const SHEETS: EnemySheets<CrawlerPose> = {
  cve_crawler: { poses: CRAWLER_POSES, draw: draw_crawler, timing: { move: looping(16) } },
};
