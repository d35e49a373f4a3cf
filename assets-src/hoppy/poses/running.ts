// Getting about: the side run, the two depth walks and the dash.
import type { Point } from '../../kit/geometry.ts';
import { EARS, bent } from '../ears.ts';
import { slipstream } from '../flourishes.ts';
import { type Foot, type Hand, type Pose, fist, heel, registered, rippling, shoe, sole, toe } from '../pose.ts';

type Limbs = [near_hand: Hand, far_hand: Hand, near_foot: Foot, far_foot: Foot];

export const RUN_FPS = 14;
export const WALK_FPS = 9;

const RUN_BEATS = [
  { hip_y: -30, head_tilt: 4, squash: 1, ear_lag: 22 },
  { hip_y: -28, head_tilt: 8, squash: 0.97, ear_lag: -26 },
  { hip_y: -34, head_tilt: 1, squash: 1.02, ear_lag: -8 },
];

/** Contact, down and flight on one leg, then on the other. */
const RUN_LIMBS: Limbs[] = [
  [fist(-19, -36, 120), fist(32, -44, -45), shoe(22, -11, -32), shoe(-31, -24, 100)],
  [fist(-10, -33, 60), fist(27, -36, -15), shoe(0), shoe(-24, -22, 95)],
  [fist(19, -36, -25), fist(-17, -40), shoe(-31, -18, 72), shoe(20, -27, 8)],
  [fist(28, -37, -35), fist(-18, -44, 160), shoe(-32, -24, 100), shoe(25, -11, -32)],
  [fist(16, -32, -5), fist(-15, -37, 140), shoe(-25, -21, 95), shoe(3)],
  [fist(-18, -39, 115), fist(31, -46, -50), shoe(17, -25, 8), shoe(-29, -18, 72)],
];

export const RUN: Pose[] = RUN_LIMBS.map(([near_hand, far_hand, near_foot, far_foot], index) => {
  const { hip_y, head_tilt, squash, ear_lag } = RUN_BEATS[index % RUN_BEATS.length];
  return registered({
    hip: [-3, hip_y],
    neck: [10, hip_y - 18],
    arch: 1,
    face: 'eager',
    head_tilt,
    near_hand,
    far_hand,
    near_foot,
    far_foot,
    squash,
    ears: bent({ near: [-150, -168, -176], far: [-114, -130, -156] }, ear_lag),
    scarf: rippling(188, index / RUN_LIMBS.length),
    scarf_length: 1.1,
  });
});

/** One step of the jog toward or away from the camera: a stride in the air, then the weight on the left foot. */
const DEPTH_STEPS: Record<'front' | 'back', Limbs[]> = {
  front: [
    [fist(-22, -40, 140, 0.85), fist(17, -33, -150, 1.2), toe(-6, -8, 7, 1.25), toe(8, -22, -16, 0.78)],
    [fist(-21, -32, 75), fist(21, -31, 140, 1.05), toe(-5), toe(9, -15, -10, 1.05)],
  ],
  back: [
    [fist(-20, -34, 100, 1.15), fist(19, -42, -55, 0.85), heel(-6, -12, 5, 0.9), sole(8, -15, -10, 1.2)],
    [fist(-20, -33, 110), fist(21, -35, 55, 0.95), heel(-5), sole(9, -18, -14)],
  ],
};

function other_step([near_hand, far_hand, near_foot, far_foot]: Limbs): Limbs {
  const flip_hand = (hand: Hand): Hand => ({ ...hand, wrist: [-hand.wrist[0], hand.wrist[1]], turn: 180 - hand.turn! });
  const flip_foot = (foot: Foot): Foot => ({ ...foot, ankle: [-foot.ankle[0], foot.ankle[1]], turn: -foot.turn });
  return [flip_hand(far_hand), flip_hand(near_hand), flip_foot(far_foot), flip_foot(near_foot)];
}

function depth_walk(view: 'front' | 'back'): Pose[] {
  const limbs = [...DEPTH_STEPS[view], ...DEPTH_STEPS[view].map(other_step)];
  return limbs.map(([near_hand, far_hand, near_foot, far_foot], index) => {
    const lean = index < 2 ? -1 : 1;
    const is_striding = index % 2 === 0;
    const rise = is_striding ? -3.5 : 0;
    // The ears are dragged down as he rises, and swing against his lean.
    const [droop, sway] = [is_striding ? 22 : 2, -lean * (is_striding ? 16 : -8)];
    return {
      view,
      hip: [-lean * 0.5, -29 + rise],
      neck: [lean * 1.5, -49 + rise],
      arch: -lean,
      face: 'eager',
      head_tilt: lean * (is_striding ? 2 : 5),
      near_hand,
      far_hand,
      near_foot,
      far_foot,
      ears: bent({ near: [-108, -110 - droop, -114 - droop * 2], far: [-72, -70 + droop, -66 + droop * 2] }, sway),
      scarf: rippling(view === 'front' ? 204 : 186, index / limbs.length, 0.8),
      scarf_length: 0.9,
    };
  });
}

export const WALK_DOWN = depth_walk('front');
export const WALK_UP = depth_walk('back');

const DASH_STRIDES: [hip: Point, near_foot: Foot, far_foot: Foot][] = [
  [[-8, -30], shoe(22, -17, -24), shoe(-40, -28, 118)],
  [[-8, -26], shoe(-4, -9, 8), shoe(-30, -24, 104)],
  [[-8, -30], shoe(-41, -27, 118), shoe(24, -17, -24)],
  [[-8, -26], shoe(-31, -23, 104), shoe(-2, -9, 8)],
];

/** Head down, ears flat, one fist cocked for the dash attack. */
export const DASH: Pose[] = DASH_STRIDES.map(([hip, near_foot, far_foot], index) => ({
  hip,
  neck: [10, hip[1] - 13],
  arch: -1,
  face: 'eager',
  head_angle: 'profile',
  head_tilt: 8,
  near_hand: fist(-17, hip[1] - 11, 172),
  far_hand: fist(index % 2 ? 29 : 35, hip[1] + 1, -12),
  near_foot,
  far_foot,
  ears: bent(EARS.streaming, index % 2 ? 14 : -10),
  scarf: rippling(200, index / 4, 0.5),
  scarf_length: 1.3,
  flourishes: [slipstream([-30 - (index % 2) * 8, -34], 0, 36, 14 + (index % 2) * 3)],
}));
