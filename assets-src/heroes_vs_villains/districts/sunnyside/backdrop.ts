// Brightwater Bay on a fine morning, with the Baron's fortress in the far distance.
import { layers, random_at, wash, words } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, poly, times } from '../../../kit/geometry.ts';
import { mix } from '../../../kit/palette.ts';
import { between, pick } from '../../../kit/random.ts';
import { type Svg, at, fade, fill, inked, line, rect } from '../../../kit/svg.ts';
import { BLUE, CREAM, LILAC, MINT, ORANGE, PAPER, PEN, PINK, PLUM, TOMATO, YELLOW, shaded } from '../comic/colours.ts';
import { umbrella } from '../comic/machines.ts';
import { cloud, hills, sun } from '../comic/outdoors.ts';
import { flat, halftone, rays, rod } from '../comic/pen.ts';

const HAZE = '#bfeaf7';

export const sky = (width: number): Svg =>
  layers(
    wash(box(-40, -40, width + 80, 520), '#3aa6f0', '#6fcdf7', '#d9f6f2'),
    fade(0.3, halftone(-40, width + 80, 190, -30, '#2380e0', 20)),
    rays(700, 150, 1100, 18, PAPER, 0.17),
    sun(700, 150, 44),
    cloud(170, 190, 250) + cloud(470, 236, 150) + cloud(1010, 200, 230) + cloud(1380, 170, 200),
  );

function tower(x: number, width: number, top: number, colour: string, style: number): Svg {
  const ink = mix(colour, BLUE, 0.55);
  const step = inked(box(x + width * 0.2, top - 16, width * 0.6, 20), colour, 1, ink);
  const spire = inked(
    poly(`${x + width * 0.3},${top - 14} ${x + width / 2},${top - 56} ${x + width * 0.7},${top - 14}`),
    colour,
    1,
    ink,
  );
  const windows = times(3, (index) => `M${x + width * (0.42 + index * 0.2)} ${top + 10}V330`).join('');
  return layers(
    [spire + step, step, ''][style],
    inked(box(x, top, width, 340 - top), colour, 1, ink),
    rect(x, top, width * 0.26, 340 - top, ink, 0.5),
    line(windows, ink, 2.4, 0.6),
  );
}

const yacht = (x: number, y: number, colour: string): Svg =>
  at(
    x,
    y,
    fill(poly('0,-4 0,-34 18,-4'), PAPER) +
      fill(poly('-3,-4 -3,-26 -15,-4'), colour) +
      fill(poly('-17,-2 20,-2 13,5 -12,5'), shaded(colour)),
  );

export function far(width: number): Svg {
  const random = random_at(width);
  const towers = times(46, (_, share) => {
    const rise = 34 + 80 * Math.sin(share * 11) ** 2 * between(random, 0.4, 1);
    const colour = mix(pick(random, [CREAM, PINK, LILAC, PAPER]), HAZE, 0.45);
    return tower(share * width - 20, between(random, 34, 56), 320 - rise, colour, Math.floor(random() * 3));
  });
  const ripples = times(70, () => `M${random() * width} ${between(random, 336, 410)}h${between(random, 10, 40)}`);
  return layers(
    fade(0.55, at(1330, 176, umbrella(42, [PLUM, LILAC]), 1, 8)),
    fill(hills(width, 274, 26, 3), '#9edbd0'),
    towers,
    wash(box(-40, 326, width + 80, 140), '#62c9ee', '#2f9be0'),
    rect(-40, 323, width + 80, 5, CREAM),
    line(ripples.join(''), PAPER, 2, 0.7),
    times(9, (index, share) =>
      yacht(90 + share * (width - 200), between(random, 346, 376), [TOMATO, YELLOW, PLUM][index % 3]),
    ),
  );
}

function cottage(x: number, top: number, colour: string): Svg {
  const [wall, roof, ink] = [mix(colour, HAZE, 0.2), mix(TOMATO, HAZE, 0.25), '#6a74b8'];
  return layers(
    inked(box(x, top, 62, 440 - top), wall, 1.2, ink) + rect(x, top, 14, 440 - top, ink, 0.28),
    inked(box(x + 42, top - 30, 9, 22), wall, 1.2, ink),
    inked(poly(`${x - 6},${top} ${x + 14},${top - 24} ${x + 48},${top - 24} ${x + 68},${top}`), roof, 1.2, ink),
    times(6, (index) => rect(x + 22 + (index % 2) * 19, top + 12 + Math.floor(index / 2) * 28, 10, 15, ink, 0.7)),
  );
}

function lighthouse(x: number): Svg {
  const ink = '#6a74b8';
  const courses = times(5, (index) => {
    const [top, half] = [232 + index * 34, 15 + index * 2.5];
    return inked(
      poly(`${-half},${top} ${half},${top} ${half + 2.5},${top + 34} ${-half - 2.5},${top + 34}`),
      index % 2 ? TOMATO : PAPER,
      1.2,
      ink,
    );
  });
  const lantern =
    inked(box(-11, 206, 22, 22), YELLOW, 1.2, ink) + inked(poly('-17,206 0,188 17,206'), TOMATO, 1.2, ink);
  const rock = inked(blob('-90,440! -60,388 0,378 64,392 100,440!'), MINT, 1.2, ink);
  return at(x, 0, layers(courses, lantern, inked(box(-21, 226, 42, 6), PAPER, 1.2, ink), rock));
}

export function middle(width: number): Svg {
  const random = random_at(width);
  const terraces = [330, 1130, 1900, 2420, 3180].map((start) =>
    times(4, (index) =>
      cottage(start + index * 58, between(random, 316, 366), pick(random, [YELLOW, PINK, MINT, CREAM, ORANGE])),
    ),
  );
  return layers(terraces.flat(), lighthouse(900), lighthouse(2800));
}

export const banner_plane = (): Svg =>
  layers(
    line('M74 -8L112 0L74 8', PEN, 1),
    flat(blob('-170,-12! -90,-17 0,-9 76,-14! 76,14! 0,19 -90,11 -170,16! -160,2!'), PAPER),
    words('SUNSHINE: WHILE STOCKS LAST', -42, 7, 15, TOMATO, 'title'),
    flat(blob('108,-16! 120,-4! 160,-7 170,2 158,10 112,4!'), TOMATO),
    rod('M134 -15h26M134 10h26', YELLOW, 3) + line('M140 -14v22M154 -14v22M173 -10v24', PEN, 1.4),
  );
