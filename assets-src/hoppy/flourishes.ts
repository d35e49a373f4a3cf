// Marks that are drawn round a pose to show speed or mood. They take no outline and cast no shadow.
import type { Figure } from '../kit/figure.ts';
import {
  type Point,
  RADIANS_PER_DEGREE,
  type Shape,
  add,
  blob,
  crescent,
  curve,
  move,
  mul,
  polar,
  rotate,
  star,
  stretch,
  times,
  tube,
} from '../kit/geometry.ts';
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
  (centre: Point, radius: Point, from: number, to: number, fatness = 0.5): Flourish =>
  (figure) => {
    figure.behind += figure.local(smear_bands(centre, radius, from, to, fatness));
  };

/** A smear that is just wide enough to end at the tip. */
export const smear_to_tip =
  (centre: Point, half_height: number, from: number, fatness = 0.5): Flourish =>
  (figure, tip) => {
    const to = Math.asin(Math.max(-0.9, Math.min(0.9, (tip[1] - centre[1]) / half_height)));
    const radius: Point = [(tip[0] - centre[0]) / Math.cos(to), half_height];
    smear(centre, radius, from, to / RADIANS_PER_DEGREE, fatness)(figure, tip);
  };

const GUST_DEGREES = 150;

/** A ribbon of wind on a level ring round him. If it may, it passes in front of him on the near side. */
export const gust =
  (height: number, radius: number, ends_at: number, may_cover: boolean): Flourish =>
  (figure) => {
    const starts_at = ends_at - GUST_DEGREES;
    const arc = times(30, (_, share) => polar(starts_at + share * GUST_DEGREES));
    const ribbon = (width: number, colour: string, opacity = 1): Svg => {
      const inner = arc.map((point, index) => mul(point, 1 - width * Math.sin((index / 29) ** 1.8 * Math.PI)));
      const ring = stretch([...arc, ...inner.toReversed()], radius, radius * 0.3);
      return fill(move(ring, 0, height), colour, opacity);
    };
    const is_near = polar(starts_at + GUST_DEGREES / 2)[1] > 0;
    const ribbons = ribbon(0.42, '#2f8cff', 0.4) + ribbon(0.28, SMEAR) + ribbon(0.15, '#ffffff');
    figure[is_near && may_cover ? 'front' : 'behind'] += figure.local(ribbons);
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

/** Drawn along +x, a unit long and a unit to each side, ending at the origin. */
const WAKE = '-0.04,0 -0.14,-1 -0.8,-0.95! -0.45,-0.6! -1.1,-0.3! -0.6,0! -1,0.42! -0.42,0.62! -0.7,1! -0.14,1';

/** The wake of a straight blow: a ragged flare and speed lines that end at the tip. */
export const thrust_lines =
  (heading: number, length: number, spread = 11): Flourish =>
  (figure, tip) => {
    const wake = (scale: number): Shape =>
      move(rotate(stretch(blob(WAKE), length * scale, spread * 1.2 * scale), heading), ...tip);
    const flare = fill(wake(1), SMEAR) + fill(wake(0.72), '#ffffff');
    figure.behind += figure.local(flare + speed_lines(add(tip, polar(heading, -8)), heading, length, spread * 1.4));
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
