// Skies, and towers whose windows are indented lines of code.
import { box, move, oval, poly, times } from '../../../kit/geometry.ts';
import { mix } from '../../../kit/palette.ts';
import { between, pick } from '../../../kit/random.ts';
import { type GradientStop, type Svg, clip, fill, glow, line, ramp, rect } from '../../../kit/svg.ts';
import { layers, random_at, veil, wash, words } from './brush.ts';
import { neon_line, neon_text } from './lighting.ts';
import { BASE_Y, BLEED } from './stage.ts';

export interface TowerStyle {
  colour: string;
  /** The sky's light on its edges. */
  edge: string;
  floor_height: number;
  lights: string[];
}

export type Range = [low: number, high: number];

/** The far layers reach a little below the shops, so that nothing shows between them. */
export const SKYLINE_BASE_Y = BASE_Y + 16;

export function night_sky(
  width: number,
  colours: [top: string, high: string, low: string, horizon: string],
  stars = 110,
): Svg {
  const random = random_at(width, stars);
  const stops = [0.06, 0.38, 0.68, 0.88].map((offset, index): GradientStop => [offset, colours[index]]);
  return layers(
    ramp(box(-BLEED, -BLEED, width + BLEED * 2, SKYLINE_BASE_Y + BLEED), stops),
    times(stars, () =>
      fill(oval(random() * width, random() * 170, between(random, 0.5, 1.3)), '#ffffff', between(random, 0.2, 0.8)),
    ),
  );
}

export function moon(x: number, y: number, radius: number, top: string, bottom: string): Svg {
  const crater = (across: number, down: number, size: number): Svg =>
    fill(oval(x + across * radius, y + down * radius, size * radius), bottom, 0.4);
  return layers(glow(x, y, radius * 3, radius * 3, bottom, 0.5), wash(oval(x, y, radius), top, bottom), [
    crater(-0.34, -0.4, 0.19),
    crater(0.4, -0.14, 0.11),
    crater(0.09, -0.66, 0.07),
    crater(-0.57, 0.14, 0.1),
  ]);
}

/** A long cloud, lit from above, that thins out toward its base. */
export function cloud(x: number, y: number, width: number, colour: string, edge: string): Svg {
  const random = random_at(x, y);
  const puffs = times(11, (_, share) => {
    const radius = width * (0.018 + 0.075 * Math.sin(share * Math.PI) ** 2) * between(random, 0.6, 1.2);
    return oval(x + (share - 0.5) * width * 0.8, y - radius * 0.1, radius * 1.35, radius);
  });
  puffs.push(oval(x, y + width * 0.012, width * 0.62, width * 0.022));
  const tone = (sink: number, tint: string): Svg[] =>
    puffs.map((puff) => fill(move(puff, -width * sink * 0.6, width * sink), tint));
  const body = clip(puffs, layers(tone(0, edge), tone(0.012, mix(colour, edge, 0.45)), tone(0.036, colour)));
  const wisp = oval(x + width * 0.2, y + width * 0.06, width * 0.3, width * 0.008);
  return clip([box(x - width, y - width, width * 2, width * 1.03)], body) + fill(wisp, colour);
}

export function code_lines(
  x: number,
  y: number,
  width: number,
  height: number,
  row_height: number,
  colours: string[],
): Svg {
  const random = random_at(x, y, width);
  let indent = 0;
  let tokens = '';
  for (let row = y; row < y + height; row += row_height) {
    indent = Math.max(0, Math.min(2, indent + pick(random, [-1, 0, 1])));
    if (random() < 0.28) continue;
    const end = x + width * between(random, 0.55, 1);
    for (let pen = x + indent * row_height * 0.8; pen < end - 2;) {
      const length = Math.min(between(random, 0.6, 2.4) * row_height, end - pen);
      tokens += rect(pen, row, length, row_height * 0.4, pick(random, colours), between(random, 0.45, 1));
      pen += length + row_height * 0.4;
    }
  }
  return tokens;
}

const roof_lines = (width: number): string[] => [
  `0,0 ${width},0`,
  `0,18 ${width * 0.2},18 ${width * 0.2},0 ${width * 0.8},0 ${width * 0.8},18 ${width},18`,
  `0,${width * 0.4} ${width},-6`,
  `0,-6 ${width},${width * 0.35}`,
  `0,22 ${width * 0.15},8 ${width * 0.38},8 ${width * 0.5},-30 ${width * 0.62},8 ${width * 0.85},8 ${width},22`,
  `0,10 ${width * 0.55},10 ${width * 0.55},-12 ${width * 0.85},-12 ${width * 0.85},10 ${width},10`,
];

export type TowerPainter = (x: number, top: number, width: number, style: TowerStyle, base?: number) => Svg;

export const tower: TowerPainter = (x, top, width, { colour, edge, floor_height, lights }, base = SKYLINE_BASE_Y) => {
  const random = random_at(x, top, width);
  const height = base - top;
  const shape = move(poly(`${pick(random, roof_lines(width))} ${width},${height} 0,${height}`), x, top);
  const [mast_x, mast_top] = [x + width * between(random, 0.3, 0.7), top - between(random, 12, 34)];
  const mast =
    line(`M${mast_x} ${top + 34}V${mast_top}`, colour, floor_height / 4) + glow(mast_x, mast_top, 5, 5, '#ff6a8a');
  const face = layers(
    fill(move(shape, -1.5, 1.5), colour),
    rect(x + width * 0.76, top - 40, width, height + 40, edge, 0.22),
    code_lines(x + 4, top + 26, width * 0.7, height, floor_height, lights),
  );
  return layers(random() < 0.55 ? mast : '', fill(shape, edge), clip([shape], face));
};

/** A row of towers from x 0 to `width`. */
export function skyline(
  width: number,
  tops: Range,
  widths: Range,
  style: TowerStyle,
  paint = tower,
  base = SKYLINE_BASE_Y,
): Svg {
  const random = random_at(...tops, ...widths);
  let towers = '';
  for (let x = -BLEED * 2; x < width + BLEED;) {
    const tower_width = between(random, ...widths);
    towers += paint(x, between(random, ...tops), tower_width, style, base);
    x += tower_width * between(random, 0.75, 1.15);
  }
  return towers;
}

/** Haze that thickens from `top` down to `bottom`. */
export const fog = (width: number, top: number, colour: string, opacity: number, bottom = SKYLINE_BASE_Y): Svg =>
  veil(box(-BLEED, top, width + BLEED * 2, bottom - top), colour, [0, opacity * 0.6, opacity]);

/** A neon advertisement on a distant tower, centred on `x`. */
export function billboard(name: string, slogan: string, x: number, y: number, width: number, colour: string): Svg {
  const left = x - width / 2;
  return layers(
    fill(box(left, y, width, 58, 4), mix('#120c3c', colour, 0.06)),
    neon_line(`M${left + 2} ${y + 2}h${width - 4}v54h${4 - width}z`, mix(colour, '#4a3cd0', 0.7), 0.6),
    neon_text(name, x, y + 28, 21, colour),
    words(slogan, x, y + 46, 10.5, mix(colour, '#ffffff', 0.5), 'ui'),
  );
}
