// Eyes and mouths that act out a mood. Each is drawn round 0,0; an eye is about 12 wide with the nose to its right.
import type { Figure } from '../../kit/figure.ts';
import { type Shape, blob, oval, polar, poly, times } from '../../kit/geometry.ts';
import { INK, unshaded } from '../../kit/palette.ts';
import type { Mood } from './rig.ts';

/** Part options for a marking that lies level with the surface it is on. */
export const FLUSH = { shade: 0, cast: 0 };
/** A stroke with no taper, for lines of light. */
export const EVEN = [1, 1];
export const MAW = '#5c1038';

export const zigzag = (from_x: number, to_x: number, y: number, height: number, count: number): Shape =>
  times(count, (index, share) => [from_x + (to_x - from_x) * share, y + (index % 2 ? height : 0)]);

const SPIRAL = times(40, (_, share) => polar(share * 700, 0.4 + share * 5));

const LIT_EYES = {
  sly: poly('-5,-4.6 5.4,0.6 -4.2,3.6', 0.9),
  fierce: poly('-6,-4.4 6,2 -4.4,2.8', 0.6),
  roar: poly('-5.6,-6.4 6,1.6 -4.6,4.2', 0.9),
};

/** An eye made of light, for a screen or a visor. */
export function draw_lit_eye(figure: Figure, mood: Mood, colour: string): void {
  if (mood === 'hurt') return figure.stroke('-4,-4 4,0! -4,4', 2.6, colour, EVEN);
  if (mood === 'dizzy') return figure.stroke(SPIRAL, 1.5, colour, EVEN);
  if (mood === 'out')
    return ['-3.6,-3.6 3.6,3.6', '-3.6,3.6 3.6,-3.6'].forEach((bar) => figure.stroke(bar, 2.4, colour, EVEN));
  if (mood !== 'panic') return figure.flat(LIT_EYES[mood], colour);
  figure.flat(oval(0, 0, 4.4, 5.2), colour);
  figure.flat(oval(0, 0, 1.4, 1.7), INK);
}

const EYEBALLS = {
  sly: { white: '-6.4,-4.6! 6.4,-1.4! 4.6,4 0,5.6 -5.4,2.6', brow: '-8,-6.2 0,-3.6 8,-1', pupil: 3 },
  fierce: { white: '-7,-4.4! 6.6,1! 3.6,4 -1,4.4 -5.6,1.6', brow: '-8.6,-7 0,-2.4 8,1.6', pupil: 2.2 },
  roar: { white: '-6,-7! 6.6,-0.6! 4.6,4.6 -1,6 -6.6,1.6', brow: '-7.6,-9 0,-4.6 8,0', pupil: 2 },
  panic: { white: '0,-7 6,-1 4,5.4 -2,6.4 -6,0', brow: '-7,-6.6 -1,-9.6 6,-10.6', pupil: 1.6 },
};

/** An eye with a white and a brow. `side` is -1 for the far eye, which is mirrored but still looks ahead. */
export function draw_eye(figure: Figure, mood: Mood, side: number, iris: string, white = '#ffffff'): void {
  figure.at([0, 0], 0, [side, 1], () => {
    if (mood === 'hurt') return figure.stroke('-6,-5 5,0! -5,4.4', 3.2);
    if (mood === 'out') return draw_lit_eye(figure, mood, INK);
    if (mood === 'dizzy') {
      return figure.part(oval(0, 0, 6, 6.3), unshaded(white), {
        ...FLUSH,
        inside: () => draw_lit_eye(figure, mood, INK),
      });
    }
    const eye = EYEBALLS[mood];
    figure.part(blob(eye.white), unshaded(white), {
      ...FLUSH,
      inside() {
        figure.flat(oval(side * 1.4, 0.6, eye.pupil * 1.15, eye.pupil * 1.35), iris);
        figure.flat(oval(side * 1.6, 0.6, eye.pupil * 0.5, eye.pupil * 1.05), INK);
        figure.flat(oval(side * 0.2, 0, eye.pupil * 0.28), '#ffffff');
      },
    });
    figure.stroke(eye.brow, mood === 'panic' ? 1.6 : 2.6);
  });
}

/** Outlines of a mouth about 20 wide. */
export const MOUTHS: Record<Mood, Shape> = {
  sly: blob('-11,-3! 0,-1.4 11,-3.6! 7,3 0,5 -7,3'),
  fierce: blob('-11,-3! 0,-2 11,-3.6! 10,3.6 0,5 -10,3.6'),
  roar: blob('-10,-3.6! 0,-2 11,-4.6! 8,6 0,9 -7,6'),
  hurt: blob('-8,5! -5,-2 3,-3 8,3! 1,4'),
  dizzy: blob('-8,1! -4,-2 1,0.6 5,-2 9,-1! 6,3 1,4.4 -4,2'),
  panic: blob('0,-3 5,0 5,6 -1,7 -5,3'),
  out: blob('-6,0! 0,-1 6,0! 4,4 -3,4.4'),
};

export function draw_fanged_mouth(figure: Figure, mood: Mood): void {
  figure.part(MOUTHS[mood], unshaded(MAW), {
    ...FLUSH,
    ink: 0.55,
    inside() {
      figure.flat(oval(1, 8, 6, 4), '#ff6f8f');
      figure.flat([[-12, -6], ...zigzag(-10, 11, -2, 4, 9), [12, -6]], '#ffffff');
    },
  });
}
