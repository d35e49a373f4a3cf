import type { Figure } from '../kit/figure.ts';
import { type Point, blob, box, oval } from '../kit/geometry.ts';
import { unshaded } from '../kit/palette.ts';
import type { Costume, HeadLayer } from './costume.ts';
import { EARS, type Ears, draw_ear } from './ears.ts';
import { type EyeShape, type EyeSocket, draw_eye, is_shut } from './eyes.ts';
import { type MouthShape, type MuzzleLayout, draw_muzzle, drops_jaw } from './muzzle.ts';
import type { HoppyPalette } from './palette.ts';
import { STREET_CLOTHES } from './street_clothes.ts';

/** The head is drawn in its own units, about 115 wide, and shrunk by this to sit on the body. */
export const HEAD_SCALE = 0.375;

const FACES = {
  cocky: ['bright', 'bright', 'grin'],
  smirk: ['bright', 'bright', 'smirk'],
  blink: ['blink', 'blink', 'smirk'],
  eager: ['keen', 'keen', 'grin'],
  focus: ['fierce', 'fierce', 'set'],
  grit: ['fierce', 'fierce', 'gritted'],
  strain: ['squeezed', 'squeezed', 'gritted'],
  brace: ['squeezed', 'fierce', 'gritted'],
  shout: ['fierce', 'fierce', 'roar'],
  joy: ['happy', 'happy', 'laugh'],
  wink: ['bright', 'happy', 'laugh'],
  shock: ['wide', 'wide', 'gasp'],
  hurt: ['squeezed', 'wide', 'wail'],
  ko: ['crossed_out', 'crossed_out', 'lolling'],
} satisfies Record<string, [near_eye: EyeShape, far_eye: EyeShape, mouth: MouthShape]>;

export type Face = keyof typeof FACES;
export type HeadAngle = 'three_quarter' | 'profile' | 'front' | 'back';

interface FaceLayout {
  skull: string;
  eyes: EyeSocket[];
  muzzle: MuzzleLayout;
  plaster: Point;
  blushes: Point[];
}

const SQUARE_ON_SKULL =
  '0,-46 29,-39 43,-19 45,0! 59,1! 55,10 49,15! 62,18! 54,27 42,30! 48,35! 28,42 0,46 ' +
  '-28,42 -48,35! -42,30! -54,27 -62,18! -49,15! -55,10 -59,1! -45,0! -43,-19 -29,-39';
const CHEEK_TUFTS = '-20,43 -36,41 -49,34! -41,30! -53,27 -62,17! -49,15! -55,10 -58,0! -44,0! -42,-22 -27,-40';

const LAYOUTS: Record<Exclude<HeadAngle, 'back'>, FaceLayout> = {
  three_quarter: {
    skull: `0,-46 30,-37 44,-15 46,5! 52,16 48,30 32,41 6,45 ${CHEEK_TUFTS}`,
    eyes: [
      { x: 0, radius: [14.5, 19], inward: 1, gaze: 0.24 },
      { x: 32.5, radius: [9, 17], inward: -1, gaze: 0.24 },
    ],
    muzzle: { x: 28, spread: [1, 1] },
    plaster: [-25, 13],
    blushes: [[-22, 15]],
  },
  profile: {
    skull: `0,-46 27,-38 41,-18 46,2! 59,11 60,26 44,40 12,45 ${CHEEK_TUFTS}`,
    eyes: [{ x: 21, radius: [14, 19], inward: 1, gaze: 0.42 }],
    muzzle: { x: 50, spread: [1, 0.55] },
    plaster: [-8, 14],
    blushes: [[-5, 16]],
  },
  front: {
    skull: SQUARE_ON_SKULL,
    eyes: [
      { x: -19, radius: [13.5, 19], inward: 1, gaze: 0.14 },
      { x: 19, radius: [13.5, 19], inward: -1, gaze: -0.14 },
    ],
    muzzle: { x: 0, spread: [0.6, 1.9] },
    plaster: [-41, 17],
    blushes: [
      [-34, 20],
      [35, 20],
    ],
  },
};

export interface HeadOptions {
  face: Face;
  ears?: Ears;
  angle?: HeadAngle;
  costume?: Costume;
  palette?: HoppyPalette;
}

/** Draws the head round the centre of the skull. Call it inside `figure.at(place, tilt, HEAD_SCALE, ...)`. */
export function draw_head(figure: Figure, options: HeadOptions): void {
  const { face, ears = EARS.jaunty, angle = 'three_quarter', costume = STREET_CLOTHES } = options;
  const { palette = costume.palette } = options;
  const is_from_behind = angle === 'back';
  const shut_eyes = is_from_behind ? [] : LAYOUTS[angle].eyes.filter((_, eye) => is_shut(FACES[face][eye ? 1 : 0]));
  const wear = (layer: HeadLayer): void => costume.headwear[layer]?.(figure, { angle, ears, shut_eyes, palette });
  const far_root: Point = [{ three_quarter: 12, profile: 5, front: 19, back: 19 }[angle], -33];
  wear('behind');
  draw_ear(figure, ears.far, { root: far_root, is_notched: is_from_behind, is_from_behind }, palette);
  draw_ear(figure, ears.near, { root: [-19, -32], is_notched: !is_from_behind, is_from_behind }, palette);
  if (is_from_behind) draw_back_of_head(figure, palette, () => wear('on_fur'));
  else draw_face(figure, LAYOUTS[angle], face, palette, () => wear('on_fur'));
  wear('on_top');
}

function draw_face(figure: Figure, layout: FaceLayout, face: Face, palette: HoppyPalette, on_fur: () => void): void {
  const [near_eye, far_eye, mouth] = FACES[face];
  const jaw_drop = drops_jaw(mouth) ? 0.4 : 0;
  const skull = blob(layout.skull).map(([x, y]): Point => [x, y + Math.max(0, y - 24) * jaw_drop]);
  figure.part(skull, palette.fur, { shade: 3.8, cast: 1.6, inside: () => draw_cheeks(figure, layout) });
  on_fur();
  layout.eyes.forEach((socket, index) => draw_eye(figure, socket, index ? far_eye : near_eye, palette.iris));
  draw_muzzle(figure, layout.muzzle, mouth);
}

function draw_cheeks(figure: Figure, layout: FaceLayout): void {
  for (const [x, y] of layout.blushes) figure.flat(oval(x, y, 10, 6), '#ffb3b8', 0.9);
  figure.at(layout.plaster, -24, 1, () => {
    figure.part(box(-10, -4, 20, 8, 3), unshaded('#ffc66b'), { shade: 0, ink: 0.4 });
    figure.flat(box(-3, -4, 6, 8), '#e8934a');
  });
}

function draw_back_of_head(figure: Figure, palette: HoppyPalette, on_fur: () => void): void {
  figure.part(blob(SQUARE_ON_SKULL), palette.fur, {
    shade: 5,
    inside() {
      on_fur();
      figure.flat(
        blob('-64,24! -36,20! -40,28! -20,25! -19,34! -5,28! 2,38! 10,28! 22,33! 24,24! 40,27! 37,19! 64,24! 0,70!'),
        palette.fur[1],
      );
    },
  });
  figure.part(blob('-11,-40! -12,-54! -4,-49! 2,-61! 6,-49! 13,-53! 11,-40!'), palette.fur, {
    shade: 0,
    ink: 0,
    cast: 0,
  });
}
