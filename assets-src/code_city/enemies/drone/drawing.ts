// The Injection Attack Drone: a flying syringe.
import type { Figure } from '../../../kit/figure.ts';
import { type Point, blob, box, curve, oval, polar, poly, rotate, star, times, tube } from '../../../kit/geometry.ts';
import { GUNMETAL, INK, type Material, STEEL, farther } from '../../../kit/palette.ts';
import { type Svg, fill, glow, inked } from '../../../kit/svg.ts';
import { EVEN, draw_eye } from '../faces.ts';
import { draw_glint, draw_puffs, draw_streaks, draw_sweat } from '../flourishes.ts';
import { ICE_RIM, type Pose, stage } from '../rig.ts';

export interface DronePose extends Pose {
  centre: Point;
  /** Below 0 lifts the needles. */
  pitch: number;
  /** How far the plunger is drawn back, from 0 to 1. */
  plunger: number;
  /** The angle between neighbouring needles. */
  fan: number;
  /** The needles' length, from 0 once fired to 1 at rest. */
  needles: number;
  /** How far the rotor arms lean apart. */
  splay: number;
  /** Which of two blurs the rotors show; they stand still when this is left out. */
  rotor_phase?: number;
  is_leaking?: boolean;
  has_glint?: boolean;
}

const ACID: Material = ['#b6ff2e', '#3fb83a', '#f4ffb0'];
const PLASTIC: Material = ['#f4f8ff', '#9aa2dc', '#ffffff'];
const RUBBER: Material = ['#b44dff', '#7028c4', '#e0a8ff'];

function draw_rotor(figure: Figure, pose: DronePose, side: number): void {
  const hub: Point = [side * 13, -19];
  figure.at([side * 11 - 4, -11], side * pose.splay, 1, () => {
    figure.part(tube(curve([[0, 4], [side * 3, -8], hub]), [4, 2.4, 2.4]), GUNMETAL, { shade: 1.6 });
    figure.at(hub, side * 6, 1, () => {
      const { rotor_phase } = pose;
      figure.part(poly('-5,-4 5,-4 4,4 -4,4', 2), RUBBER, { shade: 2 });
      if (rotor_phase === undefined) {
        return figure.part(blob('0,-7! 10,-9 19,-3! 9,-4 0,-4! -9,-4 -19,0! -11,-8'), PLASTIC, { shade: 1.2 });
      }
      figure.behind += figure.local(fill(oval(0, -6, 24, 6), '#d9fbff', 0.5));
      const [span, tilt] = (rotor_phase + (side > 0 ? 1 : 0)) % 2 ? [21, 2] : [9, -14];
      figure.at([0, -6], tilt, [span / 20, 1], () =>
        figure.part(blob('0,-1! 13,-2.6 20,0 13,2 0,1! -13,2.6 -20,0 -13,-2'), PLASTIC, { shade: 1, cast: 0 }),
      );
      figure.part(oval(0, -7, 2.6), ACID, { shade: 1, cast: 0 });
    });
  });
}

function draw_barrel(figure: Figure, pose: DronePose): void {
  const stopper = -6 - Math.min(1, pose.plunger * 2.2) * 24;
  figure.part(poly('-33,-14 14,-16 14,16 -33,14', 4), ['#2f7f96', '#1d4f78'], {
    inside() {
      // The dose stays level however the syringe pitches.
      const surface = rotate(curve('-50,-8 -26,-10 -10,-7.6 6,-10 40,-8'), -(pose.pitch + (pose.spin ?? 0)) * 0.3);
      const level = pose.is_leaking ? 13 : pose.mood === 'fierce' ? -9 : 0;
      figure.at([0, level], 0, 1, () =>
        figure.part([...surface, [40, 17 - level], [-50, 17 - level]], ACID, { shade: 5, ink: 0 }),
      );
      figure.flat(box(-40, -18, stopper + 40, 36), '#2f7f96');
      figure.flat(box(-40, -3, stopper + 40, 6), PLASTIC[1]);
      figure.part(box(stopper - 3, -18, 4, 36), RUBBER, { shade: 0, ink: 0.5 });
      // The label is symmetrical, so the sheet can be mirrored.
      if (pose.plunger > 0.3) figure.text('0=0', -11, 6.4, 15, pose.is_leaking ? '#ffffff' : '#14502e');
      times(6, (mark) => figure.flat(box(mark * 6 - 26, mark % 2 ? 11.4 : 9.4, 1.1, 8), INK, 0.8));
      figure.stroke('-29,-11 -10,-12.4 6,-12.4', 2.2, '#ffffff');
    },
  });
  figure.part(poly('-37,-21 -31,-19 -31,19 -37,21', 2.6), PLASTIC, { shade: 2 });
}

