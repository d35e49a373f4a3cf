// Getting about: the side run, the two depth walks and the dash.
import { type Point, times } from '../../kit/geometry.ts';
import { EARS, bent } from '../ears.ts';
import { slipstream } from '../flourishes.ts';
import {
  type Foot,
  type Hand,
  type Pose,
  fist,
  heel,
  open_hand,
  registered,
  rippling,
  shoe,
  sole,
  toe,
} from '../pose.ts';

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

/** Stride, pass, then the same on the other side. `lead` is -1 while the left of the picture leads, else 1. */
function depth_walk(view: 'front' | 'back', index: number): Pose {
  const lead = index < 2 ? -1 : 1;
  const is_passing = index % 2 === 1;
  const rise = is_passing ? -3 : 0;
  const planted = view === 'front' ? toe : heel;
  const lifted = view === 'front' ? toe : sole;

  const lead_foot = is_passing ? planted(lead * 6, -8) : planted(lead * 7, -5.5, -lead * 4, 1.15);
  const trailing_foot = is_passing
    ? lifted(-lead * 8, view === 'front' ? -17 : -21, lead * 8, 1.05)
    : lifted(-lead * 7, -18, lead * 10, 0.85);
  const forward_hand = is_passing
    ? fist(-lead * 19, -35, 90 + lead * 10)
    : fist(-lead * 18, -38, -90 + lead * (view === 'front' ? 50 : -30), 1.12);
  const backward_hand = is_passing ? fist(lead * 19, -36, 90 - lead * 5) : fist(lead * 20, -37, 90 - lead * 25, 0.85);
  const [near_foot, far_foot] = lead < 0 ? [lead_foot, trailing_foot] : [trailing_foot, lead_foot];
  const [near_hand, far_hand] = lead < 0 ? [backward_hand, forward_hand] : [forward_hand, backward_hand];
  const flop = is_passing ? 26 : -4;
  const sway = -lead * 12;

  return {
    view,
    hip: [lead, -29 + rise],
    neck: [-lead, -50 + rise],
    face: 'cocky',
    head_tilt: lead * (is_passing ? 1 : 4),
    near_hand,
    far_hand,
    near_foot,
    far_foot,
    ears: {
      near: [-108 - flop * 0.3, -110 - flop + sway * 0.5, -114 - flop * 2 + sway],
      far: [-72 + flop * 0.3, -70 + flop + sway * 0.5, -66 + flop * 2 + sway],
    },
    scarf: rippling(view === 'front' ? 200 : 152, index / 4, 0.9),
    scarf_length: 0.8,
  };
}

export const WALK_DOWN: Pose[] = times(4, (index) => depth_walk('front', index));
export const WALK_UP: Pose[] = times(4, (index) => depth_walk('back', index));

const DASH_STRIDES: [hip: Point, near_foot: Foot, far_foot: Foot][] = [
  [[-8, -30], shoe(22, -17, -24), shoe(-40, -28, 118)],
  [[-8, -26], shoe(-12, -11, 24), shoe(-14, -24, 84)],
  [[-8, -30], shoe(-41, -27, 118), shoe(24, -17, -24)],
  [[-8, -26], shoe(-16, -23, 84), shoe(-9, -11, 24)],
];

/** Head down, arms back. */
export const DASH: Pose[] = DASH_STRIDES.map(([hip, near_foot, far_foot], index) => ({
  hip,
  neck: [11, hip[1] - 11],
  arch: -1,
  face: 'eager',
  head_angle: 'profile',
  head_tilt: 14,
  near_hand: open_hand(-19, hip[1] - 13, 196),
  far_hand: open_hand(-14, hip[1] - 20, 205),
  near_foot,
  far_foot,
  elbows: [-0.5, -0.5],
  ears: bent(EARS.streaming, index % 2 ? 14 : -10),
  scarf: rippling(196, index / 4, 0.55),
  scarf_length: 1.3,
  flourishes: [slipstream([-30 - (index % 2) * 8, -34], 0, 36, 14 + (index % 2) * 3)],
}));
