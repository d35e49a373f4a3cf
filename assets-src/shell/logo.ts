// The logos: bouncing block letters with a painted side, over a neon ribbon.
import { layers } from '../code_city/districts/scenery/brush.ts';
import { bulb, neon_text } from '../code_city/districts/scenery/lighting.ts';
import { Figure } from '../kit/figure.ts';
import { type Point, blob, box, move, oval, poly, star, times } from '../kit/geometry.ts';
import { text, text_width } from '../kit/lettering.ts';
import { BONE, INK, type Material, mix } from '../kit/palette.ts';
import { type Svg, at, fill, glow, gradient_stops, inked, unique_id } from '../kit/svg.ts';
import { AMBER, CYAN, PINK } from './colours.ts';

export const LOGO_SIZE: Point = [600, 270];
export const BRAWL_LOGO_SIZE: Point = [500, 240];

export type Paint = [top: string, middle: string, bottom: string, side: string];
const CARROT: Paint = ['#fff7b0', '#ffd52e', '#ff8a1e', '#c2255c'];
const EMBER: Paint = ['#fff3a8', '#ffb22e', '#ff3d55', '#8c1257'];

/** Centred on the origin. Each letter bobs and tilts, and the word arches by `arch`. */
export function block_letters(word: string, size: number, [top, middle, bottom, side]: Paint, arch: number): Svg {
  const gap = size * 0.025;
  const half = (text_width(word, size) + gap * word.length) / 2;
  const depth = size * 0.085;
  const each = (draw: (letter: string) => Svg): Svg =>
    layers(
      [...word].map((letter, index) => {
        const x = text_width(word.slice(0, index), size) + text_width(letter, size) / 2 + gap * (index + 0.5) - half;
        const bob = index % 2 ? 1 : -1;
        return at(x, arch * (x / half) ** 2 + bob * size * 0.018, draw(letter), 1, (x / half) * arch * 0.5 + bob * 2);
      }),
    );
  const solid = (colour: string, ink: number, steps: number): Svg =>
    each((letter) =>
      layers(
        times(steps, (_, share) =>
          text(letter, -share * depth * 0.3, share * depth, size, colour, { ink, ink_colour: colour }),
        ),
      ),
    );
  const id = unique_id();
  const stops = gradient_stops([
    [0, top],
    [0.42, middle],
    [0.5, middle],
    [0.5, mix(middle, bottom, 0.45)],
    [1, bottom],
  ]);
  return layers(
    `<linearGradient id="${id}" x2="0" y2="1">${stops}</linearGradient>`,
    solid('#ffffff', size * 0.115, 3),
    solid(INK, size * 0.088, 3),
    solid(side, size * 0.03, 6),
    each((letter) => text(letter, 0, 0, size, '#fffdf0', { ink: size * 0.028 })),
    each((letter) => text(letter, -size * 0.006, size * 0.014, size * 0.99, `url(#${id})`)),
  );
}

const FUR: Material = ['#fff6e6', BONE[1]];

function ears(): Svg {
  const figure = new Figure(2.6);
  const lining = (shape: string) => (): void => figure.part(blob(shape), ['#ff9db4', '#e0608f'], { ink: 0, shade: -3 });
  figure.part(blob('-20,12! -34,-20 -40,-50 -30,-76! -10,-52 -3,-20 -3,12!'), FUR, {
    shade: 5,
    inside: lining('-13,4! -26,-24 -29,-58! -15,-34'),
  });
  figure.part(blob('3,12! 3,-22 12,-54 28,-62 35,-44 28,-16 20,12!'), FUR, {
    shade: 5,
    inside: lining('11,4! 12,-24 22,-48! 23,-22'),
  });
  figure.part(blob('12,-54! 26,-67 48,-60 64,-34! 42,-36 27,-46'), FUR, { shade: 4 });
  return figure.svg();
}

const sparkle = (x: number, y: number, size: number): Svg =>
  glow(x, y, size * 1.5, size * 1.5, '#fff3c4', 0.7) + fill(star(x, y, size, size * 0.2, 4), '#ffffff');

function ribbon(half_width: number, height: number): Svg {
  const plate = poly(
    `${14 - half_width},0 ${half_width + 6},0 ${half_width - 14},${height} ${-6 - half_width},${height}`,
    9,
  );
  const tail = poly(
    `${half_width - 40},14 ${half_width + 46},14 ${half_width + 24},${14 + height * 0.46} ${half_width + 36},${height + 8} ${half_width - 40},${height + 8}`,
    3,
  );
  const tails = inked(tail, '#e0247a', 4.5) + fill(move(poly('0,0 22,0 2,46 -18,46'), half_width - 8, 14), '#8c1257');
  return layers(
    tails,
    at(0, 0, tails, 1, 0, true),
    inked(plate, INK, 8),
    inked(plate, '#1c1445', 3.4, PINK),
    times(Math.round(half_width / 11), (_, share) =>
      bulb((share * 2 - 1) * (half_width - 22) - 8, height + 1.5, AMBER, 2.3),
    ),
  );
}

export const logo = (): Svg =>
  layers(
    at(197, 84, ears(), 1, -8),
    at(300, 196, ribbon(222, 52)),
    at(300, 174, block_letters("HOPPY'S", 116, CARROT, 10)),
    neon_text('ADVENTURE ARCADE', 300, 238, 33, CYAN),
    [sparkle(110, 96, 15), sparkle(496, 110, 11), sparkle(392, 88, 7)],
  );

export function brawl_logo(): Svg {
  const burst = poly(
    '-226,-22 -150,-44 -170,-84 -70,-66 -10,-108 50,-76 160,-104 150,-58 232,-50 190,-8 226,34 140,40 120,82 30,54 -60,88 -110,52 -206,70 -186,20',
  );
  const title = layers(
    inked(burst, '#e0247a', 6),
    fill(
      burst.map(([x, y]): Point => [x * 0.84, y * 0.8]),
      '#a3156b',
    ),
    at(0, 50, block_letters('BRAWL', 112, EMBER, 0)),
    inked(box(-132, -90, 264, 44, 8), '#1c1445', 4),
    neon_text('CODE CITY', 0, -55, 38, CYAN),
    [-118, 118].map((x) => fill(oval(x, -68, 3), '#8f86e6')),
    sparkle(168, -26, 14),
  );
  return at(250, 128, title, 1, -5);
}
