import type { Point } from '../../../kit/geometry.ts';
import type { Clips, EnemySheets, Mood } from '../rig.ts';
import { looping } from '../timing.ts';
import { type SpritePose, draw_sprite } from './drawing.ts';

function pose(mood: Mood, head: Point, tilt: number, flap: number, changes: Partial<SpritePose> = {}): SpritePose {
  return { mood, head, tilt, flap, swell: [1, 1], wingspan: 1, swing: 0, ...changes };
}

export const SPRITE_POSES: Clips<SpritePose> = {
  idle: [
    pose('sly', [0, -53], 4, 24, { squiggle: 0 }),
    pose('sly', [0, -55], 3, -4, { swing: -6, squiggle: 0.25 }),
    pose('sly', [0, -57], 2, -26, { swing: -2, swell: [0.97, 1.04], squiggle: 0.5 }),
    pose('sly', [0, -55], 4, 4, { swing: 7, squiggle: 0.75 }),
  ],
  move: [
    pose('sly', [3, -51], 16, 38, { swing: 14, squiggle: 0 }),
    pose('sly', [4, -55], 13, -2, { swing: 6, squiggle: 0.25 }),
    pose('sly', [5, -59], 10, -40, { swing: 16, swell: [0.95, 1.07], squiggle: 0.5 }),
    pose('sly', [4, -56], 14, 2, { swing: 30, squiggle: 0.75 }),
  ],
  windup: [
    pose('fierce', [-5, -55], -6, 22, { swell: [1.2, 1.15], wingspan: 1.25, swing: -14 }),
    pose('fierce', [-8, -60], -8, 30, { swell: [1.5, 1.45], wingspan: 1.7, swing: -40, has_glint: true }),
  ],
  attack: [
    pose('roar', [8, -51], 0, 48, { swell: [1.15, 0.95], swing: 55, is_contact: true }),
    pose('roar', [-9, -54], -14, -14, { swell: [0.84, 1.05], swing: -34 }),
    pose('sly', [-4, -53], -4, 18, { swing: -12 }),
  ],
  hurt: [
    pose('hurt', [-9, -55], -34, -30, { swell: [0.84, 1.1], swing: -26 }),
    pose('hurt', [-5, -52], -14, 14, { swell: [1.06, 0.94], swing: 14 }),
  ],
  stunned: [pose('dizzy', [-4, -46], -16, -44, { swing: 24 }), pose('dizzy', [4, -44], 16, -30, { swing: -26 })],
  grabbed: [pose('panic', [2, -54], -12, 44, { swell: [0.86, 1.14], swing: 30 })],
  airborne: [
    pose('hurt', [0, -50], 0, -34, { spin: -56, swing: -24 }),
    pose('panic', [0, -50], 0, 30, { spin: -128, swing: -38 }),
  ],
  downed: [
    pose('out', [-6, -13], -14, 16, { swell: [1.15, 0.85], wingspan: 0.7, dropped_comma: [16, -10], swing: -100 }),
  ],
  rising: [
    pose('dizzy', [-4, -26], -16, 14, { swell: [1.1, 0.88], wingspan: 0.85, swing: -72 }),
    pose('sly', [0, -42], 6, 46, { swell: [0.92, 1.1], swing: 10 }),
  ],
  defeat: [
    pose('out', [-8, -26], -40, 40, { swell: [0.9, 1.1], dropped_comma: [16, -30], swing: -50 }),
    pose('out', [-10, -10], -6, 4, { swell: [1.25, 0.68], wingspan: 0.66, dropped_comma: [34, -10], swing: -108 }),
  ],
};

export const SHEETS: EnemySheets<SpritePose> = {
  syntax_error_sprite: { poses: SPRITE_POSES, draw: draw_sprite, timing: { idle: looping(8) } },
};
