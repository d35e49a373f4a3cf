// A cherry tree whose branches are a commit graph.
import { blob, box, curve, oval, poly, times, tube } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, clip, fill, glow, inked, line } from '../../../kit/svg.ts';
import { LINE, darker, footing, form, layers, random_at, words } from '../scenery/brush.ts';
import { notice, pipe } from '../scenery/fittings.ts';
import { neon_line, neon_text } from '../scenery/lighting.ts';
import { slab } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';
import { balustrade, commit_dot, tablet } from './classical.ts';
import { GOLD, MARBLE, MINT, TIMBER } from './colours.ts';

const BLOSSOM = '#ff7ab8';
const BOUGHS: [spine: string, radii: number[]][] = [
  ['204,300 160,262 112,232 92,160', [15, 11, 8, 4]],
  ['210,262 262,230 308,206 326,140', [14, 11, 8, 4]],
  ['206,200 172,166 160,110', [10, 7, 4]],
  ['206,384 200,320 208,240 212,170 236,92', [34, 20, 16, 11, 5]],
];

function crown(x: number, y: number, radius: number, colour: string): Svg {
  const random = random_at(x, y);
  const puffs = times(11, (index) =>
    oval(
      x + Math.cos(index * 2.4) * radius * 0.8 * Math.sqrt(index / 10),
      y + Math.sin(index * 2.4) * radius * 0.4 * Math.sqrt(index / 10),
      radius * between(random, 0.3, 0.42),
      radius * 0.29,
    ),
  );
  const petals = times(26, () =>
    fill(oval(x + between(random, -1, 1) * radius, y + between(random, -0.7, 0.3) * radius, 3.2, 2), '#f0a0c8', 0.6),
  );
  return layers(
    puffs.map((puff) => inked(puff, colour, 1.3, LINE)),
    clip(
      puffs,
      layers(
        puffs.map((puff) => fill(puff, darker(colour, 0.34))),
        at(4, -10, layers(puffs.map((puff) => fill(puff, colour)))),
        petals,
      ),
    ),
  );
}

const cherries = (x: number, y: number): Svg =>
  at(
    x,
    y,
    layers(
      line('M0 0q-8 10 -8 22M0 0q8 8 9 19', '#3f9a68', 1.8),
      [-8, 9].map((side) => glow(side, 25, 16, 16, '#ff3d6a', 0.5) + form(oval(side, 26 - side / 5, 7), '#f0365e', 4)),
    ),
  );

export function cherry_tree(): Landmark {
  const boughs = BOUGHS.map(([spine, radii]) => tube(curve(spine), radii));
  return {
    paint: layers(
      balustrade(-10, 470),
      [crown(150, 96, 70, '#6a2460'), crown(290, 104, 70, '#6a2460')],
      boughs.map((bough) => form(bough, '#47203c', 9)),
      [crown(84, 142, 68, '#96346f'), crown(336, 128, 68, '#96346f'), crown(216, 70, 84, '#a83c78')],
      pipe(
        `M340 432L292 206M362 432L312 206${times(10, (index) => `M${336 - index * 4.5} ${412 - index * 21}h21`).join('')}`,
        TIMBER,
        3.4,
      ),
      footing(90, 440, 230),
      slab(92, 376, 226, 62, darker(MARBLE, 0.25), 0),
      slab(82, 368, 246, 13, MARBLE),
      form(poly('28,410 72,410 66,440 34,440', 3), '#8a5240', 5, line('M28 420h44M30 430h40', LINE, 1, 0.5)),
      notice('just the\ngood ones', 50, 388, 62, '#c8a890', -6, 10),
      fill(box(92, 381, 226, 5), LINE, 0.3),
    ),
    lamps: glow(210, 120, 240, 140, BLOSSOM, 0.55) + glow(206, 340, 160, 120, MINT, 0.5),
    signs: layers(
      neon_line(
        'M204 362Q198 320 204 280T212 160M202 304Q190 280 150 256T104 206M208 262Q226 246 270 226T316 186',
        MINT,
        1.2,
      ),
      [
        [203, 340],
        [207, 244],
        [210, 186],
        [156, 259],
        [110, 222],
        [270, 226],
      ].map(([x, y]) => commit_dot(x, y, MINT, 5)),
      commit_dot(314, 190, GOLD, 5),
      [cherries(56, 176), cherries(140, 168), cherries(262, 140), cherries(368, 160)],
      tablet(104, 386, 202, 46),
      neon_text('Cherry Pick', 205, 415, 25, BLOSSOM, 'script'),
      words('a1f3', 232, 344, 9, '#b0ffd8', 'mono'),
    ),
    spills: [[206, 90, '#f060a8', 0.8]],
  };
}

export const petal = (): Svg => fill(blob('-6,0! 0,-4 6,-2! 4,0! 6,2! 0,4'), '#ffffff');
