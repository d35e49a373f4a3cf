// The Firewall: battlements that burn, with a few ports left open.
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, footing, form, layers, outlined, random_at, wash, words } from '../scenery/brush.ts';
import { notice } from '../scenery/fittings.ts';
import { board, neon_text } from '../scenery/lighting.ts';
import { arch, recess, slab, stonework } from '../scenery/masonry.ts';
import { drum, hoop } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { FLAME, GREEN } from './colours.ts';

const BRICK_RED = '#54284a';
const STONE = '#6a3f5e';
const TONGUE = blob('-24,0! -30,-26 -18,-52! -12,-38! -6,-70 10,-100! 8,-70 22,-48! 26,-60! 32,-26 24,0!');

/** A row of flames, centred on the origin with its roots at y 60. */
export function flames(): Svg {
  const random = random_at(9);
  const tongues = times(9, (_, share) => ({
    x: share * 340 - 170,
    scale: between(random, 0.72, 1.16),
    is_flipped: random() < 0.5,
  }));
  const coats: [string, number][] = [
    ['#e0364f', 1],
    [FLAME, 0.76],
    ['#ffd96a', 0.5],
  ];
  return layers(
    coats.flatMap(([colour, size]) =>
      tongues.map(({ x, scale, is_flipped }) => at(x, 60, fill(TONGUE, colour), scale * size, 0, is_flipped)),
    ),
  );
}

function turret(x: number): Svg {
  const random = random_at(x);
  const bricks = times(34, () =>
    fill(
      box(x - 56 + Math.floor(random() * 5) * 24, 130 + Math.floor(random() * 22) * 13, 21, 10, 2),
      random() < 0.5 ? STONE : '#3f1c40',
      0.7,
    ),
  );
  return layers(
    drum(x, 118, 50, 308, BRICK_RED, layers(bricks)),
    [2, 8, 12, 16, 22]
      .map((index) => hoop(x, 68, 52)[index])
      .map(([left, top]) => slab(left - 8, top, 17, 28, STONE, 0)),
    drum(x, 88, 62, 32, STONE),
    drum(x, 398, 56, 28, STONE),
    recess(arch(x, 160, 20, 216), STONE, '#ff9a4d'),
  );
}

function port(x: number, label: string, is_open: boolean): Svg {
  const planks = [-18, 22].map((turn) => at(x, 318, slab(-36, -6, 72, 12, '#8a5a48', 3), 1, turn));
  const packet = at(
    x,
    320,
    outlined(box(-14, -10, 28, 19, 2), '#e8e0d0') + line('M-13 -9l13 11l13 -11', LINE, 1.3),
    1,
    -10,
  );
  return layers(
    recess(oval(x, 318, 26), '#4a5a80', is_open ? '#3fd898' : '#24143a'),
    is_open ? packet : planks,
    slab(x - 22, 354, 44, 18, '#1c1030', 3),
    words(label, x, 368, 13, is_open ? GREEN : '#c48a9a', 'mono'),
  );
}

export function firewall(): Landmark {
  const gate = arch(260, 278, 112);
  const bars = line(
    times(6, (index) => `M${215 + index * 18} 270V406`).join('') +
      times(5, (index) => `M200 ${298 + index * 23}h120`).join(''),
    '#24102e',
    5,
  );
  return {
    paint: layers(
      stonework(box(60, 150, 400, 274), BRICK_RED),
      times(7, (index) => slab(84 + index * 53, 122, 34, 30, STONE, 0)),
      slab(60, 148, 400, 14, STONE, 9),
      recess(gate, STONE, '#ff9a4d', wash(gate, '#7a1c40', '#e0503d', '#ffc060') + bars),
      notice('DENY ALL', 260, 344, 76, '#d8c0a8', 4, 13),
      [port(146, ':22', false), port(374, ':443', true)],
      [turret(46), turret(474)],
      footing(322, 438, 20),
      form(box(322, 398, 18, 40, 7), '#a83040', 5),
      line('M331 398v-8h9m-9 2q-14 2 -13 24', LINE, 2.6),
      outlined(poly('327,410 338,410 338,422 327,422'), '#c8b8b0'),
    ),
    lamps: glow(260, 140, 340, 190, FLAME, 0.85) + glow(260, 380, 170, 110, FLAME, 0.5),
    signs: layers(
      board(116, 180, 288, 72, '#1a0a24'),
      neon_text('FIREWALL', 260, 224, 42, FLAME),
      words('you shall not parse', 260, 243, 13, '#ffd8b0', 'ui'),
    ),
    spills: [
      [260, 96, '#ff8a3d'],
      [374, 30, '#2fd98a', 0.5],
    ],
  };
}
