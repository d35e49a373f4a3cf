// Hoppy as the arcade's host and cover star.
import { EARS, bent } from '../hoppy/ears.ts';
import { thrust_lines } from '../hoppy/flourishes.ts';
import { type Pose, SCARF, fist, open_hand, outward_shoe, rippling, shoe } from '../hoppy/pose.ts';
import { draw_hoppy } from '../hoppy/rig.ts';
import { Figure } from '../kit/figure.ts';
import { times } from '../kit/geometry.ts';
import type { Svg } from '../kit/svg.ts';

export const hoppy = (pose: Pose, line_weight = 1, rim?: string): Svg =>
  draw_hoppy(new Figure(line_weight), pose).svg(rim);

const SWAY_FRAMES = 8;

/** One hand on his hip, the other showing off the machines. */
function welcoming(phase: number): Pose {
  const dip = (lag: number): number => (1 - Math.cos((phase - lag) * 2 * Math.PI)) / 2;
  return {
    hip: [0, -31 + dip(0) * 1.4],
    neck: [-2, -52 + dip(0) * 2],
    arch: 3,
    face: 'cocky',
    head_tilt: -7 + dip(0.15) * 3,
    near_hand: fist(-15, -35 + dip(0.05) * 1.4, 35),
    far_hand: open_hand(27, -47 + dip(0.15) * 2.5, -34 + dip(0.25) * 10, 1.25),
    near_foot: outward_shoe(-13),
    far_foot: shoe(16, -11, -22),
    knees: [1, -1],
    ears: { near: bent(EARS.jaunty, -10 * dip(0.25) + 2).near, far: bent(EARS.jaunty, 10 * dip(0.25) - 6).far },
    scarf: rippling(160, phase, 0.7),
    scarf_length: 0.82,
  };
}

const SWAY = times(SWAY_FRAMES, (index) => welcoming(index / SWAY_FRAMES));
export const WELCOME: Pose[] = [...SWAY, ...SWAY.with(4, { ...SWAY[4], face: 'blink' }), ...SWAY];

export const HAYMAKER: Pose = {
  hip: [-2, -28],
  neck: [12, -46],
  arch: 1,
  face: 'shout',
  head_tilt: -3,
  near_hand: fist(-13, -38, 20),
  far_hand: fist(46, -52, -16, 1.9),
  near_foot: shoe(-30, -13, 40),
  far_foot: shoe(17),
  ears: { near: [-140, -158, -172], far: [-104, -124, -156] },
  scarf: [186, 160, 190, 150],
  scarf_length: 0.92,
  strikes_with: 'far_hand',
  flourishes: [thrust_lines(-16, 40, 15)],
};

export const LEAP: Pose = {
  hip: [0, -32],
  neck: [4, -53],
  arch: 3,
  face: 'joy',
  head_tilt: -10,
  near_hand: fist(-21, -40, 120),
  far_hand: fist(32, -70, -62, 1.3),
  near_foot: shoe(-18, -15, 62),
  far_foot: shoe(20, -28, 15),
  ears: { near: [-130, -150, -175], far: [-100, -118, -150] },
  scarf: SCARF.dragged_down,
};

export const SPRINT: Pose = {
  hip: [-3, -32],
  neck: [11, -49],
  arch: 1,
  face: 'cocky',
  head_tilt: 4,
  near_hand: fist(-19, -38, 120),
  far_hand: fist(33, -45, -45),
  near_foot: shoe(23, -14, -32),
  far_foot: shoe(-32, -26, 100),
  ears: { near: [-150, -164, -160], far: [-112, -122, -140] },
  scarf: SCARF.streaming,
};
