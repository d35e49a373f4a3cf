// Pieces that more than one of Brightwater Bay's things is built from.
import type { Figure } from '../../kit/figure.ts';
import { type Point, type Shape, blob, box, curve, oval, polar, poly, times, tube } from '../../kit/geometry.ts';
import { type Material, unshaded } from '../../kit/palette.ts';
import { BRASS, IRON, OAK, PAPER, TIN, WATER } from './materials.ts';

/** For lettering on paper or brass. */
export const PRINT = '#33205c';

/** Its point is at `place` and it flies along `turn`, round end first. */
export function droplet(figure: Figure, place: Point, turn: number, size: number): void {
  figure.at(place, turn, size / 10, () =>
    figure.part(blob('0,0! 5,-2 8,-2.8 10.6,0 8,2.8 5,2'), WATER, { shade: size / 8, cast: 0 }),
  );
}

export function wheel(figure: Figure, place: Point, turn: number, radius: number, hub: Material): void {
  figure.at(place, turn, radius / 10, () =>
    figure.part(oval(0, 0, 10), IRON, {
      shade: 1.2,
      inside() {
        figure.part(oval(0, 0, 7.2), PAPER, { shade: -1, ink: 0.4 });
        times(4, (spoke) => figure.stroke([polar(spoke * 45, 7), polar(spoke * 45, -7)], 1.2, hub[1], [1, 1]));
        figure.part(oval(0, 0, 2.6), hub, { shade: 0.6, ink: 0.4 });
      },
    }),
  );
}

/** A card whose words are sized to its width. */
export function label(figure: Figure, place: Point, turn: number, width: number, lines: string[], card = PAPER): void {
  const size = Math.min(8, (width * 1.62) / Math.max(...lines.map((words) => words.length)));
  const height = lines.length * size + 4;
  figure.at(place, turn, 1, () =>
    figure.part(box(-width / 2, -height / 2, width, height, 1.2), card, {
      shade: 1,
      ink: 0.55,
      cast: 1,
      inside: () =>
        lines.forEach((words, row) => figure.text(words, 0.2, 1.8 - height / 2 + (row + 0.86) * size, size, PRINT)),
    }),
  );
}

/** A canopy `2 * radius` wide whose hem is level with the origin, in gores of two cloths. */
export function canopy(figure: Figure, radius: number, rise: number, cloth: Material, stripe: Material): void {
  const seams = [-1, -0.56, 0, 0.56, 1].map((share) => share * radius);
  const seam = (x: number): Shape =>
    curve([
      [0, -rise],
      [x * 0.72, -rise * 0.68],
      [x, 0],
    ]);
  const hem = (from: number, to: number): Shape =>
    curve([
      [from, 0],
      [(from + to) / 2, -radius * 0.12],
      [to, 0],
    ]);
  const hems = seams.slice(1).map((x, gore) => hem(seams[gore], x));
  const shade = rise * 0.16;
  figure.part(poly(`-1.2,${-rise + 1} 0,${-rise - 5} 1.2,${-rise + 1}`, 0.4), BRASS, { shade: 0, cast: 0 });
  figure.part([...seam(-radius), ...hems.flat(), ...seam(radius).toReversed()], cloth, {
    shade,
    inside() {
      for (const gore of [1, 3]) {
        figure.part([...seam(seams[gore]), ...hems[gore], ...seam(seams[gore + 1]).toReversed()], stripe, {
          shade,
          ink: 0.35,
        });
      }
    },
  });
}

/** Its ferrule is at `place`, and its crook `length` away along `turn`. */
export function furled_umbrella(figure: Figure, place: Point, turn: number, length: number, cloth: Material): void {
  figure.at(place, turn, length / 56, () => {
    figure.part(tube(curve('0,0 46,0'), [0.8, 1.1]), TIN, { shade: 0, cast: 0 });
    figure.part(tube(curve('44,0 51,0 55,3.4 52,7.4 47.6,6.6'), [1.7, 1.8, 1.7]), OAK, { shade: 1, cast: 0 });
    figure.part(blob('5,-0.8! 26,-3.8 42,-6.4! 39.6,-2.4! 43,0! 39.6,2.4! 42,6.4! 26,3.8 5,0.8!'), cloth, {
      shade: 2,
      cast: 1,
      inside() {
        for (const side of [-1, 1]) figure.stroke(`12,0 39.6,${side * 2.4}`, 0.9, cloth[1]);
        figure.flat(poly('30,-6 32.4,-6 33.6,6 31.2,6'), BRASS[0]);
      },
    });
  });
}

export function puddle(figure: Figure, [x, y]: Point, width: number, liquid: Material = WATER): void {
  figure.at([x, y], 0, [width / 60, Math.sqrt(width / 60)], () =>
    figure.part(blob('-30,0 -22,-4.4 -4,-5.4 18,-5 30,-1 22,2 16,4.6 -4,4 -14,5 -21,2.6'), unshaded(liquid[0]), {
      shade: 0,
      cast: 0,
      inside: () => figure.stroke('-18,1.4 -6,2 8,1.6', 1.6, liquid[2] ?? '#ffffff'),
    }),
  );
}
