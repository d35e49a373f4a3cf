// The Syntax Error Sprite: a flying semicolon on curly-brace wings, with the editor's squiggle under it.
import type { Figure } from '../../../kit/figure.ts';
import { type Point, blob, oval, poly, star, times, tube } from '../../../kit/geometry.ts';
import { type Material, RIM_LIGHT, unshaded } from '../../../kit/palette.ts';
import { type Svg, fill, glow } from '../../../kit/svg.ts';
import { FLUSH, MAW, draw_eye, draw_fanged_mouth } from '../faces.ts';
import { draw_glint, draw_streaks, draw_sweat } from '../flourishes.ts';
import { type Pose, stage } from '../rig.ts';

export interface SpritePose extends Pose {
  /** Where the head, the semicolon's dot, is. */
  head: Point;
  tilt: number;
  /** The head's scale across and down. It swells before it spits. */
  swell: Point;
  /** How far the wings are raised. */
  flap: number;
  wingspan: number;
  /** How far the comma swings back. */
  swing: number;
  /** Where the comma lies once it has come off. */
  dropped_comma?: Point;
  /** The squiggle's phase; there is none when this is left out. */
  squiggle?: number;
  has_glint?: boolean;
}

const HOT: Material = ['#ff4f9e', '#bd1f82', '#ffb3d4'];
const BRACE: Material = ['#fff06a', '#f0a12a'];
const MEMBRANE: Material = ['#b44dff', '#7a2fd0'];
const COMMA = blob('0,0 9,4 9.6,14 2,23 -13,27! -4,20 -2,15! -8,11 -7,3');
const FLAME = blob(
  '0,13 -14,7 -18,-5 -18,-15 -25,-25! -12,-21! -12,-29 -14,-39! -2,-30 4,-22! 8,-26 8,-32! 15,-20 18,-6 14,7',
);

function draw_wing(figure: Figure, pose: SpritePose, side: number): void {
  const scale: Point = [side * pose.wingspan * (side > 0 ? 0.85 : 1), pose.wingspan];
  figure.at([side * 15 * pose.swell[0], -Math.max(0, pose.flap) * 0.12], -side * pose.flap, scale, () => {
    figure.part(blob('-3,0! 12,-19! 17,-4 22,-1! 16,4 12,15!'), MEMBRANE, { shade: 2 });
    const brace = blob(
      '7,-23! 17,-21 20,-13 21,-6 28,-1! 21,3 20,10 17,17 7,19! 13.6,13 14.6,4 19,-1! 14.6,-6 13.6,-17',
    );
    figure.part(brace, BRACE, { shade: 1.4, cast: 0 });
  });
}

function draw_puffed_cheeks(figure: Figure): void {
  figure.part(blob('-19,2 -12,-4 -2,-1! 8,0 16,-4 22,2 19,11 3,15 -14,12'), HOT, {
    shade: 3,
    cast: 0,
    ink: 0,
    inside() {
      for (const x of [-10, 17]) figure.flat(oval(x, 2, x < 0 ? 4.4 : 2.6, 2.6), '#ffd0e4');
      figure.stroke('-1,2 1.4,6 -1,11', 1.2);
      figure.stroke('12.6,2 10.8,6 12.6,10', 1.1);
      figure.stroke('1.6,6.4 4,5.4! 6,7! 8,5.4! 10.6,6.4', 1.5);
    },
  });
}

function draw_spitting_mouth(figure: Figure): void {
  figure.part(blob('-6,3! 8,0 22,-5! 23,8 17,19! 4,16'), HOT, { shade: 2, cast: 0, ink: 0 });
  figure.part(blob('-3,4.6! 9,2 20,-2! 20.4,8 16,16! 5,13'), unshaded(MAW), {
    ...FLUSH,
    inside() {
      figure.raw(glow(19, 8, 14, 10, BRACE[0]));
      figure.flat(poly('-2,3 3,8 5,3 9,7 11,1 15,5 17,0 20,3 21,-4'), '#ffffff');
    },
  });
  figure.front += figure.local(fill(star(36, 7, 18, 8, 7, 0), BRACE[0]) + fill(star(35, 7, 12, 6, 7, 0), '#ffffff'));
}

function draw_head(figure: Figure, pose: SpritePose): void {
  const is_holding_breath = pose.mood === 'fierce';
  figure.part(FLAME, HOT, {
    shade: 3.6,
    cast: 0,
    inside() {
      figure.flat(
        blob('-9,-12 -9,-18! -4,-16! -5,-27! 3,-16! 9,-20! 12,-10 2,-4'),
        is_holding_breath ? BRACE[0] : '#ffb23d',
      );
      figure.at([3.6, is_holding_breath ? -9 : -7], -2, [1.7, 1.45], () =>
        draw_eye(figure, is_holding_breath ? 'roar' : pose.mood, 1, '#ffc21f'),
      );
      if (!is_holding_breath && !pose.is_contact)
        figure.at([3, 6], 0, [0.92, 0.75], () => draw_fanged_mouth(figure, pose.mood));
    },
  });
  if (is_holding_breath) draw_puffed_cheeks(figure);
  if (pose.is_contact) draw_spitting_mouth(figure);
  if (pose.has_glint) draw_glint(figure, [25, 9], 8);
  if (pose.mood === 'panic') draw_sweat(figure, [-14, -18]);
}

function draw_squiggle(figure: Figure, phase: number): void {
  const wave = times(40, (_, share): Point => [
    share * 38 - 21,
    48.5 + 1.9 * Math.sin((share * 4 + phase) * 2 * Math.PI),
  ]);
  figure.behind += figure.local(fill(tube(wave, [0.5, 1.3, 1.3, 1.3, 0.5]), '#ff6fae'));
}

export function draw_sprite(pose: SpritePose, faces_left = false): Svg {
  return stage({ middle: 48, rim: RIM_LIGHT }, pose, faces_left, (figure) => {
    const draw_comma = (): void => figure.part(COMMA, HOT, { shade: 3 });
    const { squiggle } = pose;
    if (squiggle !== undefined) figure.at(pose.head, 0, 1, () => draw_squiggle(figure, squiggle));
    if (pose.dropped_comma) figure.at(pose.dropped_comma, pose.swing, 1, draw_comma);
    if (pose.is_contact) draw_streaks(figure, '-22,-76 -34,-62 -30,-34', 26, HOT[0]);
    figure.at(pose.head, pose.tilt, 1, () => {
      if (pose.mood === 'fierce') figure.behind += figure.local(glow(0, -6, 46, 48, HOT[0], 0.5));
      for (const side of [1, -1]) draw_wing(figure, pose, side);
      if (!pose.dropped_comma)
        figure.at([0, 3 + 13 * pose.swell[1]], pose.swing, 1 / Math.max(1, pose.swell[1]), draw_comma);
      figure.at([0, 0], 0, pose.swell, () => draw_head(figure, pose));
    });
  });
}
