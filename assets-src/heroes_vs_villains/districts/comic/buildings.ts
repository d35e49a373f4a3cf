// Walls, windows and the things that hang on them.
import { layers, random_at } from '../../../code_city/districts/scenery/brush.ts';
import { BASE_Y } from '../../../code_city/districts/scenery/stage.ts';
import { type Shape, blob, box, oval, polar, poly, times } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, clip, fill, line } from '../../../kit/svg.ts';
import { BLUE, BRASS, GLASS, GREEN, PAPER, PINK, SHADE, TOMATO, WOOD, YELLOW, shaded, sunlit } from './colours.ts';
import { cast_shadow, clump, dots, flat, pen_line, plank, rod, solid, spot } from './pen.ts';

/** An opening with a round top. */
export const arch = (x: number, y: number, width: number, height: number): Shape => [
  ...times(25, (_, share): [number, number] => {
    const [across, down] = polar(180 + share * 180, width / 2);
    return [x + width / 2 + across, y + width / 2 + down];
  }),
  [x + width, y + height],
  [x, y + height],
];

function brick_patches(top: number, width: number, colour: string): Svg {
  const random = random_at(top, width);
  const patch = layers(
    [box(0, 0, 22, 9, 2), box(25, 0, 22, 9, 2), box(12, 12, 22, 9, 2)].map((brick, index) =>
      fill(brick, index === 1 ? sunlit(colour, 0.25) : shaded(colour, 0.16)),
    ),
  );
  const count = Math.round((width * (BASE_Y - top)) / 5200);
  return layers(times(count, () => at(between(random, -10, width), between(random, top, BASE_Y), patch)));
}

/** A brick front from x 0, with its shaded side wall on the left and its shadow on the pavement. */
export function facade(top: number, width: number, colour: string, trim = PAPER): Svg {
  const side = poly(`0,${top} -38,${top + 30} -38,${BASE_Y - 10} 0,${BASE_Y}`);
  const wall = box(0, top, width, BASE_Y - top);
  return layers(
    fill(poly(`-38,${BASE_Y - 4} ${width},${BASE_Y} ${width - 30},446 -76,446`), SHADE, 0.2),
    flat(side, shaded(colour, 0.36)) + dots(side),
    flat(wall, colour) + clip([wall], brick_patches(top, width, colour) + dots(box(0, top, width, 46))),
    times(Math.floor(width / 34), (_, share) => plank(8 + share * (width - 28), top + 8, 12, 14, trim, 3)),
    plank(-10, top - 8, width + 20, 17, trim),
    plank(-3, BASE_Y - 20, width + 6, 20, shaded(colour, 0.22), 0),
  );
}

/** Glass with `inside` behind it. */
export function pane(shape: Shape, inside: Svg = '', colour = GLASS): Svg {
  const [left, top] = [Math.min(...shape.map(([x]) => x)), Math.min(...shape.map(([, y]) => y))];
  const glints =
    fill(poly('46,0 66,0 -94,260 -114,260'), PAPER, 0.3) + fill(poly('74,0 80,0 -80,260 -86,260'), PAPER, 0.3);
  const reveal = fill(box(0, 0, 900, 9), SHADE, 0.25);
  return flat(shape, colour) + clip([shape], at(left, top, glints) + inside + at(left, top, reveal));
}

export function shrub(x: number, y: number, width: number, blossom = PINK): Svg {
  const random = random_at(x, y, width);
  const leaves = times(Math.ceil(width / 13), (_, share) =>
    oval(x + share * width, y - between(random, 0, 7), between(random, 8, 12)),
  );
  const flowers = leaves.map((leaf, index) => spot(leaf[0][0] - 9, leaf[0][1] - 3, 3.4, index % 2 ? blossom : PAPER));
  return clump(leaves, GREEN, fill(box(x - 20, y + 1, width + 40, 20), SHADE, 0.25)) + layers(flowers);
}

