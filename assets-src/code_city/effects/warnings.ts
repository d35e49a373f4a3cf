// Marks on the ground, seen from above and 128 across. Each has its own outline, so none relies on its colour.
import { Figure } from '../../kit/figure.ts';
import { type Shape, box, move, oval, polar, poly, star, stretch, times } from '../../kit/geometry.ts';
import { DANGER, INK, RED } from '../../kit/palette.ts';
import { type Svg, at, clip, fill, glow, inked, line, radial } from '../../kit/svg.ts';
import { ring } from './shapes.ts';

export const WARNING_SIZE = 128;
const HALF = WARNING_SIZE / 2;
const SCORCH = '#4a0626';
const HOT_EDGE = '#ffe0d9';
/** Divides the tile evenly, so that stripes meet across its edges. */
const STRIPE_PITCH = 32;

function hatching(area: Shape, phase: number, opacity: number, pitch = STRIPE_PITCH): Svg {
  const stripe = poly(`0,${HALF} ${WARNING_SIZE},${-HALF} ${WARNING_SIZE + pitch / 2},${-HALF} ${pitch / 2},${HALF}`);
  const stripes = times((2 * WARNING_SIZE) / pitch + 1, (index) =>
    fill(move(stripe, (index + phase - 1) * pitch - 3 * HALF, 0), DANGER, opacity),
  );
  return fill(area, SCORCH, 0.55) + clip([area], stripes.join(''));
}

const hot_ring = (radius: number): Svg => ring(radius, radius, 7, DANGER) + ring(radius, radius, 2.4, HOT_EDGE);

const hot_outline = (shape: Shape): Svg => {
  const path = `M${shape.map((point) => point.join(' ')).join('L')}Z`;
  return line(path, DANGER, 6.5) + line(path, HOT_EDGE, 2.2);
};

/** The warning of something that will land: a hatched disc with sights. */
export function circle(phase: number): Svg {
  const sights = times(4, (quarter) => at(0, 0, fill(poly('57,-8 41,0 57,8'), HOT_EDGE), 1, quarter * 90));
  const heat = radial(0, 0, 60, 60, [
    [0.5, DANGER, 0],
    [1, DANGER, 0.65],
  ]);
  return hatching(oval(0, 0, 60), phase, 0.5, 16) + heat + sights.join('') + hot_ring(60);
}

/** Grows inside a warning as its time runs out. */
export const circle_fill = (): Svg =>
  radial(0, 0, 63, 63, [
    [0, DANGER, 0.45],
    [0.75, DANGER, 0.7],
    [1, '#ff6a6a', 0.9],
  ]) + ring(62, 62, 3, HOT_EDGE, 0.9);

export const box_tile = (phase: number): Svg => hatching(box(-HALF, -HALF, WARNING_SIZE, WARNING_SIZE), phase, 0.6);

/** The warning of something that will travel this way. */
export function chevron(): Svg {
  const arrow = poly('-52,-58 -2,-58 58,0 -2,58 -52,58 6,0', 3);
  return fill(arrow, DANGER, 0.7) + clip([arrow], fill(move(arrow, -24, 0), SCORCH, 0.45)) + hot_outline(arrow);
}

/** Open jaws round a commit that has come off its branch. */
export function trap(phase: number): Svg {
  const bite = 33 + 3 * polar(phase * 360)[0];
  const teeth = times(12, (tooth) =>
    at(0, 0, inked(poly(`56,-11 ${bite},0 56,11`), HOT_EDGE, 1.2, SCORCH), 1, tooth * 30 + 15),
  );
  const loose_commit = ring(12, 12, 7, HOT_EDGE) + line('M-27 0h6M21 0h6', DANGER, 6);
  return (
    fill(oval(0, 0, 58), SCORCH, 0.75) +
    glow(0, 0, 44, 44, DANGER, 0.8) +
    teeth.join('') +
    hot_outline(times(12, (corner) => polar(corner * 30, 60))) +
    loose_commit
  );
}

/** The warning of a breach: a jagged hole with light in its cracks. */
export function breach(phase: number): Svg {
  const rim = star(0, 0, 60, 46, 11, -82);
  const fissures = [
    [4, 1],
    [58, 0.8],
    [118, 1],
    [160, 0.7],
    [215, 1],
    [282, 0.9],
    [322, 0.65],
  ].map(([heading, length], index) => {
    const crack = stretch(poly('0,-6 18,-2 27,-6 48,0 28,-1 19,5 0,6'), length, index % 2 ? 1 : -1);
    return at(0, 0, inked(crack, HOT_EDGE, 1.6, DANGER), 1, heading);
  });
  const pulse = 1 + 0.15 * polar(phase * 360)[0];
  return (
    fill(rim, SCORCH, 0.7) +
    glow(0, 0, 50 * pulse, 50 * pulse, DANGER, 0.8) +
    fissures.join('') +
    fill(star(0, 0, 17 * pulse, 11, 7), HOT_EDGE) +
    hot_outline(rim)
  );
}

/** The upright badge over a warning or an attacker. */
export function alert(phase: number): Svg {
  const figure = new Figure(0.9);
  const triangle = poly('0,-21 19,12 -19,12', 5);
  figure.behind = glow(0, 0, 30, 28, DANGER, 0.6);
  figure.at([0, 1], 0, 1 + 0.05 * polar(phase * 360)[0], () =>
    figure.part(triangle, [DANGER, RED[1], RED[2]], {
      shade: 1.6,
      inside() {
        figure.flat(move(stretch(triangle, 0.72), 0, 0.3), '#ffffff');
        figure.flat(poly('-2.5,-8.5 2.5,-8.5 1.4,2 -1.4,2', 1.2), INK);
        figure.flat(oval(0, 5.4, 2), INK);
      },
    }),
  );
  return figure.svg('#ffffff', 0.6);
}
