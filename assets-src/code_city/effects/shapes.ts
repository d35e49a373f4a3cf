// What effects are built from. They have no ink, and two or three flat tones.
import { type Point, type Shape, add, curve, oval, polar, times, tube } from '../../kit/geometry.ts';
import { seeded_random } from '../../kit/random.ts';
import { type Svg, clip, fill } from '../../kit/svg.ts';

export type Puff = [x: number, y: number, radius: number];

/** Eases out: fast at first, then slow. */
export const ease_out = (share: number): number => 1 - (1 - share) ** 2.4;

/** A cartoon cloud, lit from the upper right. */
export function puffs(list: Puff[], [light, shade]: [string, string]): Svg {
  const visible = list.filter(([, , radius]) => radius > 0.4);
  const balls = visible.map(([x, y, radius]) => oval(x, y, radius));
  const lit = visible.map(([x, y, radius]) => fill(oval(x + radius * 0.18, y - radius * 0.3, radius * 0.92), light));
  return balls.map((ball) => fill(ball, shade)).join('') + clip(balls, lit.join(''));
}

/** A streak that is pointed at its tail and round at its head. */
export const streak = (tail: Point, head: Point, radius: number, colour: string): Svg =>
  fill(tube(curve([tail, head]), [0, radius * 0.55, radius]), colour);

/** A four-pointed star with hollow sides. */
export function twinkle(x: number, y: number, radius: number, colour = '#ffffff'): Svg {
  const points = times(48, (index): Point => {
    const [across, down] = polar(index * 7.5);
    return [x + across ** 3 * Math.abs(across) * radius, y + down ** 3 * Math.abs(down) * radius];
  });
  return fill(points, colour);
}

/** An uneven star, every third spike of it long. */
export function burst(radius: number, spikes: number, seed: number, core = 0.3): Shape {
  const random = seeded_random(seed * 7717);
  return times(spikes * 2, (index) => {
    const spike = index % 6 === 0 ? 1 : 0.55 + random() * 0.25;
    return polar(((index + random() * 0.5) * 180) / spikes - 20, radius * (index % 2 ? core + random() * 0.08 : spike));
  });
}

export const ring = (radius_x: number, radius_y: number, width: number, colour: string, opacity = 1): Svg =>
  `<ellipse rx="${radius_x}" ry="${radius_y}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}"/>`;

/** Draws `count` things in all directions, each with its own repeatable `reach` from 0.7 to 1. */
export function scatter(
  count: number,
  seed: number,
  draw: (heading: number, reach: number, index: number) => Svg,
): Svg {
  const random = seeded_random(seed * 7717);
  return times(count, (index) => draw(((index + random() * 0.7) * 360) / count, 0.7 + random() * 0.3, index)).join('');
}

/** Streaks that fly out to `radius` and thin away as `age` goes from 0 to 1. */
export const flying_sparks = (count: number, radius: number, age: number, colours: string[]): Svg =>
  scatter(count, count, (heading, reach, index) => {
    const head = radius * reach * (0.5 + 0.5 * ease_out(age));
    const tail = head - radius * 0.36 * (1.1 - age);
    const droop: Point = [0, age ** 2 * radius * 0.1];
    return streak(
      polar(heading, tail),
      add(polar(heading, head), droop),
      radius * 0.045 * (1.25 - age),
      colours[index % colours.length],
    );
  });
