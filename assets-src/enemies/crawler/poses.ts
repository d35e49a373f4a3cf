import { poly } from '../../kit/geometry.ts';
import type { Clips, Mood } from '../rig.ts';
import type { CrawlerPose } from './drawing.ts';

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

const NEAR = '-46,0 -18,0 14,0';
const FAR = '-34,-2 0,-2 42,-2';

export const CRAWLER_POSES: Clips<CrawlerPose> & { dodge: CrawlerPose[] } = {
  idle: [
    pose('sly', '6,-31', NEAR, FAR),
    pose('sly', '6,-30', NEAR, FAR, { rump: 25, gape: 18, shackle: 0.3 }),
    pose('sly', '7,-28', NEAR, FAR, { rump: 25, gape: 2, shackle: 0.35 }),
    pose('sly', '7,-29', NEAR, FAR, { rump: 21, gape: 6 }),
  ],
  // An insect's walk: two tripods of legs take turns.
  move: [
    pose('sly', '8,-28', '-36,0 -26,0 25,0', '-42,-2 10,-2 34,-2', { pitch: 4, gape: 16 }),
    pose('sly', '8,-31', '-45,0 -16,-9 16,0', '-32,-10 1,-2 46,-13', { pitch: 1, rump: 18, shackle: 0 }),
    pose('sly', '8,-28', '-53,0 -8,0 7,0', '-25,-2 -8,-2 52,-2', { pitch: 4, gape: 2 }),
    pose('sly', '8,-31', '-44,-9 -17,0 19,-10', '-33,-2 2,-10 43,-2', { pitch: 2, rump: 27, shackle: 0.4 }),
  ],
  windup: [
    pose('fierce', '-2,-38', '-48,0 -20,0 22,-20', '-36,-2 0,-2 44,-34', {
      pitch: -16,
      rump: 30,
      gape: 28,
      shackle: 0.6,
    }),
    pose('fierce', '-6,-54', '-50,0 -14,0 30,-34', '-36,-2 6,-2 22,-98', {
      pitch: -30,
      rump: 32,
      gape: 46,
      shackle: 1,
      has_glint: true,
    }),
  ],
  attack: [
    pose('roar', '22,-42', '-40,-14 -16,-10 40,-10', '-34,-26 -2,-14 60,-18', {
      pitch: 2,
      rump: 8,
      gape: 44,
      shackle: 0.9,
      is_contact: true,
      is_darting: true,
    }),
    pose('fierce', '24,-25', '-28,-14 -2,0 32,0', '-18,-20 14,-2 58,-2', { pitch: 12, rump: 36, gape: -8, shackle: 0 }),
    pose('sly', '12,-28', '-40,0 -12,0 20,0', '-28,-2 6,-2 48,-2', { pitch: 4, rump: 18 }),
  ],
  dodge: [
    pose('sly', '0,-21', '-52,0 -22,0 20,0', '-40,-2 0,-2 46,-2', { pitch: 6, rump: 12, shackle: 0 }),
    pose('sly', '-6,-46', '-36,-10 -4,-6 26,-12', '-22,-10 12,-10 44,-24', {
      pitch: 12,
      rump: 24,
      shackle: 0.9,
      gape: 24,
    }),
  ],
  hurt: [
    pose('hurt', '-4,-38', '-48,0 -12,-6 26,-18', '-34,-2 6,-8 42,-42', { pitch: -24, rump: 40, gape: 36, shackle: 1 }),
    pose('hurt', '0,-30', NEAR, FAR, { pitch: -8, rump: 20, gape: 20, shackle: 0.5 }),
  ],
  stunned: [
    pose('dizzy', '1,-22', '-56,0 -26,0 20,0', '-44,-2 -2,-2 48,-2', { pitch: -10, rump: 20, gape: 24, shackle: 0.8 }),
    pose('dizzy', '8,-21', '-56,0 -26,0 20,0', '-44,-2 -2,-2 48,-2', { pitch: 10, rump: 10, gape: 16, shackle: 0.5 }),
  ],
  grabbed: [
    pose('panic', '2,-52', '-26,-2 6,-12 30,-30', '-10,-6 22,-18 38,-56', {
      pitch: -42,
      rump: 12,
      gape: 30,
      shackle: 0.8,
    }),
  ],
  airborne: [
    pose('hurt', '6,-30', '-36,4 -6,8 30,2', '-24,6 12,6 46,-12', { spin: -56, gape: 38, shackle: 1 }),
    pose('panic', '6,-30', '-44,0 -20,8 12,8', '-32,6 0,6 38,0', { spin: -132, gape: 20, shackle: 0.6 }),
  ],
  downed: [pose('out', '6,-35', '-34,0 -12,5 12,2', '-24,2 0,4 26,0', { spin: 180, rump: -8, shackle: 0, gape: 24 })],
  rising: [
    pose('dizzy', '6,-24', '-40,2 -10,8 24,4', '-28,4 8,6 42,-8', { spin: -50, rump: 40, gape: 20 }),
    pose('fierce', '6,-21', '-54,0 -24,0 20,0', '-42,-2 0,-2 48,-2', { pitch: 6, rump: 26, shackle: 0 }),
  ],
  defeat: [
    pose('out', '6,-32', '-50,2 -18,12 22,10', '-36,8 2,12 44,2', { spin: 168, rump: -4, shackle: 0, gape: 40 }),
    pose('out', '8,-16', '-62,-1 -36,-1 30,-1', '-52,-3 -14,-3 56,-3', {
      pitch: 4,
      rump: 4,
      shackle: 1.5,
      gape: 26,
      squash: 0.85,
    }),
  ],
};
