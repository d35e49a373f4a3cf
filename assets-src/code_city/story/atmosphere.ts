// Lighting, haze and smoke for the story's scenes.
import { layers, random_at } from '../districts/scenery/brush.ts';
import {
  type Point,
  type Shape,
  add,
  box,
  curve,
  move,
  oval,
  polar,
  profile,
  rotate,
  star,
  times,
  tube,
} from '../../kit/geometry.ts';
import { mix } from '../../kit/palette.ts';
import { between, pick } from '../../kit/random.ts';
import { type Svg, blend, clip, fill, filter, glow, radial } from '../../kit/svg.ts';
import { HEIGHT, WIDTH } from './camera.ts';

export const FRAME = box(0, 0, WIDTH, HEIGHT);

const PUFFS_IN_A_BANK = 9;

export interface Backlight {
  /** The direction that the light comes from, in degrees. */
  from: number;
  colour: string;
  /** The rim's width in picture pixels. */
  rim: number;
  /** What the side away from the light is multiplied by. */
  shadow: string;
  /** What the whole figure is multiplied by. */
  ambient?: string;
  /** Distance, as a colour laid over the figure and its strength. */
  haze?: [colour: string, opacity: number];
}

/** Sets a figure into a scene: a hard rim just inside its ink on the lit side, and a soft shadow on the other. */
export function backlit(
  { from, colour, rim, shadow, ambient = '#ffffff', haze = ['#ffffff', 0] }: Backlight,
  figure: Svg,
): Svg {
  const slid = (source: string, distance: number): string => {
    const [dx, dy] = polar(from, distance);
    return `<feOffset in="${source}" dx="${dx.toFixed(1)}" dy="${dy.toFixed(1)}"/>`;
  };
  const flood = (tint: string, opacity = 1): string => `<feFlood flood-color="${tint}" flood-opacity="${opacity}"/>`;
  const steps = [
    '<feComponentTransfer in="SourceAlpha" result="solid">',
    '<feFuncA type="linear" slope="4" intercept="-3"/></feComponentTransfer>',
    `<feMorphology radius="${Math.ceil(rim * 0.55)}" result="inner"/>`,
    `<feGaussianBlur in="solid" stdDeviation="${rim * 3}" result="bulk"/>${slid('bulk', rim * 7)}`,
    '<feComposite in="bulk" operator="arithmetic" k2="1.5" k3="-1.5" result="far_side"/>',
    `${flood(shadow)}<feComposite in2="far_side" operator="in"/>`,
    '<feBlend in2="SourceGraphic" mode="multiply" result="shaded"/>',
    `${flood(ambient)}<feBlend in2="shaded" mode="multiply" result="graded"/>`,
    `${slid('inner', -rim)}<feComposite in="inner" operator="out"/><feGaussianBlur stdDeviation="0.8" result="edge"/>`,
    `${flood(colour, 0.92)}<feComposite in2="edge" operator="in"/><feComposite in2="graded" result="rimmed"/>`,
    `${flood(...haze)}<feComposite in2="rimmed"/><feComposite in2="solid" operator="in" result="figure"/>`,
    '<feComposite in="figure" in2="SourceGraphic" operator="atop"/>',
  ];
  return filter(steps.join(''), figure);
}

/** Shafts of light that fade with distance. */
export function rays(centre: Point, reach: number, count: number, colour: string, opacity: number): Svg {
  const random = random_at(...centre, count);
  const shafts = times(count, (index): Shape => {
    const heading = ((index + random() * 0.6) * 360) / count;
    const spread = (between(random, 0.12, 0.55) * 360) / count;
    return [centre, add(centre, polar(heading, reach * 1.2)), add(centre, polar(heading + spread, reach * 1.2))];
  });
  return blend('screen', clip(shafts, glow(...centre, reach, reach, colour, opacity)));
}

export const bloom = (centre: Point, radius: number, colour: string, opacity: number): Svg =>
  blend('screen', glow(...centre, radius, radius, colour), opacity);

