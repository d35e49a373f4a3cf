import { poly } from '../../../kit/geometry.ts';
import type { Clips, EnemySheets, Mood } from '../rig.ts';
import { type DependencyBotPose, draw_dependency_bot } from './drawing.ts';

/** `frame` is the wheel and the body, `hands` the near and the far one. */
function pose(
  mood: Mood,
  frame: string,
  hands: string,
  lean: number,
  chain: number[],
  changes: Partial<DependencyBotPose> = {},
): DependencyBotPose {
  const [wheel, body] = poly(frame);
  const [near, far] = poly(hands);
  return { mood, wheel, body, hands: { near, far }, lean, chain, roll: 0, slack: 1, ...changes };
}

export const DEPENDENCY_BOT_POSES: Clips<DependencyBotPose> = {
  // While idle, the wheel rocks back and forth.
  idle: [
    pose('sly', '-3,-13 2,-46', '-26,-24 35,-30', 8, [-108, -92, -45, 25], { roll: -14 }),
    pose('sly', '0,-13 2,-45', '-27,-25 35,-27', 7, [-106, -86, -36, 42]),
    pose('sly', '3,-13 1,-44', '-29,-26 34,-25', 4, [-110, -88, -34, 56], { roll: 14 }),
    pose('sly', '0,-13 1,-45', '-27,-24 34,-28', 6, [-112, -96, -46, 38]),
  ],
  move: [
    pose('sly', '-6,-13 7,-44', '-30,-36 38,-28', 17, [-104, -112, -92, -40]),
    pose('sly', '-6,-15 7,-48', '-31,-37 39,-30', 15, [-104, -118, -112, -70], { roll: 30 }),
    pose('sly', '-6,-13 8,-46', '-30,-42 39,-35', 16, [-100, -108, -122, -112], { roll: 60, slack: 1.08 }),
    pose('sly', '-6,-13 8,-42', '-29,-38 39,-30', 20, [-98, -102, -98, -90], { roll: 90, slack: 0.96 }),
  ],
  windup: [
    pose('fierce', '4,-13 -2,-44', '-42,-46 34,-48', -8, [-96, -78, -40, 20], { roll: 20, is_holding_parcel: true }),
    pose('fierce', '10,-13 -7,-45', '-54,-72 32,-66', -22, [-92, -66, -30, 10], {
      roll: 50,
      slack: 1.12,
      is_holding_parcel: true,
      has_glint: true,
    }),
  ],
  attack: [
    pose('roar', '-6,-13 10,-46', '-32,-34 60,-56', 20, [-104, -140, -170, -190], {
      roll: -30,
      slack: 1.1,
      is_contact: true,
    }),
    pose('roar', '-8,-13 13,-41', '-26,-42 56,-22', 32, [-72, -58, -50, -70], { roll: -40, slack: 1.15 }),
    pose('sly', '-4,-13 5,-44', '-26,-24 40,-26', 14, [-96, -68, -16, 62], { roll: -18 }),
  ],
  hurt: [
    pose('hurt', '6,-14 -9,-47', '-40,-30 28,-66', -26, [-108, -84, -62, -50], { roll: 30, slack: 1.25 }),
    pose('hurt', '2,-13 -5,-44', '-34,-28 30,-44', -10, [-118, -118, -90, -40], { roll: 10, slack: 1.06 }),
  ],
  stunned: [
    pose('dizzy', '5,-13 -3,-41', '-26,-12 24,-20', -14, [-112, -122, -165, -225], { roll: 24 }),
    pose('dizzy', '-5,-13 3,-40', '-20,-16 27,-12', 16, [-88, -68, -18, 60], { roll: -24 }),
  ],
  grabbed: [pose('panic', '-10,-18 3,-52', '-34,-44 34,-60', -10, [-116, -140, -185, -245], { roll: 40 })],
  airborne: [
    pose('hurt', '6,-12 0,-46', '-26,-18 36,-52', -6, [-92, -62, -34, -10], { spin: -46, slack: 1.22 }),
    pose('panic', '10,-14 0,-46', '-14,-14 38,-36', 4, [-84, -40, 4, 34], { spin: -112, slack: 1.22, roll: 60 }),
  ],
  downed: [pose('out', '38,-14 2,-23', '22,-6 12,-52', -86, [-180, -182, -176, -120])],
  rising: [
    pose('dizzy', '24,-13 -4,-27', '-34,-7 28,-40', -38, [-160, -186, -200, -195], { roll: 60 }),
    pose('sly', '-4,-13 4,-37', '-22,-10 32,-10', 18, [-112, -136, -140, -110], { roll: -20 }),
  ],
  defeat: [
    pose('out', '34,-34 0,-26', '26,-6 22,-58', -74, [-160, -140, -110, -70], { slack: 1.35, roll: 40 }),
    pose('out', '44,-14 6,-23', '26,-6 30,-34', -92, [-180, -184, -183, -182], { slack: 1.05, roll: 80, squash: 0.8 }),
  ],
};

export const SHEETS: EnemySheets<DependencyBotPose> = {
  dependency_bot: { poses: DEPENDENCY_BOT_POSES, draw: draw_dependency_bot },
};
