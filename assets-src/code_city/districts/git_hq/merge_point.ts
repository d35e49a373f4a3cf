// The finale: two branches, built as aqueducts, collide in the great ring of main.
import { type Point, polar, poly, times, tube } from '../../../kit/geometry.ts';
import { mix } from '../../../kit/palette.ts';
import { type Svg, at, fill, glow, line, radial } from '../../../kit/svg.ts';
import { LINE, darker, form, layers, outlined, random_at, words } from '../scenery/brush.ts';
import { neon_line, neon_text } from '../scenery/lighting.ts';
import { ASHLAR, arch, slab, steps, stonework } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';
import { balustrade, banner, brazier, commit_dot, tablet, voussoirs } from './classical.ts';
import { BOARD, BRASS, EMBER, GOLD, MARBLE, OURS, THEIRS, WALL } from './colours.ts';

const CENTRE = 700;
const RING_Y = 206;
const RING_RADIUS = 138;

/** The height of an aqueduct's deck, `reach` from the ring's centre. It climbs toward the ring. */
const deck_y = (reach: number): number => 150 + ((reach - 170) / 470) ** 1.5 * 70;
const deck = (drop: number): Point[] =>
  times(20, (_, share): Point => [-640 + share * 466, deck_y(640 - share * 466) + drop]);
const SPANS = [258, 412, 566];

/** The left branch, with the ring's centre at x 0. */
function aqueduct(stone: string): Svg {
  const arches = SPANS.flatMap((reach) => arch(-reach, deck_y(reach) + 66, 104).toReversed());
  const trim = mix(stone, '#c9b0e0', 0.22);
  return layers(
    SPANS.map((reach) =>
      outlined(
        [...arch(-reach, deck_y(reach) + 66, 104), ...arch(8 - reach, deck_y(reach) + 74, 88).toReversed()],
        darker(stone, 0.4),
      ),
    ),
    stonework([...deck(0), [-174, 424], ...arches, [-640, 424]], stone, [40, 18]),
    SPANS.map((reach) => voussoirs(-reach, deck_y(reach) + 118, 52, 13, trim)),
    form([...deck(-10), ...deck(6).toReversed()], trim, 5),
    [335, 489, 630].map((reach) => slab(-reach - 22, 404, 44, 22, trim, 0)),
  );
}

const half_ring = (stone: string): Svg =>
  at(
    -9,
    RING_Y,
    layers(voussoirs(0, 0, RING_RADIUS, 40, stone, 96, 258), voussoirs(0, 0, RING_RADIUS - 10, 9, BRASS, 100, 252)),
    1,
    -3,
  );

function current(colour: string): Svg {
  const rim = times(30, (_, share) => polar(102 + share * 150, RING_RADIUS + 21));
  return layers(
    neon_line(`M${deck(24).join('L')}`, colour, 2.6),
    [220, 335, 489, 610].map((reach) => commit_dot(-reach, deck_y(reach) + 24, colour, 9)),
    at(-9, RING_Y, neon_line(`M${rim.join('L')}`, colour, 3), 1, -3),
  );
}

const mirrored = (left: Svg, right: Svg): Svg => at(CENTRE, 0, left) + at(CENTRE, 0, right, 1, 0, true);

const standard = (side: number, marker: string, name: string, colour: string): Svg =>
  layers(
    line(`M${CENTRE + side * 400 - 80} 124V176M${CENTRE + side * 400 + 80} 124V176`, LINE, 5),
    at(
      CENTRE + side * 400,
      104,
      layers(
        tablet(-104, -38, 208, 72),
        neon_text(marker, 0, -8, 30, colour, 'mono'),
        neon_text(name, 0, 22, 28, colour),
      ),
      1,
      side * 4,
    ),
  );

