// What the Runner's three biomes are painted with. Every layer is drawn in the screen's own pixels, and repeats sideways.
import { type Shape, box, move, oval, poly, times } from '../kit/geometry.ts';
import type { Material } from '../kit/palette.ts';
import { type Random, between, seeded_random } from '../kit/random.ts';
import { type Svg, clip, fill, ramp, unique_id } from '../kit/svg.ts';

export const SCREEN_HEIGHT = 720;
/** The line that Hoppy runs on. */
export const GROUND_Y = 580;

/** Each layer's width, and the band of the screen that it covers. The biomes' scenes place them to match. */
export const LAYERS = {
  clouds: { width: 1800, top: 0, bottom: 380 },
  far: { width: 1800, top: 140, bottom: 560 },
  middle: { width: 2200, top: 200, bottom: 600 },
  near: { width: 2600, top: -32, bottom: 720 },
  ground: { width: 768, top: 544, bottom: 736 },
  front: { width: 2200, top: 620, bottom: 736 },
};

export type LayerName = keyof typeof LAYERS;
export type Painter = (width: number) => Svg;
export type Landscape = Record<LayerName | 'sky', Painter>;

export const all = (...parts: (Svg | Svg[])[]): Svg => parts.flat().join('');

/** What leaves by one side comes in by the other. */
export function wrapped(width: number, body: Svg): Svg {
  const id = unique_id();
  return `<defs><g id="${id}">${body}</g></defs>${[-width, 0, width].map((x) => `<use href="#${id}" x="${x}"/>`).join('')}`;
}

/** Fills a shape with evenly spaced colours, from top to bottom. */
export const wash = (shape: Shape, ...colours: string[]): Svg =>
  ramp(
    shape,
    colours.map((colour, index) => [index / (colours.length - 1), colour]),
  );

/** Air that thickens toward `bottom`, across the whole layer. */
export const haze = (width: number, top: number, bottom: number, colour: string, opacity = 1): Svg =>
  ramp(box(0, top, width, bottom - top), [
    [0, colour, 0],
    [1, colour, opacity],
  ]);

/** A form without ink, lit from the upper right: a bright rim, then its colour, then its shadow. */
export function lit(shape: Shape, [base, shade, light]: Material, depth: number, markings: Svg = ''): Svg {
  const body = clip([move(shape, depth * 0.75, -depth * 0.65)], fill(shape, base));
  const inner = fill(shape, shade) + body + markings;
  const rim = Math.min(3, depth * 0.3);
  return light ? fill(shape, light) + clip([move(shape, -rim, rim)], clip([shape], inner)) : clip([shape], inner);
}

export type Skyline = (x: number) => number;

/** Rolling heights that meet themselves after `width`. Each wave is [how many fit, how tall]. */
export function rolling(width: number, level: number, seed: number, ...waves: [number, number][]): Skyline {
  const random = seeded_random(seed);
  const phases = waves.map(() => random() * 7);
  return (x) =>
    waves.reduce(
      (y, [count, tall], index) => y + Math.sin((x / width) * count * 2 * Math.PI + phases[index]) * tall,
      level,
    );
}

/** Everything below a skyline. It overshoots the layer, so that a lit rim never shows at the seam. */
export const below = (width: number, skyline: Skyline, bottom = SCREEN_HEIGHT + 20): Shape => [
  ...times(Math.ceil(width / 6) + 21, (step): [number, number] => [step * 6 - 60, skyline(step * 6 - 60)]),
  [width + 60, bottom],
  [-60, bottom],
];

/** `count` things along the layer, each somewhere in its own share of it. */
export function strewn(width: number, count: number, seed: number, draw: (x: number, random: Random) => Svg): Svg {
  const random = seeded_random(seed);
  return wrapped(width, all(times(count, (index) => draw(((index + random()) * width) / count, random))));
}

/** Round lumps heaped on a base line: a cloud, a bush or a crown of leaves. */
export function heap(x: number, y: number, half_width: number, height: number, seed: number, count = 9): Shape[] {
  const random = seeded_random(seed);
  return times(count, (_, share) => {
    const swell = 0.35 + 0.65 * Math.sin(share * Math.PI) * between(random, 0.7, 1);
    return oval(
      x + (share * 2 - 1) * half_width,
      y - swell * height * 0.45,
      swell * height * 0.6,
      swell * height * 0.55,
    );
  });
}

/** Several lumps shaded as one form. */
export function puffy(lumps: Shape[], [base, shade, light = base]: Material, depth: number): Svg {
  const shifted = (by: number): Shape[] => lumps.map((lump) => move(lump, by * 0.5, -by));
  const paint = (shapes: Shape[], colour: string): Svg => all(shapes.map((shape) => fill(shape, colour)));
  return (
    paint(lumps, light) +
    clip(lumps, paint(shifted(-depth * 0.3), shade) + clip(shifted(-depth * 0.3), paint(shifted(depth), base)))
  );
}

export const tuft = (x: number, y: number, height: number, colour: string): Svg =>
  all(
    [-0.55, -0.1, 0.45].map((lean, index) =>
      fill(
        poly([
          [x + (index - 1.7) * height * 0.2, y],
          [x + lean * height, y - height * (index === 1 ? 1 : 0.72)],
          [x + (index - 0.3) * height * 0.2, y],
        ]),
        colour,
      ),
    ),
  );

export function pine(x: number, y: number, height: number, colour: string): Svg {
  const side = times(5, (tier): Shape => {
    const drop = ((tier + 1) / 5) * height;
    return [
      [drop * 0.24 + height * 0.03, drop - height],
      [drop * 0.11, drop - height * 1.02],
    ];
  }).flat();
  const outline: Shape = [
    [0, -height],
    ...side,
    [0, height * 0.3],
    ...side.toReversed().map(([across, down]): [number, number] => [-across, down]),
  ];
  return fill(move(outline, x, y), colour);
}

/** A slanted band of light that fades as it falls. */
export const shaft = (
  x: number,
  top: number,
  bottom: number,
  width: number,
  slant: number,
  colour: string,
  opacity: number,
): Svg =>
  ramp(
    poly([
      [x, top],
      [x + width, top],
      [x + width * 2.4 + slant, bottom],
      [x + slant, bottom],
    ]),
    [
      [0, colour, opacity],
      [1, colour, 0],
    ],
  );
