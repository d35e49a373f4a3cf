// Street furniture and the things bolted to walls.
import { type Shape, blob, box, move, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, blur, clip, fill, glow, inked, line, rect } from '../../../kit/svg.ts';
import { LINE, SHADOW, darker, form, layers, lighter, outlined, words } from './brush.ts';
import { beam, bulb } from './lighting.ts';
import { slab, wall } from './masonry.ts';
import { BASE_Y } from './stage.ts';

export const cable = (from_x: number, from_y: number, to_x: number, to_y: number, sag: number, width = 2): Svg =>
  line(`M${from_x} ${from_y}Q${(from_x + to_x) / 2} ${(from_y + to_y) / 2 + sag * 2} ${to_x} ${to_y}`, LINE, width);

export const pipe = (path: string, colour: string, width = 8): Svg =>
  layers(
    line(path, LINE, width + 2.6),
    line(path, darker(colour, 0.3), width),
    at(width / 9, -width / 9, line(path, colour, width * 0.68)),
    at(width / 5, -width / 5, line(path, lighter(colour, 0.25), width / 5)),
  );

export const air_conditioner = (x: number, y: number, colour = '#4b4a8a'): Svg =>
  layers(
    slab(x, y, 50, 34, colour, 9, 3),
    outlined(oval(x + 17, y + 17, 11.5), darker(colour, 0.65)),
    line(`M${x + 10} ${y + 11}l14 12m0 -12l-14 12`, colour, 4),
    times(4, (index) => line(`M${x + 34} ${y + 9 + index * 5}h11`, LINE, 1.6)),
  );

export const dish = (x: number, roof_y: number, colour: string): Svg =>
  at(
    x,
    roof_y,
    layers(
      pipe('M0 0V-50', darker(colour, 0.25), 3),
      form(blob('-22,-64! 14,-38! -6,-37 -20,-46'), colour, 4),
      line('M-5 -50l10 -14', colour, 2),
      glow(6, -65, 8, 8, '#ff6a8a'),
    ),
  );

/** A striped, scalloped awning that flares toward the street. */
export function awning(x: number, y: number, stripes: number, colours: [string, string]): Svg {
  const cloth = times(stripes, (index) => {
    const back = x + index * 30;
    const front = x - stripes * 1.25 - 3 + index * 32.5;
    const colour = colours[index % 2];
    const slope = poly(`${back},${y} ${back + 30},${y} ${front + 32.5},${y + 34} ${front},${y + 34}`);
    const scallop = move(blob('0,0! 32.5,0! 30,11 16,17 2,11'), front, y + 34);
    return inked(slope, darker(colour, 0.2), 0.8, LINE) + inked(scallop, colour, 0.8, LINE);
  });
  return layers(cloth, slab(x - 8, y - 6, stripes * 30 + 14, 8, darker(colours[0], 0.45), 0));
}

/** A low wall with iron railings, which closes a gap between buildings. */
export const railing = (x: number, width: number, colour: string, rim: string): Svg =>
  layers(
    line(`M${x} 366h${width}M${x} 380h${width}`, darker(colour), 4),
    times(Math.floor(width / 15), (index) => line(`M${x + 6 + index * 15} 368v34`, darker(colour), 2.4)),
    line(`M${x} 364h${width}`, rim, 1.2),
    wall(x, 400, width, colour),
    slab(x - 4, 394, width + 8, 9, lighter(colour, 0.12), 3),
    times(Math.floor((width - 20) / 138), (index) => {
      const post = x + 136 + index * 140;
      return slab(post, 356, 18, 68, lighter(colour, 0.05), 0) + slab(post - 3, 351, 24, 8, lighter(colour), 2);
    }),
  );

