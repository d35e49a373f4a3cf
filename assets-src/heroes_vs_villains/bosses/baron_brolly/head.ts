import { FLUSH } from '../../../code_city/bosses/flourishes.ts';
import type { Figure } from '../../../kit/figure.ts';
import { blob, oval, poly, polar, times, tube } from '../../../kit/geometry.ts';
import { GOLD, INK, type Material } from '../../../kit/palette.ts';
import { type Mood, THROAT, TONGUE, eye } from '../faces.ts';
import { DOWN, type Look } from './looks.ts';

const BEAK: Material = ['#ffc93b', '#e07a1e', '#fff1a8'];
/** How far the lower beak drops, in degrees. */
const GAPES: Record<Mood, number> = { smug: 0, glare: 0, glum: 0, roar: 34, wince: 18, dazed: 22 };

/** The top hat, standing on the origin. In the last phase it has a crown for a band. */
export function top_hat(figure: Figure, look: Look): void {
  figure.part(blob('-15,0! -16,-18 -21,-38! 0,-42 21,-38! 16,-18 15,0!'), look.hat, {
    shade: 6,
    inside() {
      figure.stroke('11,-35 9,-24 8,-14', 3, look.hat[2]);
      const band =
        look.back === 'wings'
          ? '-20,2 -18,-22 -10,-11 -5,-25 1,-11 7,-25 11,-11 18,-22 20,2'
          : '-20,2 -20,-12 20,-12 20,2';
      figure.part(poly(band), look.lining, { shade: 0 });
    },
  });
  figure.part(blob('-31,-7! -16,-3 16,-3 32,-8! 25,3 0,5 -24,3'), look.hat, { shade: 2 });
}

function beak(figure: Figure, mood: Mood): void {
  const gape = GAPES[mood];
  if (gape)
    figure.part(
      [
        [2, 9],
        [44, 10],
        [4 + polar(gape, 34)[0], 11 + polar(gape, 34)[1]],
      ],
      THROAT,
      FLUSH,
    );
  figure.at([4, 11], gape, 1, () => {
    if (gape)
      figure.part(
        blob(mood === 'dazed' ? '8,0! 26,-5 42,0 44,12 36,10 30,2!' : '6,0! 18,-6 30,-5! 22,1!'),
        TONGUE,
        FLUSH,
      );
    figure.part(blob('-2,-2! 40,-1! 33,7 14,10 2,6'), BEAK, { shade: 4 });
  });
  const corner = mood === 'smug' ? 3 : 12;
  figure.part(blob(`15,-5! 30,-11 48,-6 58,9 53,31! 46,17 32,12 14,13 1,${corner}! 11,4`), BEAK, {
    shade: 4,
    cast: 1.4,
    inside() {
      figure.flat(blob('46,-10! 43,4 44,20! 52,36! 66,10'), '#e0562e');
      figure.stroke('23,-1 27,-3 32,-2', 2.8, INK);
      figure.stroke('32,-7 44,-4 52,5', 2, '#fff7d6');
    },
  });
}

/** `hat_lift` is how far the hat has jumped; without one he is bareheaded. */
export function head(figure: Figure, look: Look, mood: Mood, hat_lift?: number): void {
  figure.part(blob('-14,-10! -28,-18 -38,-14! -28,-10! -36,-2! -26,-2! -30,6! -14,4!'), DOWN);
  figure.part(blob('-21,-8 -11,-23 10,-25 26,-15 28,4 16,18 -4,20 -18,10'), look.skin, {
    shade: 5,
    inside() {
      figure.flat(oval(1, -3, 13, 12), look.skin[1]);
      figure.stroke('-13,9 -8,14 -1,15', 1.3);
    },
  });
  figure.at([22, -11], 0, [-0.66, 0.8], () => eye(figure, mood, look.eye, -1));
  beak(figure, mood);
  figure.at([1, -6], 0, 1, () => {
    const is_dislodged = mood === 'wince' || mood === 'dazed';
    const [x, y] = is_dislodged ? [-16, 26] : [0, 1];
    figure.stroke(`${x - 8},${y + 8} -18,24 -14,38`, 1.4, GOLD[1], [1, 1]);
    const rim = times(30, (_, share) => polar(share * 360, is_dislodged ? 8 : 11.4));
    figure.at([x, y], 0, 1, () => figure.part(tube(rim, [1.5, 1.5], false), GOLD, { ...FLUSH, ink: 0.5 }));
    eye(figure, mood, look.eye, 1);
  });
  if (hat_lift !== undefined)
    figure.at([-1 - hat_lift * 0.6, -23 - hat_lift], -12 - hat_lift, 0.92, () => top_hat(figure, look));
}