export const vignette = (colour: string, opacity: number): Svg =>
  radial(WIDTH / 2, HEIGHT / 2, WIDTH * 0.76, HEIGHT * 0.86, [
    [0.55, colour, 0],
    [1, colour, opacity],
  ]);

/** Billows along a path, lit from the direction `light_from`: smoke, storm cloud or exhaust. */
export function billows(path: string | Shape, radii: number[], [body, lit]: [string, string], light_from: number): Svg {
  const spine = curve(path);
  const random = random_at(...spine[0], radii[0]);
  const puffs = spine.map((centre, index) => {
    const radius = profile(radii, index / (spine.length - 1));
    return {
      radius,
      shapes: times(3, () =>
        oval(...add(centre, polar(random() * 360, radius * 0.6)), radius * between(random, 0.35, 0.75)),
      ),
    };
  });
  // Puffs are shaded a bank at a time, so that they merge into one mass with a few folds in it.
  return layers(
    times(Math.ceil(puffs.length / PUFFS_IN_A_BANK), (index) => {
      const bank = puffs.slice(index * PUFFS_IN_A_BANK, (index + 1) * PUFFS_IN_A_BANK);
      const tone = (depth: number, colour: string): Svg[] =>
        bank.flatMap(({ radius, shapes }) =>
          shapes.map((shape) => fill(move(shape, ...polar(light_from, -depth * radius)), colour)),
        );
      return layers(tone(0, lit), tone(0.08, mix(body, lit, 0.45)), tone(0.3, body));
    }),
  );
}

export function stars(count: number, lowest: number): Svg {
  const random = random_at(count, lowest);
  return layers(
    times(count, (index) => {
      const [x, y] = [random() * WIDTH, random() * random() * lowest];
      return fill(
        index % 14 ? oval(x, y, between(random, 0.6, 1.7)) : star(x, y, 7, 1.3, 4),
        '#ffffff',
        between(random, 0.25, 0.9),
      );
    }),
  );
}

/** Sparks that fly outward from `centre`, longer the farther they have come. */
export function sparks(centre: Point, [near, far]: Point, count: number, colours: string[]): Svg {
  const random = random_at(...centre, count);
  return layers(
    times(count, () => {
      const [heading, distance] = [random() * 360, between(random, near, far)];
      const streak = [distance, distance * between(random, 1.015, 1.07)].map((reach) =>
        add(centre, polar(heading, reach)),
      );
      return fill(
        tube(curve(streak), [0, (distance / far) * between(random, 1.2, 3.6)]),
        pick(random, colours),
        between(random, 0.55, 1),
      );
    }),
  );
}

export function firework(centre: Point, radius: number, colour: string): Svg {
  const random = random_at(...centre);
  const trails = times(40, (index) => {
    const [heading, reach] = [index * 9 + random() * 4, radius * (index % 2 ? 0.62 : 1) * between(random, 0.88, 1)];
    const trail = [0.4, 0.72, 1].map((share) =>
      add(add(centre, polar(heading, reach * share)), [0, share ** 2 * radius * 0.14]),
    );
    return fill(tube(curve(trail), [0, 0.9, radius / 44]), index % 2 ? '#ffffff' : colour);
  });
  return layers(glow(...centre, radius * 1.5, radius * 1.5, colour, 0.45), trails);
}

export function confetti(count: number, colours: string[], is_clear: (place: Point) => boolean): Svg {
  const random = random_at(count);
  return layers(
    times(count, () => {
      const place: Point = [random() * WIDTH, random() * HEIGHT];
      const size = between(random, 2, 4.4) ** 2;
      const piece = move(rotate(box(0, 0, size, size * between(random, 0.25, 0.6)), random() * 180), ...place);
      const colour = pick(random, colours);
      return is_clear(place) ? '' : fill(piece, colour, 0.92);
    }),
  );
}