/** A lamp post whose head hangs 47 to the left of `x`. `street_light` switches it on. */
export const lamp_post = (x: number, colour: string): Svg =>
  layers(
    pipe(`M${x} ${BASE_Y + 14}V226q0 -26 -26 -26h-12`, colour, 6),
    slab(x - 8, BASE_Y - 22, 16, 40, colour, 0),
    outlined(move(blob('-66,208! -58,196 -42,193 -28,208!'), x, 0), colour),
  );

export const street_light = (x: number, colour: string): Svg =>
  beam(x - 47, 210, 480, 130, colour, 0.42) +
  glow(x - 47, 211, 50, 34, colour, 0.7) +
  fill(oval(x - 47, 209, 16, 4), '#fff3d0');

export const string_of_bulbs = (x: number, y: number, width: number, sag: number, colours: string[]): Svg =>
  layers(
    cable(x, y, x + width, y, sag, 1.4),
    times(Math.round(width / 40), (index, share) => {
      const along = 0.08 + share * 0.84;
      return bulb(x + along * width, y + 4 + 4 * sag * along * (1 - along), colours[index % colours.length]);
    }),
  );

/** A pasted or nailed-up notice, centred on `x`, `y`. */
export function notice(lines: string, x: number, y: number, width: number, paper: string, turn = 0, size = 11): Svg {
  const height = lines.split('\n').length * size * 1.18 + 13;
  const writing = words(lines, 0, -height / 2 + 5 + size, size, darker(paper, 0.8), 'ui');
  return at(x, y, slab(-width / 2, -height / 2, width, height, paper, 4) + writing, 1, turn);
}

export const rivets = (x: number, y: number, width: number, colour: string): Svg =>
  layers(
    times(
      Math.max(2, Math.round(width / 22)),
      (_, share) =>
        fill(oval(x + share * width, y + 1, 2), LINE, 0.6) +
        fill(oval(x + share * width, y, 1.6), lighter(colour, 0.3)),
    ),
  );

export const hazard_stripes = (x: number, y: number, width: number, height: number, colour = '#b8962e'): Svg =>
  layers(
    outlined(box(x, y, width, height), colour),
    clip(
      [box(x, y, width, height)],
      line(
        times(
          Math.ceil((width + height) / 26) + 1,
          (index) => `M${x + index * 26 + 6} ${y - 6}l${-height - 12} ${height + 12}`,
        ).join(''),
        LINE,
        9,
      ),
    ),
    rect(x, y, width, 2, '#ffffff', 0.18),
  );

/** A lattice girder along +x. Turn it with `at`. */
export const truss = (length: number, depth: number, colour: string, weight = 3): Svg =>
  line(`M0 0H${length}M0 ${depth}H${length}`, colour, weight) +
  line(
    `M0 0${times(Math.floor(length / depth), (index) => `L${(index + 1) * depth} ${index % 2 ? 0 : depth}`).join('')}`,
    colour,
    weight * 0.6,
  );

/** A near-black foreground shape with a coloured edge, slightly out of focus. Its foot is at y 70. */
export const silhouette = (parts: Shape[], edge: string, markings: Svg = ''): Svg =>
  blur(
    1.4,
    layers(
      parts.map((part) => fill(move(part, 2, -2), edge)),
      parts.map((part) => fill(part, SHADOW)),
      clip(parts, markings),
    ),
  );

/** A tower crane whose mast stands at `x` and whose jib runs from `jib_left` to `jib_right`. */
export function tower_crane(x: number, jib_left: number, jib_right: number, colour: string): Svg {
  const steel = (tint: string, weight: number): Svg =>
    at(x, BASE_Y + 6, truss(460, 26, tint, weight), 1, -90) +
    at(jib_left, 22, truss(jib_right - jib_left, 22, tint, weight));
  return layers(
    steel(LINE, 7.5),
    steel(colour, 4),
    slab(x - 8, 46, 44, 38, colour, 0, 6),
    outlined(box(x - 2, 53, 20, 16, 3), '#f0c070'),
    slab(x - 14, BASE_Y - 8, 54, 18, darker(colour), 0),
  );
}
