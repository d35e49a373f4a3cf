// Goods inward: a wooden horse among the containers, under a crane.
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, line, rect } from '../../../kit/svg.ts';
import { LINE, darker, footing, form, layers, lighter, outlined, words } from '../scenery/brush.ts';
import { notice, pipe, rivets, tower_crane } from '../scenery/fittings.ts';
import { beam, bulb } from '../scenery/lighting.ts';
import { slab } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';
import { CORAL, CYAN, GREEN } from './colours.ts';
import { fence } from './hardware.ts';

const WOOD = '#6e4038';
const CRANE = '#8a7430';

function container(x: number, y: number, colour: string, label: string): Svg {
  return at(
    x,
    y,
    layers(
      outlined(poly('140,0 166,-8 166,56 140,66'), darker(colour)),
      outlined(poly('0,0 28,-8 166,-8 140,0'), lighter(colour, 0.14)),
      slab(0, 0, 140, 66, colour, 0),
      times(13, (index) => rect(7 + index * 10, 7, 3.4, 52, LINE, 0.26)),
      words(label, 70, label.includes('\n') ? 30 : 39, 14, lighter(colour, 0.75)),
    ),
  );
}

function horse(): Svg {
  const planks = line(
    times(15, (index) => `M0 ${100 + index * 18}h340M${60 + ((index * 67) % 220)} ${100 + index * 18}v18`).join(''),
    LINE,
    1.2,
    0.45,
  );
  const leg = (x: number, lean: number, colour: string): Svg =>
    form(poly(`${x - 20},300 ${x + 20},300 ${x + lean + 11},402 ${x + lean - 13},402`, 3), colour, 6, planks);
  const body = poly(
    '28,186 66,122 84,94 96,116 126,128 166,222 270,222 296,250 288,322 108,326 88,268 90,196 54,216 32,210',
    9,
  );
  return layers(
    [leg(148, 8, darker(WOOD, 0.3)), leg(240, -6, darker(WOOD, 0.3))],
    form(poly('284,240 320,246 334,330 316,312 306,336 300,266', 3), '#4a3048', 4),
    form(
      poly('100,122 118,92 126,112 152,104 148,130 176,132 162,154 190,164 172,180 198,200 176,206 186,228 150,226', 2),
      '#8a2a50',
      7,
    ),
    [leg(120, -10, WOOD), leg(266, 10, WOOD)],
    form(body, WOOD, 20, planks),
    form(oval(128, 278, 30), darker(WOOD, 0.12), 6) + outlined(oval(128, 278, 7), '#4a5a80'),
    line('M32 202l24 -6', LINE, 2) + fill(oval(41, 184, 3), LINE),
    line('M52 150l22 50M36 178l52 -22', '#3a2038', 5),
    outlined(oval(82, 150, 7), '#2a1028'),
    slab(170, 246, 76, 44, '#140a20', 0),
    at(168, 240, slab(0, 0, 82, 18, lighter(WOOD, 0.1), 5), 1, -5),
    rivets(116, 312, 160, WOOD),
    pipe('M92 226q30 4 62 -28', '#b83a60', 8),
    line('M98 230l-8 26', '#c8b8a0', 1.4),
    notice('free_game\n.jpg.exe', 82, 272, 70, '#c8bca0', 8),
    slab(76, 398, 232, 14, darker(WOOD, 0.15)),
    [112, 272].map((x) => form(oval(x, 418, 22), WOOD, 5) + outlined(oval(x, 418, 6), '#4a5a80')),
  );
}

export const trojan_horse = (): Landmark => ({
  paint: layers(
    fence(0, 560),
    tower_crane(520, 230, 582, CRANE),
    slab(396, 44, 48, 14, '#2f5580'),
    [container(350, 360, '#1f6a78', 'SANDBOX'), container(366, 292, '#7a3050', 'ALSO NOT\nMALWARE')],
    footing(84, 440, 220),
    horse(),
  ),
  lamps: glow(170, 190, 190, 150, '#ffb060', 0.75) + glow(420, 300, 150, 120, CYAN, 0.45),
  signs: layers(
    beam(246, 56, 330, 130, '#ffd9a0', 0.2),
    bulb(246, 54, '#ffd9a0', 6),
    glow(82, 150, 13, 13, CORAL),
    [186, 197, 220, 231].map(
      (x, index) =>
        glow(x, 274 - (index >> 1) * 4, 8, 8, GREEN, 0.6) +
        fill(
          blob(
            `${x - 4},${272 - (index >> 1) * 4}! ${x + 4},${272 - (index >> 1) * 4}! ${x},${278 - (index >> 1) * 4}`,
          ),
          '#d0ffe0',
        ),
    ),
  ),
  spills: [[210, 90, '#f0a050', 0.7]],
});

/** The crane's load, which hangs from (0, -90). */
export const hanging_container = (): Svg =>
  layers(
    line('M0 -90V-24M0 -24L-62 20M0 -24L72 14', LINE, 2.4),
    outlined(box(-7, -34, 14, 16, 4), '#b8962e'),
    container(-80, 20, '#2f62a8', 'PAYLOAD'),
  );
