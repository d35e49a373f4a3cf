// The stolen sun, and the birdcage that the Baron wears it in. Both are centred on the origin.
import { FLUSH } from '../../../code_city/bosses/flourishes.ts';
import type { Figure } from '../../../kit/figure.ts';
import { blob, box, curve, oval, star, tube } from '../../../kit/geometry.ts';
import { GOLD, INK, type Material, unshaded } from '../../../kit/palette.ts';
import { THROAT } from '../faces.ts';

export type SunMood = 'worried' | 'glad' | 'sleepy';

const IRON: Material = ['#7b74c9', '#453c91', '#c4c0f5'];
const CAGE = blob('-28,27! -29,-6 -19,-26 0,-33 19,-26 29,-6 28,27!');

function open_eye(figure: Figure, x: number): void {
  figure.flat(oval(x, -2.4, 2.3, 3.4), INK);
  figure.flat(oval(x + 0.7, -3.8, 0.9), '#ffffff');
}

/** The sun, 19 in radius without its rays. */
export function sun(figure: Figure, mood: SunMood, beat: number): void {
  const is_free = mood !== 'worried';
  figure.part(star(0, 0, is_free ? 33 : 27, 19, 12, (beat % 2) * 15), unshaded('#ff9420'), FLUSH);
  figure.part(oval(0, 0, 19), ['#fff06a', '#ffc22e', '#ffffff'], {
    shade: 3,
    cast: 0,
    ink: 0.5,
    inside() {
      for (const side of [-1, 1]) {
        figure.flat(oval(side * 11.5, 4.5, 3.6, 2.4), '#ff8f6a');
        if (mood === 'sleepy') figure.stroke(`${side * 3},-3 ${side * 7},-0.4 ${side * 11},-3`, 1.7);
        else open_eye(figure, side * 6.4);
        figure.stroke(
          is_free
            ? `${side * 3.4},-9 ${side * 7},-10.6 ${side * 10.4},-8.4`
            : `${side * 3},-10.4 ${side * 7},-8 ${side * 11},-7`,
          1.4,
        );
      }
      if (mood === 'sleepy') figure.stroke('-5,5 0,8 5,5', 1.6);
      else if (is_free) figure.flat(blob('-7,4! 0,5 7,4! 4,11 0,12.6 -4,11'), THROAT[0]);
      else figure.stroke('-4.4,10 0,7 4.4,10', 1.8);
    },
  });
}

function door(figure: Figure): void {
  const bars = ['-27,27 -28,-6 -18,-25 -4,-32', '-14,27 -15,-6 -10,-23 -2,-32'];
  for (const bar of bars) figure.part(tube(curve(bar), [1.7, 1.7]), IRON, FLUSH);
  figure.part(tube(curve('-28,14 -14,17 0,18'), [1.7, 1.7]), IRON, FLUSH);
}

/** `opening` runs from 0, locked, to 1, with both doors flung wide. */
export function sun_cage(figure: Figure, opening: number, has_sun: boolean, beat: number): void {
  figure.part(CAGE, unshaded(has_sun ? '#b8351f' : '#1f1547'), { shade: 0, cast: 3 });
  figure.part(box(-32, 24, 64, 9, 3), GOLD, { shade: 3 });
  figure.part(blob('-11,-29! -7,-37 0,-40 7,-37 11,-29!'), GOLD, { cast: 0 });
  if (has_sun && !opening) sun(figure, 'worried', beat);
  for (const side of [-1, 1])
    if (opening) figure.at([side * 50, 4], side * 14 * opening, [side * 0.8, 1], () => door(figure));
    else figure.at([0, 0], 0, [side, 1], () => door(figure));
  if (has_sun && opening) figure.at([0, -1], 0, 1 + opening * 0.2, () => sun(figure, 'glad', beat));
  if (!opening)
    figure.part(box(-6, 15, 12, 12, 3), GOLD, { cast: 1, inside: () => figure.flat(box(-1.2, 18, 2.4, 6, 1), INK) });
}
