// Shields: the far arm keeps guard while the near fist and foot do the unarmed chain.
import { EARS, bent } from '../ears.ts';
import { glint, smear, thrust_lines } from '../flourishes.ts';
import { type Hold, type Pose, SCARF, fist, outward_shoe, registered, shoe } from '../pose.ts';
import { JAB, SPIN_KICK, SWING } from '../poses/combo.ts';
import { STANCE } from '../poses/standing.ts';
import type { Style } from './style.ts';

const guard = (turn: number): Hold => ({ turn, side: 'far', layer: 'shoulder', length: 0.9 });

const guarding = (pose: Pose, x: number, y: number, turn: number): Pose => ({
  ...pose,
  far_hand: fist(x, y, 0),
  hold: guard(turn),
  strikes_with: pose.strikes_with === 'near_foot' ? 'near_foot' : 'near_hand',
});

/** The jab starts and ends in this one cell, which leaves a cell for the block. */
const FIST_COCKED = guarding({ ...JAB[0], near_hand: fist(-19, -34, 5, 1.15) }, 18, -34, 4);

export const GUARD: Style = {
  hold_idle: { ...STANCE, near_hand: fist(-3, -34, -18), far_hand: fist(22, -33, 0), hold: guard(4) },
  equip: registered({
    ...STANCE,
    hip: [0, -30],
    neck: [-2, -51],
    arch: 3,
    face: 'wink',
    head_tilt: -10,
    near_hand: fist(-15, -35, 35),
    far_hand: fist(33, -50, -15),
    ears: bent(EARS.jaunty, -12),
    hold: { ...guard(10), length: 1 },
    flourishes: [glint(9, [60, -64])],
  }),
  run: { hand: fist(35, -35, 0), hold: guard(10) },
  depth_walk: { hand: fist(21, -31, 0), hold: { turn: 10, side: 'far', layer: 'front' } },
  hurt: { hand: fist(24, -50, -20), hold: guard(16) },
  icon_turn: 0,
  block: {
    hip: [-9, -23],
    neck: [-8, -43],
    arch: -4,
    face: 'brace',
    head_tilt: 8,
    near_hand: fist(6, -33, -15),
    far_hand: fist(21, -40, 0),
    near_foot: shoe(-31, -12, 32),
    far_foot: shoe(12, -11, -24),
    squash: 0.96,
    ears: EARS.flung_forward,
    scarf: SCARF.lifted,
    hold: { ...guard(-10), layer: 'front' },
    flourishes: [smear([20, -44], [36, 42], -80, 60, 0.3), glint(13, [47, -50])],
  },
  steps: [
    [
      FIST_COCKED,
      guarding({ ...JAB[1], near_hand: fist(61, -39, -3, 1.5), flourishes: [thrust_lines(-2, 36, 10)] }, 35, -28, 12),
      FIST_COCKED,
    ],
    [
      guarding(SWING[0], 27, -31, 8),
      guarding(
        { ...SWING[1], near_hand: fist(63, -48, -32, 1.65), flourishes: [smear([26, -56], [62, 52], 112, -6, 0.55)] },
        33,
        -28,
        14,
      ),
      guarding(
        {
          ...SWING[2],
          near_hand: fist(48, -56, -62, 1.2),
          near_foot: outward_shoe(-4),
          hip: [12, -30],
          neck: [16, -51],
          far_foot: shoe(26),
        },
        27,
        -29,
        6,
      ),
    ],
    [
      { ...guarding(SPIN_KICK[0], 24, -44, 10), hold: { ...guard(10), layer: 'behind' } },
      guarding(SPIN_KICK[1], 32, -72, 8),
      guarding(SPIN_KICK[2], 30, -50, 8),
    ],
  ],
};
