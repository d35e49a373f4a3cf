// Marks that are drawn round a pose to show speed or mood. They take no outline and cast no shadow.
import type { Figure } from '../kit/figure.ts';
import { type Point, RADIANS_PER_DEGREE, add, crescent, curve, polar, star, tube } from '../kit/geometry.ts';
import { HIT_YELLOW, SMEAR } from '../kit/palette.ts';
import { type Svg, fill, inked } from '../kit/svg.ts';

/** `tip` is the end of whatever strikes, so one flourish fits a weapon of any length. */
export type Flourish = (figure: Figure, tip: Point) => void;

const SMEAR_BANDS = [
  { inset: 0, starts_at: 0.1, width: 1.2, colour: '#2f8cff', opacity: 0.4 },
  { inset: 0, starts_at: 0, width: 0.85, colour: SMEAR, opacity: 1 },
  { inset: 0, starts_at: 0.1, width: 0.5, colour: '#ffffff', opacity: 1 },
  { inset: 0.45, starts_at: 0.3, width: 0.16, colour: '#ffffff', opacity: 1 },
  { inset: 0.8, starts_at: 0.4, width: 0.16, colour: SMEAR, opacity: 1 },
];

function smear_bands(centre: Point, radius: Point, from: number, to: number, fatness: number): Svg {
  return SMEAR_BANDS.map(({ inset, starts_at, width, colour, opacity }) => {
    const shrink = 1 - fatness * inset;
    const start = from + (to - from) * starts_at;
    return fill(crescent(centre, radius[0] * shrink, radius[1] * shrink, start, to, fatness * width), colour, opacity);
  }).join('');
}

/** The path of a blow round an ellipse, from one angle to another. */
export const smear =
  (
    centre: Point,
    radius: Point,
    from: number,
    to: number,
    fatness = 0.5,
    layer: 'behind' | 'front' = 'behind',
  ): Flourish =>
  (figure) => {
    figure[layer] += figure.local(smear_bands(centre, radius, from, to, fatness));
  };

/** A smear that is just wide enough to end at the tip. */
export const smear_to_tip =
  (centre: Point, half_height: number, from: number, fatness = 0.5): Flourish =>
  (figure, tip) => {
    const to = Math.asin(Math.max(-0.9, Math.min(0.9, (tip[1] - centre[1]) / half_height)));
    const radius: Point = [(tip[0] - centre[0]) / Math.cos(to), half_height];
    smear(centre, radius, from, to / RADIANS_PER_DEGREE, fatness)(figure, tip);
  };

function speed_lines(head: Point, heading: number, length: number, spread: number): Svg {
  const lines = [
    { across: -1, behind: 6, share: 0.8, colour: '#ffffff' },
    { across: -1.45, behind: 16, share: 0.45, colour: SMEAR },
    { across: 1, behind: 4, share: 1, colour: '#ffffff' },
    { across: 1.45, behind: 14, share: 0.55, colour: SMEAR },
  ];
  return lines
    .map(({ across, behind, share, colour }) => {
      const front = add(add(head, polar(heading + 90, across * spread)), polar(heading, -behind));
      return fill(tube(curve([add(front, polar(heading, -length * share)), front]), [0, 0.6, 1.3]), colour);
    })
    .join('');
}

/** The wake of a straight blow: a tapering blur and speed lines that end at the tip. */
export const thrust_lines =
  (heading: number, length: number, spread = 11): Flourish =>
  (figure, tip) => {
    const wake = curve([add(tip, polar(heading, -length * 1.15)), add(tip, polar(heading, -spread))]);
    const blur = fill(tube(wake, [0, spread * 0.7, spread * 1.05]), SMEAR, 0.55);
    figure.behind += figure.local(blur + speed_lines(tip, heading, length, spread * 1.15));
  };

/** Speed lines that trail from a point on the body. */
export const slipstream =
  (from: Point, heading: number, length: number, spread = 12): Flourish =>
  (figure) => {
    figure.behind += figure.local(speed_lines(from, heading, length, spread));
  };

export const dizzy_stars =
  (centre: Point): Flourish =>
  (figure) => {
    const stars = [star(-19, 4, 5, 2.5, 5, -70), star(0, -4, 4, 2, 5), star(17, 3, 3.4, 1.7, 5, -110)];
    figure.at(
      centre,
      0,
      1,
      () => (figure.front += figure.local(stars.map((shape) => inked(shape, HIT_YELLOW, 0.9)).join(''))),
    );
  };

/** A four-pointed flash, at the tip unless told where. */
export const glint =
  (size: number, where?: Point): Flourish =>
  (figure, tip) => {
    const [x, y] = where ?? tip;
    const rays = fill(star(x, y, size * 0.7, size * 0.25, 4, -35), HIT_YELLOW);
    figure.front += figure.local(rays + fill(star(x, y, size, size * 0.22, 4, -80), '#ffffff'));
  };

/** Drops of sweat that fly from a point, fanned round a heading. */
export const sweat =
  (from: Point, heading: number): Flourish =>
  (figure) => {
    for (const turn of [-34, 0, 34]) {
      const drop = curve([add(from, polar(heading + turn, 6)), add(from, polar(heading + turn, turn ? 11 : 13))]);
      figure.front += figure.local(inked(tube(drop, [0.1, 1.7]), '#bff6ff', 0.7));
    }
  };
