// What the sector is built from: riveted plate, racks, mesh fences and cameras.
import { type Shape, box, oval, poly, times } from '../../../kit/geometry.ts';
import { pick } from '../../../kit/random.ts';
import { type Svg, at, clip, fill, glow, inked, line, rect } from '../../../kit/svg.ts';
import { LINE, darker, form, layers, lighter, outlined, random_at, veil } from '../scenery/brush.ts';
import { pipe, rivets } from '../scenery/fittings.ts';
import { slab } from '../scenery/masonry.ts';
import type { Facet } from '../scenery/perspective.ts';
import { BASE_Y } from '../scenery/stage.ts';
import { CORAL, CYAN, GREEN, PLATE, RIM, TRIM, YELLOW } from './colours.ts';

const LAMPS = [CYAN, CYAN, GREEN, GREEN, YELLOW, '#16405e', '#16405e'];

/** A wall of riveted panels, of any outline. */
export function plating(shape: Shape, colour: string): Svg {
  const [left, top] = [0, 1].map((axis) => Math.min(...shape.map((point) => point[axis])));
  const width = Math.max(...shape.map(([x]) => x)) - left;
  const random = random_at(left, top, width);
  const panels = times(Math.ceil((BASE_Y - top) / 62), (row) =>
    times(Math.ceil(width / 104) + 1, (column) => {
      const [x, y] = [left + column * 104 - (row % 2) * 52, top + row * 62];
      const tint = pick(random, [colour, colour, lighter(colour, 0.05), darker(colour, 0.16)]);
      const vent =
        random() < 0.14 ? line(times(5, (slot) => `M${x + 30} ${y + 22 + slot * 6}h44`).join(''), LINE, 2.4, 0.6) : '';
      const stain = veil(box(x + random() * 90, y + 8, 4 + random() * 8, 50), LINE, [0.3, 0]);
      return layers(
        fill(box(x + 1, y + 1, 102, 60, 3), tint),
        rect(x + 3, y + 1, 98, 1.4, lighter(colour, 0.14)),
        rivets(x + 8, y + 8, 88, darker(colour, 0.2)),
        vent,
        stain,
      );
    }),
  );
  return (
    inked(shape, darker(colour), 1.5, LINE) +
    clip([shape], layers(panels.flat(), veil(box(left, BASE_Y - 80, width, 80), LINE, [0, 0.55])))
  );
}

/** A server cabinet as tall as a house. */
export function rack(x: number, top: number, width: number, colour = PLATE): Svg {
  const random = random_at(x, top);
  const units = times(Math.floor((BASE_Y - top - 30) / 30), (index) => {
    const y = top + 16 + index * 30;
    const bays =
      random() < 0.5
        ? times(
            4,
            (bay) =>
              fill(box(x + 18 + bay * 16, y + 6, 13, 13, 1.5), darker(colour, 0.5)) +
              rect(x + 20 + bay * 16, y + 15, 5, 2, pick(random, LAMPS)),
          )
        : times(10, (slot) => rect(x + 18 + slot * 6, y + 6, 2.6, 13, LINE, 0.6));
    const lamps = times(3, (lamp) => {
      const tint = pick(random, LAMPS);
      return (
        glow(x + width - 22 - lamp * 10, y + 12, 8, 8, tint, 0.5) +
        fill(oval(x + width - 22 - lamp * 10, y + 12, 2.2), tint)
      );
    });
    return layers(slab(x + 10, y, width - 20, 25, lighter(colour, random() * 0.12), 0), bays, lamps);
  });
  return layers(slab(x, top, width, BASE_Y - top + 2, darker(colour, 0.3), 0, 4), units);
}

/** A row of cabinets that runs away from the street. */
export function rack_row(side: Facet, top: number, colour: string, count: number): Svg {
  const whole = side(box(0, top, 1, BASE_Y - top));
  const random = random_at(...whole[1]);
  const cabinets = times(count, (index) =>
    times(Math.floor((BASE_Y - top - 20) / 30), (shelf) => {
      const [depth, y] = [(index + 0.12) / count, top + 14 + shelf * 30];
      const lamp = side(box(depth + 0.1 / count, y + 9, (0.15 + random() * 0.4) / count, 5));
      return fill(side(box(depth, y, 0.76 / count, 24)), lighter(colour, 0.08)) + fill(lamp, pick(random, LAMPS), 0.85);
    }),
  );
  const haze = veil(whole, RIM, whole[1][0] > whole[0][0] ? [0, 0.06, 0.5] : [0.5, 0.06, 0], true);
  return layers(outlined(whole, darker(colour, 0.35)), cabinets.flat(), haze);
}

/** Chain-link under razor wire, which closes a gap between buildings. */
export function fence(x: number, width: number): Svg {
  const wire = darker(PLATE, 0.3);
  const mesh = times(Math.ceil(width / 13) + 5, (index) => `M${x + index * 13 - 60} 346l60 60m0 -60l-60 60`).join('');
  return layers(
    clip([box(x, 346, width, 60)], line(mesh, wire, 1.2)),
    line(
      times(Math.floor(width / 15), (index) => `M${x + index * 15} 335a10 10 0 1 0 20 0a10 10 0 1 0 -20 0`).join(''),
      wire,
      1.2,
    ),
    pipe(`M${x} 346h${width}`, PLATE, 3),
    times(Math.ceil(width / 110), (index) => pipe(`M${x + 50 + index * 110} 404v-70l7 -12`, PLATE, 5)).slice(
      0,
      Math.floor((width + 50) / 110),
    ),
    slab(x, 400, width, 25, PLATE, 0),
    line(`M${x} 399h${width}`, RIM, 1.2, 0.7),
    rivets(x + 10, 412, width - 20, PLATE),
  );
}

export const icicles = (x: number, y: number, width: number): Svg => {
  const random = random_at(x, y);
  const spikes = times(Math.round(width / 11), (_, share) =>
    at(
      x + share * width,
      y,
      fill(poly(`-5,0 5,0 0,${8 + random() ** 2 * 34}`), '#9fe0f0') + fill(poly('-5,0 -1,0 0,8'), '#4a98c0'),
    ),
  );
  return layers(spikes, fill(box(x - 7, y - 4, width + 14, 7, 4), '#c4f0fa'));
};

/** A camera that pivots on the origin. */
export const camera = (): Svg =>
  layers(
    form(box(-14, -10, 46, 21, 4), '#5a84a8', 5),
    outlined(poly('-17,-14 42,-14 36,-7 -17,-7', 2), '#7aa4c4'),
    outlined(box(32, -5, 6, 14, 2), LINE),
    glow(38, 2, 9, 9, CYAN),
    glow(-6, 2, 6, 6, CORAL),
    outlined(oval(4, 4, 3), TRIM),
  );

export const camera_mount = (x: number, y: number): Svg =>
  slab(x - 9, y + 22, 18, 12, TRIM, 4) + pipe(`M${x} ${y + 24}v-20`, TRIM, 5);

/** A few lamps of a rack, for the scene to blink. */
export const blinkers = (): Svg =>
  layers(
    [0, 1, 3, 4, 7].map((shelf) =>
      at(
        (shelf % 3) * 10 - 10,
        shelf * 30 - 105,
        glow(0, 0, 11, 11, '#ffffff', 0.8) + fill(oval(0, 0, 2.6), '#ffffff'),
      ),
    ),
  );
