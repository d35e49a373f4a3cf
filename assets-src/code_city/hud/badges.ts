// The HUD's emblems, each drawn round its centre.
import { twinkle } from '../effects/shapes.ts';
import type { Costume } from '../../hoppy/costume.ts';
import { EARS } from '../../hoppy/ears.ts';
import { HEAD_SCALE, draw_head } from '../../hoppy/head.ts';
import { Figure } from '../../kit/figure.ts';
import { type Shape, blob, box, move, oval, polar, poly, star, stretch, times } from '../../kit/geometry.ts';
import { text } from '../../kit/lettering.ts';
import { GOLD, INK, RED, TEAL } from '../../kit/palette.ts';
import { between, seeded_random } from '../../kit/random.ts';
import { type Svg, at, clip, fill, glow, inked, rect, unique_id } from '../../kit/svg.ts';
import { leaning } from './plates.ts';

const MAGENTA = '#e0247a';

const rays = (count: number, radius: number, colour: string, opacity = 1): Svg =>
  times(count, (index) =>
    fill([[0, 0], polar((index * 360) / count, radius), polar(((index + 0.5) * 360) / count, radius)], colour, opacity),
  ).join('');

export function portrait(is_hurt: boolean, costume?: Costume): Svg {
  const frame = leaning(-48, -15, 82, 70, 8);
  const [light, dark] = is_hurt ? ['#ff6a6a', RED[1]] : ['#2fe6cf', '#12a8b0'];
  const head = new Figure(0.8);
  const ears = is_hurt ? { near: [-96, -102, -122, -215], far: [-70, -45, 10] } : EARS.jaunty;
  head.at([0, 0], is_hurt ? -10 : -4, HEAD_SCALE, () =>
    draw_head(head, { face: is_hurt ? 'hurt' : 'cocky', ears, costume }),
  );
  return (
    inked(move(frame, 0, 2), INK, 5.5) +
    inked(frame, INK, 5.5) +
    inked(frame, dark, 2.5, '#ffffff') +
    clip([frame], at(0, 22, rays(12, 90, light))) +
    at(2, 22, head.svg(), 1.58)
  );
}

export function heart(is_full: boolean): Svg {
  const figure = new Figure(1.4);
  const shine = (): void => figure.at([9, -8], 40, 1, () => figure.flat(oval(0, 0, 4.4, 2.4), '#ffffff'));
  const outline = blob('0,-8! 8,-15 17,-10 15,3 0,16! -15,3 -17,-10 -8,-15');
  if (is_full) figure.part(outline, RED, { shade: 4.5, inside: shine });
  else figure.part(outline, ['#3d3273', '#2a2258'], { shade: -4 });
  return figure.svg(is_full ? '#ff9f9a' : '#5a4fa0');
}

export function combo_burst(): Svg {
  const slash = poly('-84,-16 -48,-20 -52,-30 96,-34 84,-17 108,-15 84,4 92,16 40,21 42,30 -94,32 -78,13 -106,11');
  const dots = times(60, (index) => {
    const [column, row] = [index % 10, Math.floor(index / 10)];
    return fill(oval(-96 + column * 9 + (row % 2) * 4.5, -18 + row * 9, 3 - column * 0.28), '#ff7ab8');
  });
  return (
    inked(move(slash, 1, 3), INK, 4) +
    inked(slash, MAGENTA, 4) +
    clip(
      [slash],
      fill(poly('-110,22 110,4 110,40 -110,40'), '#a8146e') +
        dots.join('') +
        fill(poly('-46,-27 90,-31 88,-28'), '#ffb3d4'),
    )
  );
}

export function go_arrow(): Svg {
  const figure = new Figure(2);
  for (const [x, material] of [
    [-50, TEAL],
    [-34, GOLD],
  ] as const) {
    figure.part(move(poly('-8,-15 2,-15 10,0 2,15 -8,15 0,0', 1.5), x, 0), material, { shade: 2.5, cast: 0 });
  }
  figure.part(poly('-26,-16 14,-16 10,-35 57,0 10,35 14,16 -26,16 -18,0', 3), GOLD, {
    shade: 6,
    cast: 0,
    inside: () => figure.stroke('17,-24 30,-14 42,-5', 3, '#ffffff'),
  });
  return figure.svg('#fff7b0');
}

/** A medal with a dark, empty middle for the rank's letter. */
export function rank_burst(): Svg {
  const figure = new Figure(2);
  for (const side of [-1, 1])
    figure.part(stretch(poly('8,40 44,28 66,92 44,84 32,104', 2), side, 1), [MAGENTA, '#a8146e', '#ff7ab8'], {
      shade: 6,
    });
  const face = (): void =>
    figure.part(oval(0, 0, 56), ['#2c2168', '#160f3a'], {
      shade: -6,
      ink: 1,
      inside: () => figure.raw(rays(12, 70, '#8f86e6', 0.16)),
    });
  figure.part(poly(star(0, 0, 84, 68, 16), 4), GOLD, {
    shade: 7,
    cast: 5,
    inside() {
      times(16, (stud) => figure.flat(oval(...polar(stud * 22.5, 66), 2.6), '#fffbe8'));
      face();
    },
  });
  return glow(0, 0, 110, 110, GOLD[0], 0.6) + figure.svg('#fff7b0', 2) + twinkle(62, -60, 20) + twinkle(-78, 34, 12);
}

/** Rubber-stamp ink, worn away in specks. */
export function review_failed_stamp(): Svg {
  const random = seeded_random(404);
  const border = (inset: number, rounding: number): Shape =>
    box(inset - 250, inset - 62, 500 - 2 * inset, 124 - 2 * inset, rounding);
  const specks = times(260, () => {
    const size = 0.5 + random() ** 4 * 2.6;
    return fill(
      oval(between(random, -250, 250), between(random, -62, 62), size * between(random, 1, 2.6), size),
      '#000',
    );
  });
  const id = unique_id();
  const wear =
    rect(-260, -70, 520, 140, '#fff') +
    fill(border(8, 12), '#000') +
    fill(border(13, 9), '#fff') +
    fill(border(16, 7), '#000');
  const lettering = text('REVIEW FAILED', 0, 19, 53, '#fff', { font: 'sign' });
  return (
    inked(border(0, 18), '#24081f', 4) +
    `<mask id="${id}">${wear}${lettering}${specks.join('')}</mask><g mask="url(#${id})">${fill(border(0, 18), RED[0])}</g>`
  );
}
