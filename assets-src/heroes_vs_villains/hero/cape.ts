// The cape is a fan of ribs that leave the shoulders and follow the pose's scarf, each a little later than the last.
import type { HoppyPalette } from '../../hoppy/palette.ts';
import type { Skeleton } from '../../hoppy/skeleton.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Point, type Shape, curve, lerp, polar, profile, times, whip } from '../../kit/geometry.ts';
import { INK, mix } from '../../kit/palette.ts';
import { draw_emblem } from './emblem.ts';

const RIB_COUNT = 4;
const DOWN = 90;
/** A cape is heavier than a scarf: it keeps this share of the scarf's ripple, and sinks this share of the way down. */
const RIPPLE_SHARE = 0.95;
const SAG_SHARE = 0.24;
const GROUND_Y = -1.5;

const mean_of = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The scarf's ripple at four points down a rib. `lag` slides the wave along it. */
function ripple_of(scarf: number[], lag: number): number[] {
  const mean = mean_of(scarf);
  return times(4, (_, share) => (profile(scarf, share * (1 - lag)) - mean) * RIPPLE_SHARE);
}

/** From the edge that hangs lowest when he faces right, to the edge that flies. */
function side_on_ribs(skeleton: Skeleton): Shape[] {
  const { scarf, scarf_length = 1 } = skeleton.pose;
  // Speed pulls it long, level and narrow.
  const heading = mean_of(scarf) + (DOWN - mean_of(scarf)) * (SAG_SHARE / Math.max(1, scarf_length) ** 8);
  const spread = 54 / Math.max(1, scarf_length) ** 1.6;
  return times(RIB_COUNT, (_, across) => {
    const headings = ripple_of(scarf, (1 - across) * 0.3).map(
      (ripple, knot) => heading + ripple + (across - 0.58) * spread * [1.25, 1, 0.85, 0.85][knot],
    );
    const root = skeleton.torso_point(17 + across * 6, -2 - across * 4);
    return whip(root, (44 + across * 9) * Math.sqrt(scarf_length), headings);
  });
}

/** It hangs as a bell and swings toward the scarf's side; only a whirl flings it out. */
function square_on_ribs(skeleton: Skeleton): Shape[] {
  const { scarf, scarf_length = 1, view } = skeleton.pose;
  const swing = -polar(mean_of(scarf))[0] * (8 + Math.max(0, scarf_length - 0.9) * 120);
  // From behind it is lifted toward the viewer, which leaves his legs in sight.
  const length = (view === 'back' ? 30 : 40) * Math.max(1, scarf_length);
  return times(RIB_COUNT, (_, across) => {
    const outward = across * 2 - 1;
    const headings = ripple_of(scarf, across * 0.4).map(
      (ripple, knot) => DOWN + swing + ripple * 0.9 + outward * [62, 26, 26, 50][knot],
    );
    return whip(skeleton.torso_point(21.5, -outward * 10), length * (1 + Math.abs(outward) * 0.08), headings);
  });
}

/** The hem between two ribs, which bellies out and then tucks in under the next fold. */
function hem_between(from: Shape, to: Shape, is_last: boolean): Shape {
  const belly = lerp(lerp(from.at(-2)!, to.at(-2)!, 0.3), lerp(from.at(-1)!, to.at(-1)!, 0.3), 1.7);
  return curve([from.at(-1)!, belly, lerp(from.at(-2)!, to.at(-2)!, 0.68), to.at(is_last ? -1 : -3)!]);
}

/** A sliver of cloth beside a rib, from nothing near the shoulder to `width` of the way to the next rib. */
function fold(rib: Shape, next: Shape, width: number): Shape {
  const edge = rib.map((point, index) => lerp(point, next[index], width * (index / (rib.length - 1)) ** 0.9));
  return [...rib.slice(3), ...edge.slice(3).toReversed()];
}

export function draw_cape(figure: Figure, skeleton: Skeleton, { scarf: cloth }: HoppyPalette): void {
  const { view, spin } = skeleton.pose;
  const grounded = ([x, y]: Point): Point => [x, spin ? y : Math.min(y, GROUND_Y)];
  const ribs = (view ? square_on_ribs(skeleton) : side_on_ribs(skeleton)).map((rib) => rib.map(grounded));
  const panels = ribs.slice(1).map((next, index) => [ribs[index], next]);
  const hems = panels.map(([rib, next]) => hem_between(rib, next, next === ribs.at(-1)));
  const [base, shade, light = base] = cloth;
  const crease = mix(shade, INK, 0.35);
  // From the front it is the lining that shows.
  const [lit, unlit] = view === 'front' ? [mix(base, shade, 0.55), mix(shade, INK, 0.18)] : [base, shade];

  figure.part([...ribs[0], ...hems.flat(), ...ribs.at(-1)!.toReversed()], [lit, unlit, light], {
    shade: 1.6,
    inside() {
      panels.forEach(([rib, next], index) => {
        figure.flat(fold(next, rib, index === panels.length - 1 ? 0 : 0.4), unlit);
        if (index === 0) figure.flat(fold(rib, next, 0.3), unlit);
        else figure.stroke(rib.slice(7), 1.1, crease, [0, 0.7, 1, 1]);
        if (view !== 'front')
          figure.stroke(rib.map((point, at) => lerp(point, next[at], index ? 0.28 : 0.45)).slice(9, 20), 1.3, light);
      });
      if (view === 'back') draw_emblem(figure, lerp(ribs[1][10], ribs[2][10], 0.5), skeleton.up + 90, 1);
    },
  });
}