export const merge_point = (): Landmark => ({
  paint: layers(
    balustrade(0, 1400),
    mirrored(aqueduct('#222858'), aqueduct('#46183a')),
    stonework(
      poly(
        `${CENTRE - 176},410 ${CENTRE - 150},318 ${CENTRE - 90},360 ${CENTRE + 90},360 ${CENTRE + 150},318 ${CENTRE + 176},410`,
      ),
      WALL,
      ASHLAR,
    ),
    mirrored(half_ring('#4a5090'), half_ring('#8a3a58')),
    steps(CENTRE - 180, 446, 360, 6, darker(MARBLE, 0.25)),
    fill(
      poly(
        `${CENTRE - 12},384 ${CENTRE + 12},384 ${CENTRE + 3},402 ${CENTRE + 16},416 ${CENTRE - 2},448 ${CENTRE + 2},420 ${CENTRE - 12},404`,
      ),
      BOARD,
    ),
    [-1, 1].map((side) =>
      at(
        CENTRE + side * 335,
        212,
        banner(40, 92, side < 0 ? '#1f6a98' : '#a82448', words(side < 0 ? '<' : '>', 0, 50, 38, '#f0d0b0', 'mono')),
      ),
    ),
    [-489, -236, 236, 489].map((offset) => brazier(CENTRE + offset)),
  ),
  lamps: layers(
    glow(CENTRE - 330, 190, 380, 190, OURS, 0.5),
    glow(CENTRE + 330, 190, 380, 190, THEIRS, 0.5),
    glow(CENTRE, 240, 250, 240, EMBER, 0.7),
    [-489, 489].map((offset) => glow(CENTRE + offset, 310, 90, 100, EMBER, 0.6)),
  ),
  signs: layers(
    mirrored(current(OURS), current(THEIRS)),
    [standard(-1, '<<<<<<<', 'OURS', OURS), standard(1, '>>>>>>>', 'THEIRS', THEIRS)],
    neon_line(`M${CENTRE} 384l-4 19l13 14l-9 28l-24 12l10 12`, EMBER, 1.6),
    neon_text('=======', CENTRE, 378, 30, GOLD, 'mono'),
  ),
  spills: [
    [CENTRE, 130, '#ffa050', 0.9],
    [CENTRE - 380, 130, '#20a8e0', 0.8],
    [CENTRE + 380, 130, '#c050a0', 0.8],
  ],
});

/** The ring's keystone, which has come loose. */
export const keystone = (): Svg =>
  layers(
    glow(0, 0, 80, 56, EMBER, 0.5),
    form(poly('-52,-28 52,-28 38,28 -38,28', 3), '#e8a85a', 8),
    words('main', 0, 9, 27, '#3a1430', 'mono'),
  );

/** What turns inside the ring: lines of code from both branches, drawn down into the core. */
export function vortex(): Svg {
  const random = random_at(RING_RADIUS);
  const spiral = (heading: number, from: number, to: number): Point[] =>
    times(32, (_, share) => {
      const along = from + (to - from) * share;
      return polar(heading + along * 230, 30 + along * 104);
    });
  const arms = times(6, (index) =>
    [1, 0.55, 0.16].map((girth) =>
      fill(
        tube(spiral(index * 60, 0, 1), [0, 7 * girth, 14 * girth, 13 * girth, 0]),
        index % 2 ? THEIRS : OURS,
        0.5 - girth * 0.36,
      ),
    ),
  );
  const tokens = times(54, (index) => {
    const from = random() * 0.9;
    return fill(
      tube(spiral(index * 20, from, from + 0.1), [0.2, 0.6 + from * 1.6, 0.2]),
      index % 2 ? GOLD : '#ffffff',
      0.8,
    );
  });
  const well = radial(0, 0, 150, 150, [
    [0.1, EMBER, 0.6],
    [0.45, '#5c1658', 0.94],
    [0.86, '#1a0830'],
  ]);
  return layers(well, arms.flat(), tokens, glow(0, 0, 96, 96, '#ffb050'), glow(0, 0, 54, 54, '#fff8d8'));
}

export const rubble = (): Svg => form(poly('-18,-8 -4,-16 17,-10 20,6 4,16 -14,10', 2), '#8a5070', 7);

export const lightning = (): Svg =>
  neon_line('M4 -110l-18 46l20 10l-26 52l18 8L-12 108M6 -54l28 26l-6 30M-20 -2l-20 26', '#ffffff', 1.8);
