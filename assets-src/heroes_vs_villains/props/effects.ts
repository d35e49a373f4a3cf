// The effects that Heroes vs. Villains adds to the shared ones. `age` runs from 0 to 1, and `phase` round a loop.
import {
  type Shape,
  blob,
  box,
  curve,
  move,
  oval,
  polar,
  poly,
  star,
  stretch,
  times,
  tube,
} from '../../kit/geometry.ts';
import { text } from '../../kit/lettering.ts';
import { HIT_RED, HIT_YELLOW, INK } from '../../kit/palette.ts';
import { type Svg, at, clip, fill, inked } from '../../kit/svg.ts';
import { OAK, PAPER, TIN, TOMATO, WATER } from './materials.ts';

const LINE = 1.4;
const DROP = blob('-9,0! 0,-3.4 5,0 0,3.4');
const SPARK_COLOURS = [HIT_YELLOW, '#ff5fb0', '#4fd2ff'];
const CURE = '#4be86a';

/** Quick at first, as anything thrown is. */
const spread = (age: number): number => 1 - (1 - age) ** 2;

/** Several shapes under one outline. */
const merged = (shapes: Shape[], colour: string): Svg =>
  shapes.map((shape) => inked(shape, colour, LINE)).join('') + shapes.map((shape) => fill(shape, colour)).join('');

const thrown_drops = (age: number, reach: number, colour: string): Svg =>
  times(7, (index, share) => {
    const heading = -165 + 150 * share;
    const [x, y] = polar(heading, reach * (0.35 + 0.65 * spread(age)) * (index % 2 ? 0.72 : 1));
    return at(x, y + 14 * age * age, inked(DROP, colour, LINE), 1.25 - 0.8 * age, heading);
  }).join('');

/** A fried egg. */
export const splat = (age: number): Svg => {
  const white = blob('-36,0 -24,-9 -8,-8 6,-13 24,-8 38,-2 27,7 10,7 -4,12 -22,8');
  const yolk = inked(oval(2, -4, 11, 8), '#ffc21f', LINE) + fill(oval(-2, -7, 3.4, 2), '#ffffff');
  return (
    at(0, 0, inked(white, PAPER[0], LINE) + yolk, 0.7 + 0.4 * spread(age)) +
    (age < 0.7 ? thrown_drops(age, 52, PAPER[0]) : '')
  );
};

export const splash = (age: number): Svg => {
  const crown = poly('-30,0 -42,-26 -22,-13 -17,-40 -6,-16 3,-48 10,-16 22,-38 24,-12 43,-24 30,0 0,7', 2);
  const body = stretch(crown, 0.7 + 0.5 * age, 1.1 - age * age);
  const water = inked(body, WATER[0], LINE) + fill(stretch(body, 0.55), WATER[2]);
  return water + thrown_drops(age, 66, WATER[0]);
};

export const firework = (age: number): Svg => {
  const reach = 26 + 46 * spread(age);
  const sparks = times(12, (index) => {
    const distance = reach * (index % 2 ? 0.75 : 1);
    const colour = SPARK_COLOURS[index % SPARK_COLOURS.length];
    const tail = tube(
      [polar(index * 30, distance * (0.3 + 0.55 * age)), polar(index * 30, distance)],
      [0.3, 2.6 - 2 * age],
    );
    return (
      inked(tail, colour, 1) + inked(star(...polar(index * 30, distance), 9 - 6 * age, 4 - 2.6 * age, 5), colour, 1)
    );
  });
  const bang =
    inked(star(0, 0, 54, 30, 9), HIT_RED, LINE) +
    fill(star(0, 0, 40, 21, 9), HIT_YELLOW) +
    fill(oval(0, 0, 14), '#ffffff');
  return sparks.join('') + (age < 0.5 ? at(0, 0, bang, 1 - 1.3 * age, age * 60) : '');
};

export const storm_cloud = (phase: number): Svg => {
  const puffs = [
    [-46, 6, 17],
    [-24, -8, 23],
    [6, -14, 26],
    [34, -4, 21],
    [52, 9, 14],
    [-14, 11, 16],
    [18, 11, 16],
  ].map(([x, y, radius], index) => oval(x, y, radius + polar((phase + index / 3) * 360, 1.4)[1]));
  const lit = puffs.map((puff) => fill(move(puff, -2, -7), '#7f7bb4')).join('');
  return merged(puffs, '#4b4680') + clip(puffs, lit);
};

export const wind = (): Svg =>
  [
    tube(curve('-70,0 -10,-1 44,0 60,-7 52,-16 44,-10'), [0.1, 1.3, 1.7, 0.4]),
    tube(curve('-48,9 -10,8 26,9'), [0.1, 1.2, 0.3]),
  ]
    .map((streak) => inked(streak, '#ffffff', 0.6, '#5f8fd0'))
    .join('');

export const cure = (): Svg => merged([box(-9, -3.2, 18, 6.4, 1), box(-3.2, -9, 6.4, 18, 1)], CURE);

/** In place of Code City's chips and key caps. */
export const DEBRIS: (() => Svg)[] = [
  () => inked(star(0, 0, 9, 4.2, 5), HIT_YELLOW, LINE),
  () => inked(poly('-9,-3 7,-4 10,0 6,1 8,3 -8,3'), OAK[0], LINE),
  () => inked(star(0, 0, 7, 3.2, 5), '#ffffff', LINE),
  () => inked(poly('-6,-4 6,-5 7,4 -5,5', 1), TOMATO[0], LINE),
  () => inked(star(0, 0, 6, 5.2, 3), TIN[0], LINE) + fill(oval(0, 0, 2), INK),
];

/** The knockout stamp, drawn as a comic's panel. */
export function to_be_continued(): Svg {
  const arrow = poly('-244,-44 186,-44 186,-60 246,-4 186,52 186,36 -244,36 -226,-4');
  const dots = times(44 * 4, (index) => {
    const row = Math.floor(index / 44);
    return fill(oval(-240 + (index % 44) * 11 + (row % 2) * 5.5, 9 + row * 9, 1 + row * 0.9), '#ff9d1f');
  });
  return (
    inked(move(arrow, 4, 8), HIT_RED, 4) +
    inked(arrow, HIT_YELLOW, 4) +
    clip([arrow], dots.join('')) +
    text('TO BE CONTINUED...', -2, 10, 38, INK, { font: 'sign' })
  );
}
