// Eyes and mouths, by mood.
import { FLUSH } from '../../code_city/bosses/flourishes.ts';
import type { Figure } from '../../kit/figure.ts';
import { blob, box, oval, polar, times } from '../../kit/geometry.ts';
import { BONE, INK, type Material, unshaded } from '../../kit/palette.ts';

export type Mood = 'smug' | 'glare' | 'roar' | 'wince' | 'dazed' | 'glum';

export interface EyeLook {
  white: string;
  iris: string;
  /** The brow and a shut eye, which must show against the fur round them. */
  line: string;
  has_lashes?: boolean;
}

export const THROAT = unshaded('#5c0f3a');
export const TONGUE: Material = ['#ff6f8e', '#d63a6e'];

const EYES: Record<Exclude<Mood, 'wince'>, { white: string; brow: string }> = {
  smug: { white: '-9,-4! 9,-2! 7,5 0,8 -7,5', brow: '-11,-8 -3,-12 10,-6' },
  glare: { white: '-9,-7! 9,0! 6,6 -2,7 -9,2', brow: '-12,-12 -1,-8 11,-2' },
  roar: { white: '-8,-10! 9,-1! 7,7 -2,9 -10,2', brow: '-11,-16 0,-10 11,-3' },
  dazed: { white: '0,-9 9,0 0,9 -9,0', brow: '-11,-9 -2,-12 8,-16' },
  glum: { white: '-9,-1! 7,-6! 8,3 1,8 -6,6', brow: '-12,-5 -1,-8 8,-14' },
};

/** An eye about 18 wide with the nose toward +x. Mirror it for the far eye, and give that a `gaze` of -1. */
export function eye(figure: Figure, mood: Mood, look: EyeLook, gaze: number): void {
  if (mood === 'wince') {
    figure.stroke('-9,-7 7,1! -9,6', 4, look.line, [0.4, 1, 0.4]);
    return;
  }
  if (look.has_lashes)
    for (const path of ['-7,-2 -12,-3 -16,-7', '-7,1 -12,1 -16,-1']) figure.stroke(path, 2, look.line);
  figure.part(blob(EYES[mood].white), unshaded(look.white), {
    ...FLUSH,
    inside() {
      if (mood === 'dazed') {
        figure.stroke(
          times(44, (_, share) => polar(share * 760, 0.6 + share * 7.4)),
          1.8,
        );
        return;
      }
      const size = mood === 'roar' ? 3 : 4.4;
      figure.flat(oval(gaze * 2.6, 1.2, size, size * 1.15), look.iris);
      figure.flat(oval(gaze * 3, 1.2, size * 0.58, size * 0.78), INK);
      figure.flat(oval(gaze * 4.4, -0.4, 1.1), '#ffffff');
    },
  });
  figure.stroke(EYES[mood].brow, 4.4, look.line, [0.3, 0.9, 1, 0.6]);
}

const MOUTHS: Record<Exclude<Mood, 'glum'>, string> = {
  smug: '-2,-7! 12,1 28,3 44,1! 37,11 21,13 6,6',
  glare: '1,2 8,-1 26,2 44,1! 40,12 22,11 3,13 -1,8',
  wince: '0,-1 8,-3 26,2 44,0! 40,13 22,12 4,17 -3,9',
  roar: '0,-3! 20,1 44,-1! 41,16 26,26 8,21 0,9',
  dazed: '8,7! 18,2 40,2! 35,13 20,14',
};

/** A mouth 44 wide, from its near corner at the origin. */
export function mouth(figure: Figure, mood: Mood): void {
  if (mood === 'glum') {
    figure.stroke('4,11 14,5 28,4 42,5', 2.6);
    return;
  }
  const is_open = mood === 'roar' || mood === 'dazed';
  figure.part(blob(MOUTHS[mood]), is_open ? THROAT : BONE, {
    ...FLUSH,
    ink: 1,
    inside() {
      if (is_open) {
        figure.part(oval(20, 24, 15, 9), TONGUE);
        figure.part(box(-4, -8, 52, 13.5), BONE, FLUSH);
        return;
      }
      for (const x of [8, 17, 26, 35]) figure.stroke(`${x},-4 ${x + 0.6},6 ${x - 1},16`, 1.1);
      if (mood !== 'smug') figure.stroke('-2,7 20,6 44,7', 1.3);
    },
  });
  if (mood === 'dazed') figure.part(blob('16,8! 30,7! 31,19 24,26 16,20'), TONGUE, { cast: 1 });
}
