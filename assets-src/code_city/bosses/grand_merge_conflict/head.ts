// The two heads, drawn looking right. Ours is pointed; Theirs is a tusked bull.
import type { Figure } from '../../../kit/figure.ts';
import {
  type Shape,
  along,
  blob,
  curve,
  move,
  oval,
  polar,
  poly,
  stretch,
  times,
  tube,
} from '../../../kit/geometry.ts';
import { BONE, GOLD, INK, unshaded } from '../../../kit/palette.ts';
import { FLUSH, flame } from '../flourishes.ts';
import type { Look } from './looks.ts';
import type { Mood } from './poses.ts';

const GAPE: Record<Mood, number> = { glare: 3, roar: 15, wince: 9, dazed: 8, calm: 0 };

function horn(figure: Figure, look: Look, size: number): void {
  const spine: Shape = stretch(
    curve(look.is_ours ? '0,0 12,-6 25,-14! 16,-30 5,-50' : '0,0 16,-3 27,-15 26,-31 15,-45'),
    size,
  );
  const shape = look.is_ours
    ? stretch(poly('-6,-4 14,-17 3,-53 35,-14 4,8', 1.4), size)
    : tube(
        spine,
        [8, 7.6, 6, 3.4, 0.2].map((radius) => radius * size ** 0.6),
      );
  figure.part(shape, look.horn, {
    shade: 4,
    inside() {
      for (const share of [3, 5.5, 8]) figure.stroke(along(move(curve('0,-12 0.5,0 0,12'), share, 0), spine, 20), 1.1);
      if (look.phase > 1) figure.flat(oval(...spine.at(-1)!, 19 * size), look.hide[0]);
    },
  });
}

function eye(figure: Figure, look: Look, mood: Mood): void {
  if (mood === 'calm') return figure.stroke('4,-2 11,-6 18,-2', 3);
  figure.flat(blob('-1,-8! 25,-17! 21,-2 10,2 -1,-1!'), INK);
  if (mood === 'wince') return figure.stroke('18,-10 6,-3.6! 17,-1.6', 2.6, look.heart);
  if (mood === 'dazed')
    return figure.stroke(
      move(
        times(30, (_, share) => polar(share * 620, 0.6 + share * 4.6)),
        12.5,
        -4.4,
      ),
      1.8,
      look.heart,
    );
  figure.flat(blob('3,-2.4! 20,-10! 17,-2.6 10,-0.4'), look.is_ours ? '#ffffff' : look.heart);
  if (look.phase < 3) figure.flat(oval(11.6, -4.4, 1.3, 3.4), INK);
}

function jaw(figure: Figure, look: Look, mood: Mood): void {
  const gape = GAPE[mood];
  figure.part(poly(`-13,2 22,2 20,${15 + gape} -9,${15 + gape}`, 3), unshaded('#3a0830'), {
    ...FLUSH,
    inside: () =>
      mood === 'roar' &&
      [look.fire, look.heart].map((colour, ring) => figure.flat(oval(6, 24, 12 - ring * 5, 11 - ring * 4), colour)),
  });
  figure.at([0, gape], 0, 1, () => {
    if (mood !== 'calm')
      for (const x of [-1, 5.5, 12])
        figure.part(poly(`${x - 3},15 ${x},8.5 ${x + 3},15`), BONE, { ...FLUSH, ink: 0.4 });
    const chin = look.is_ours ? '22,14 15,23 8,38 -2,25 -14,18' : '26,13 23,25 8,29 -10,26 -19,16';
    figure.part(poly(`-20,${-2 - gape} -14,${-gape} -9,13 6,14.5 20,12 23,${2 - gape} ${chin}`, 2), look.hide, {
      shade: 3.4,
      cast: 3,
    });
    if (!look.is_ours)
      for (const tusk of ['-11,17! -14,9 -11,0! -8,8 -3,16!', '16,16! 21,9 25,0! 26,9 23,17!'])
        figure.part(blob(tusk), BONE, { shade: 1.4, cast: 0 });
  });
}

export function head(figure: Figure, look: Look, mood: Mood, beat: number): void {
  if (look.phase > 1)
    figure.at([0, -14], -6, [0.72, look.phase === 3 ? 1.05 : 0.6], () => flame(figure, beat, look.fire, look.heart));
  const size = [0.82, 0.95, 1.15][look.phase - 1];
  figure.at([15, -19], 0, [0.85, 0.95], () => horn(figure, look, size));
  figure.at([-13, -19], 0, [-1, 1], () => horn(figure, look, size));
  figure.part(poly('-17,-12 -35,-13 -26,-3 -33,5 -22,7 -24,17 -10,10', 1), look.phase === 1 ? look.armour : look.hide);
  jaw(figure, look, mood);
  if (mood !== 'calm')
    for (const [x, length] of [
      [-5, 19],
      [2, 14],
      [9, 14],
      [16, 18],
    ])
      figure.part(poly(`${x - 3.4},6 ${x + 3.4},6 ${x},${length - (look.is_ours ? 0 : 3)}`), BONE, {
        ...FLUSH,
        ink: 0.4,
      });
  figure.part(blob('-20,0! -19,-17 2,-26 20,-19 25,-2! 20,8! 6,9.6 -9,7.6!'), look.hide, {
    shade: 3.4,
    cast: 0,
    inside() {
      figure.flat(poly('-22,-4 -10,3 -7,10 -22,10'), look.hide[1]);
      for (const across of [-1, 0.82]) figure.at([6, 0], 0, [across, 1], () => eye(figure, look, mood));
      figure.flat(poly('6,0.6 9,6.4 6,5.2 3,6.4'), INK);
    },
  });
  const frown = mood === 'glare' || mood === 'roar' ? 0 : -6;
  if (look.phase === 1) {
    figure.part(poly(`-23,-13 -19,-24 -6,-29 5,-41 13,-28 23,-23 28,-14 6,${-4 + frown}`, 1.4), look.armour, {
      shade: 3.4,
      inside() {
        figure.stroke(`-24,-14 6,${-5.4 + frown}! 29,-15`, 3.4, GOLD[0], [1, 1]);
        figure.flat(poly('5.6,-28 10,-20 6,-13 1.4,-20'), look.hide[0]);
      },
    });
  } else
    figure.part(
      poly(`-29,-24 -12,-20 -7,-27 0,-20 5,-33 11,-20 17,-26 20,-20 33,-25 26,-12 6,${-3.4 + frown} -19,-11`, 1),
      look.armour,
      { shade: 2, cast: 0 },
    );
}