/** A shuttered window, 52 by 66. Without a `tenant` it has bars and a flower box. */
export function casement(x: number, y: number, shutter: string, tenant: Svg = ''): Svg {
  const leaf = (left: number): Svg =>
    plank(left, 0, 16, 66, shutter, 3) +
    line(times(6, (slat) => `M${left + 4} ${12 + slat * 9}h8`).join(''), shaded(shutter), 2);
  const glass = pane(box(0, 0, 52, 66), '', tenant ? shaded(BLUE, 0.5) : GLASS);
  const front = tenant ? at(26, 67, tenant, 0.9) : rod('M26 2v62M2 28h48', PAPER, 2) + shrub(2, 62, 48);
  return at(x, y, leaf(-18) + leaf(54) + glass + front + plank(-8, 66, 68, 9, PAPER));
}

export const door = (x: number, width: number, colour: string, top = 296): Svg =>
  layers(
    flat(arch(x - 6, top - 6, width + 12, BASE_Y - top + 6), PAPER),
    solid(arch(x, top, width, BASE_Y - top), colour, 5),
    pane(arch(x + 12, top + 12, width - 24, 50)),
    line(`M${x + 12} 378h${width - 24}v32h${24 - width}z`, shaded(colour), 2),
    flat(oval(x + width - 8, 368, 3.5), BRASS),
    plank(x - 12, BASE_Y - 3, width + 24, 9, PAPER, 3),
  );

export function awning(x: number, y: number, width: number, colour: string): Svg {
  const count = Math.round(width / 64) * 2 + 1;
  const [back, front] = [width / count, (width + 28) / count];
  const strips = times(count, (index) => {
    const [top, hem] = [x + index * back, x - 14 + index * front];
    const cloth = index % 2 ? PAPER : colour;
    const flap = blob(`${hem},${y + 30}! ${hem + front},${y + 30}! ${hem + front - 4},${y + 43} ${hem + 4},${y + 43}`);
    const slope = poly(`${top},${y} ${top + back},${y} ${hem + front},${y + 30} ${hem},${y + 30}`);
    return flat(flap, shaded(cloth, 0.16)) + flat(slope, cloth);
  });
  return cast_shadow(box(x + 8, y + 20, width - 8, 28), 10) + layers(strips);
}

/** Hangs things along a line that sags from (0, `y`) to (`width`, `y`). */
export function strung(width: number, y: number, sag: number, things: Svg[]): Svg {
  const hung = things.map((thing, index) => {
    const share = (index + 0.5) / things.length;
    return at(share * width, y + 4 * sag * share * (1 - share), thing, 1, ((0.5 - share) * sag * 400) / width);
  });
  return pen_line(`M0 ${y}q${width / 2} ${sag * 2} ${width} 0`) + layers(hung);
}

export const bunting = (width: number, y: number, colours = [TOMATO, PAPER, YELLOW, BLUE]): Svg =>
  strung(
    width,
    y,
    width / 14,
    times(Math.round(width / 30), (index) => flat(poly('-9,0 9,0 0,22'), colours[index % colours.length])),
  );

export const railing = (x: number, top: number, width: number, bottom: number, colour: string, pitch = 22): Svg =>
  rod(
    times(Math.round(width / pitch) + 1, (_, share) => `M${x + share * width} ${top}V${bottom}`).join(''),
    colour,
    3,
  ) + rod(`M${x - 4} ${top}h${width + 8}`, colour, 6);

export const crate = (x: number, y: number, width: number, height: number, colour = WOOD): Svg =>
  solid(box(x, y, width, height, 2), colour, 6) +
  line(
    `M${x + 8} ${y + 8}h${width - 16}v${height - 16}h${16 - width}zl${width - 16} ${height - 16}`,
    shaded(colour, 0.4),
    2,
  );

export const column = (x: number, top: number, bottom: number, colour: string): Svg =>
  layers(
    cast_shadow(box(x - 17, top, 34, bottom - top - 10), 10),
    solid(poly(`${x - 16},${top} ${x + 16},${top} ${x + 19},${bottom} ${x - 19},${bottom}`), colour, 9),
    line([-6, 2, 10].map((flute) => `M${x + flute} ${top + 20}V${bottom - 18}`).join(''), shaded(colour, 0.22), 1.8),
    plank(x - 25, top, 50, 12, colour),
    [-23, 23].map((side) => flat(oval(x + side, top + 13, 7), colour) + spot(x + side, top + 13, 2)),
    plank(x - 25, bottom - 11, 50, 11, colour, 0),
  );
