// Hoppy's everyday costume: a hoodie, a scarf and goggles.
import type { Figure } from '../kit/figure.ts';
import { type Shape, along, blob, curve, move, oval, poly, whip } from '../kit/geometry.ts';
import { INK, type Material, mix, unshaded } from '../kit/palette.ts';
import type { Costume, DrawHeadwear } from './costume.ts';
import type { HeadAngle } from './head.ts';
import { HOPPY_PALETTE, type HoppyPalette, LEATHER } from './palette.ts';
import type { Skeleton } from './skeleton.ts';

interface Goggles {
  strap: string;
  /** Far lens first. */
  lenses: [x: number, y: number, radius_x: number, radius_y: number][];
}

const LENS: Material = ['#5ff0ff', '#1c8fe0'];

const GOGGLES: Record<Exclude<HeadAngle, 'back'>, Goggles> = {
  three_quarter: {
    strap: '-46,-13! -26,-27 -4,-33! -6,-45! -26,-39 -42,-26!',
    lenses: [
      [29, -40, 11, 12],
      [2, -41, 16, 13.5],
    ],
  },
  profile: {
    strap: '-46,-11! -18,-24 16,-30! 14,-43! -18,-37 -42,-24!',
    lenses: [
      [36, -35, 7, 11],
      [22, -38, 13, 13.5],
    ],
  },
  front: {
    strap: '-45,-17! -26,-31 0,-35 26,-31 45,-17! 39,-29! 22,-42 0,-46 -22,-42 -39,-29!',
    lenses: [
      [16, -41, 15, 13],
      [-16, -41, 15, 13],
    ],
  },
};

/** The goggles are the dark accent on a white head, and they hide the roots of the ears. */
const draw_goggles: DrawHeadwear = (figure, { angle, palette }) => {
  if (angle === 'back') return;
  figure.part(blob(GOGGLES[angle].strap), LEATHER, { shade: 1.2, cast: 1 });
  for (const [x, y, radius_x, radius_y] of GOGGLES[angle].lenses) {
    const glare = (): void => figure.flat(move(poly('2,-12 8,-12 -1,12 -6,12'), x, y), '#ffffff', 0.9);
    const glass = oval(x + 1, y - 0.5, radius_x - 4.5, radius_y - 4.5);
    const inside = (): void => figure.part(glass, LENS, { shade: -2, ink: 0.45, inside: glare });
    figure.part(oval(x, y, radius_x, radius_y), palette.trim, { shade: 1.2, cast: 1, inside });
  }
};

const draw_buckle: DrawHeadwear = (figure, { angle, palette }) => {
  if (angle !== 'back') return;
  figure.part(blob('-50,-29! 0,-16 50,-29! 50,-17! 0,-4 -50,-17!'), LEATHER, { shade: 1, cast: 1.4 });
  figure.part(poly('12,-21 23,-24 26,-5 15,-2', 3), palette.trim, { shade: 1 });
};

function draw_scarf_tail(figure: Figure, spine: Shape, cloth: Material, stripe_colour: string): void {
  const bend = (points: string): Shape => along(blob(points), spine, 42);
  figure.part(bend('0,-2.5! 14,-3.4 28,-5 42,-6! 36,0! 42,6! 28,5 14,3.4 0,2.5!'), cloth, {
    shade: 2,
    inside: () => figure.flat(bend('28,-8! 31,-8! 31,8! 28,8!'), stripe_colour),
  });
}

function draw_scarf(figure: Figure, skeleton: Skeleton, palette: HoppyPalette): void {
  const { pose } = skeleton;
  const [, shade] = palette.scarf;
  const knot = skeleton.torso_point(pose.view === 'back' ? 20 : 22, pose.view === 'back' ? -2 : -6);
  const lagging = pose.scarf.map((heading, index) => heading - (index ? 26 : 16));
  const length = pose.scarf_length ?? 1;
  draw_scarf_tail(figure, whip(knot, 34 * length, lagging), [shade, mix(shade, INK, 0.3)], mix(shade, '#ffffff', 0.55));
  draw_scarf_tail(figure, whip(knot, 48 * length, pose.scarf), palette.scarf, '#ffffff');
  if (pose.view === 'back') figure.part(oval(...knot, 4, 3.4), palette.scarf, { shade: 1.4, cast: 1 });
}

function draw_hoodie_markings(figure: Figure, skeleton: Skeleton, palette: HoppyPalette): void {
  const { view } = skeleton.pose;
  const on_torso = (points: string): Shape => skeleton.on_torso(blob(points));
  figure.part(on_torso('3.4,-14! 2,0 3.4,14! -4,14! -4,-14!'), palette.trim, { ink: 0.45, shade: 0 });
  if (view === 'back') {
    figure.part(on_torso('20,-9! 12,-6.4 8,0! 12,6.4 20,9!'), palette.hoodie, { cast: 1.5 });
    return;
  }
  const pocket = view ? '3.2,-7.4! 8.6,-4.6! 8.6,4.6! 3.2,7.4!' : '3.4,-3! 8.6,-0.5! 8.6,8! 3.4,11!';
  figure.part(on_torso(pocket), unshaded(mix(palette.hoodie[0], palette.hoodie[1], 0.4)), { ink: 0.4, shade: 0 });
  for (const across of view ? [-3, 3] : [1.5, 6]) {
    const drawstring = skeleton.on_torso(curve(`18,${across} 14,${across + 0.6} 11,${across}`));
    figure.stroke(drawstring, 1.3, '#ffffff', [0.8, 0.8, 1.2]);
  }
}

export const STREET_CLOTHES: Costume = {
  palette: HOPPY_PALETTE,
  draw_trailing: draw_scarf,
  draw_markings: draw_hoodie_markings,
  headwear: { on_fur: draw_buckle, on_top: draw_goggles },
};
