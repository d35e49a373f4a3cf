// Ironwork, for the train and the fortress.
import { layers } from '../../../code_city/districts/scenery/brush.ts';
import { type Shape, blob, box, move, oval, polar, poly, rotate, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, line } from '../../../kit/svg.ts';
import { BRASS, PAPER, PEN, TOMATO, shaded, sunlit } from './colours.ts';
import { flat, pen_line, rod, solid, spot } from './pen.ts';

export const rivets = (x: number, y: number, width: number, colour: string, pitch = 24): Svg =>
  layers(times(Math.round(width / pitch) + 1, (_, share) => spot(x + share * width, y, 2.3, shaded(colour, 0.5))));

/** A riveted sheet with rounded corners. */
export const plate = (x: number, y: number, width: number, height: number, colour: string, markings: Svg = ''): Svg =>
  solid(box(x, y, width, height, 8), colour, 12, markings) +
  layers([y + 9, y + height - 9].map((row) => rivets(x + 11, row, width - 22, colour)));

export const pipe = (path: string, colour: string, width = 16): Svg =>
  rod(path, shaded(colour), width) +
  at(width * 0.12, -width * 0.12, line(path, colour, width * 0.66)) +
  at(width * 0.2, -width * 0.2, line(path, sunlit(colour, 0.6), width * 0.14));

const ticks = (radius: number, count: number): Svg =>
  pen_line(
    times(
      count,
      (index) => `M${polar((index * 360) / count, radius * 0.7)}L${polar((index * 360) / count, radius * 0.88)}`,
    ).join(''),
  );

/** A clock or a gauge, with a hand at each of `hands` degrees. */
export const dial = (x: number, y: number, radius: number, ...hands: number[]): Svg =>
  at(
    x,
    y,
    layers(
      solid(oval(0, 0, radius * 1.2), BRASS, 4),
      flat(oval(0, 0, radius), PAPER),
      ticks(radius, 12),
      hands.map((degrees, index) =>
        line(`M0 0L${polar(degrees, radius * (index ? 0.5 : 0.76))}`, index ? PEN : TOMATO, 2 + radius / 16),
      ),
      spot(0, 0, 3),
    ),
  );

/** Lit evenly, so that it can turn. */
export function cog(radius: number, colour: string): Svg {
  const teeth = times(12, (index): Shape =>
    rotate(
      move(
        poly('-9,-12 0,-6 0,6 -9,12').map(([x, y]) => [x, (y * radius) / 62]),
        radius,
        0,
      ),
      index * 30,
    ),
  );
  const holes = times(5, (index) =>
    flat(oval(...polar(index * 72, radius * 0.48), radius * 0.16), shaded(colour, 0.6)),
  );
  return layers(flat(teeth.flat(), colour), holes, flat(oval(0, 0, radius * 0.14), sunlit(colour)));
}

export function wheel(radius: number, colour: string, spokes: number, hub: Svg = ''): Svg {
  const ring = (size: number): string =>
    `M${-size} 0a${size} ${size} 0 1 0 ${size * 2} 0a${size} ${size} 0 1 0 ${-size * 2} 0`;
  const bars = times(spokes, (index) => `M0 0L${polar((index * 360) / spokes, radius * 0.85)}`).join('');
  return layers(
    fill(oval(0, 0, radius * 0.9), PEN, 0.45),
    rod(bars, colour, radius * 0.1),
    hub,
    rod(ring(radius * 0.86), colour, radius * 0.14),
    rod(ring(radius * 0.96), '#d5d9f2', radius * 0.07),
    flat(oval(0, 0, radius * 0.2), BRASS),
  );
}

/** An open umbrella's cloth: its hem is centred on the origin. */
export function canopy(radius: number, height: number, colours: string[], panels = 5): Svg {
  const rib = (index: number): Shape =>
    times(14, (_, share) => [
      -Math.cos((index / panels) * Math.PI) * radius * Math.sin((share * Math.PI) / 2),
      -height * Math.cos((share * Math.PI) / 2),
    ]);
  const cloth = times(panels, (index) => {
    const [left, right] = [rib(index), rib(index + 1)];
    const [from, span] = [left[13][0], right[13][0] - left[13][0]];
    const hem: Shape = times(12, (_, share) => [from + span * share, -Math.sin(share * Math.PI) * span * 0.17]);
    const colour = colours[index % colours.length];
    return flat([...left, ...hem, ...right.toReversed()], shaded(colour, Math.max(0, 0.3 - (index * 0.7) / panels)));
  });
  return rod(`M0 ${-height}v${-6 - radius * 0.1}`, BRASS, 2 + radius * 0.03) + layers(cloth);
}

export const umbrella = (radius: number, colours: string[]): Svg =>
  rod(`M0 -12V${radius}a${radius * 0.13} ${radius * 0.13} 0 0 1 ${-radius * 0.26} 0`, BRASS, 2 + radius * 0.04) +
  canopy(radius, radius * 0.7, colours);

/** A rolled umbrella, 200 tall, standing on its point at the origin. */
export const furled = (colour: string): Svg =>
  rod('M0 0V-184a14 14 0 0 1 28 0v6', BRASS, 6) +
  solid(blob('0,-14! 13,-80 19,-146! 8,-140! 0,-150! -8,-140! -19,-146! -13,-80'), colour, 7) +
  line('M-6 -136L0 -30M8 -136L2 -50', shaded(colour, 0.45), 1.6) +
  flat(box(-15, -104, 30, 7, 2), PAPER);