function draw_needle(figure: Figure, pose: DronePose): void {
  if (pose.needles)
    figure.part(poly(`0,-1.9 ${10 + pose.needles * 22},0 0,1.9`), STEEL, {
      shade: 1,
      cast: 0,
      ink: 0.3,
    });
  figure.part(poly('-6,-4 7,-2.6 7,2.6 -6,4', 1.2), RUBBER, { shade: 1.6, cast: 0 });
  if (!pose.is_contact) return;
  figure.behind += figure.local(
    fill(blob('6,0! 18,-6 40,0! 18,6'), ACID[0]) + fill(blob('6,0! 15,-3 30,0! 15,3'), '#ffffff'),
  );
}

function draw_nose(figure: Figure, pose: DronePose): void {
  for (const slot of [-1, 1, 0]) figure.at(polar(slot * 34, 17), slot * pose.fan, 1, () => draw_needle(figure, pose));
  figure.part(blob('-12,-18! 3,-18 14,-10 17,0 14,10 3,18 -12,18! -14,0'), PLASTIC, {
    shade: 4,
    inside() {
      figure.part(oval(2, 0, 13, 14), pose.mood === 'hurt' || pose.mood === 'out' ? ACID : farther(GUNMETAL), {
        shade: -2,
      });
      figure.at([2.4, 0.6], 0, [1.75, 1.9], () => draw_eye(figure, pose.mood, 1, '#ff3d55', '#f4ffb0'));
      figure.stroke('-10,12 -7,14.6', 1.2, INK, EVEN);
    },
  });
  if (pose.has_glint) draw_glint(figure, [50, 0], 12, ACID[0]);
  if (pose.mood === 'panic') draw_sweat(figure, [6, -10]);
}

export function draw_drone(pose: DronePose, faces_left = false): Svg {
  return stage({ middle: 54, rim: ICE_RIM }, pose, faces_left, (figure) => {
    if (pose.is_leaking) {
      figure.behind += figure.local(inked(blob('-30,0 -14,-4 20,-4 52,-2 58,2 30,5 8,3 -16,5'), ACID[0], 0.8, ACID[1]));
      draw_puffs(figure, '-24,-56 -16,-70 -22,-80', 1, '#a9a2cf');
    }
    figure.at(pose.centre, pose.pitch, 0.92, () => {
      const thumb_rest = -42 - pose.plunger * 30;
      if (pose.mood === 'fierce') figure.behind += figure.local(glow(-6, 0, 46, 34, ACID[0], 0.5));
      if (pose.is_contact) draw_streaks(figure, '-50,-10 -54,0 -50,10', 28, ACID[0]);
      if (pose.mood === 'hurt') figure.behind += figure.local(fill(star(-14, -22, 13, 5, 6), ACID[0]));
      for (const side of [1, -1]) draw_rotor(figure, pose, side);
      figure.part(box(thumb_rest, -3.4, -thumb_rest - 30, 6.8), PLASTIC, { shade: 2 });
      figure.part(oval(thumb_rest, 0, 4.4, 13), RUBBER, { shade: 2.4 });
      draw_barrel(figure, pose);
      figure.at([21, 0], 0, 1, () => draw_nose(figure, pose));
    });
  });
}
