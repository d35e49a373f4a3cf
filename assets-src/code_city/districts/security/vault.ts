// The boss arena: the root vault, slashed open, between the statues of Alice and Bob.
import { blob, oval, polar, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, clip, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, darker, footing, form, layers, outlined, words } from '../scenery/brush.ts';
import { hazard_stripes, notice, pipe } from '../scenery/fittings.ts';
import { board, bulb, neon_line, neon_text } from '../scenery/lighting.ts';
import { slab, steps } from '../scenery/masonry.ts';
import { facet } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { BOARD, CORAL, CYAN, FROST, TRIM, YELLOW } from './colours.ts';
import { fence, plating, rack_row } from './hardware.ts';

const CENTRE = 600;
const DOOR_Y = 258;
const STEEL = '#335a88';
const STATUE = '#3c3c84';
const SLASH = poly(
  '118,-128 70,-56 78,-48 24,6 30,16 -36,70 -32,80 -112,134 -62,62 -68,54 -10,-8 -16,-18 46,-66 42,-76',
);

function door(): Svg {
  const bolts = times(12, (index) => at(0, 0, slab(112, -9, 50, 18, '#6a94b8', 0, 5), 1, index * 30 + 15));
  const studs = times(36, (index) => outlined(oval(...polar(index * 10, 170), 2.4), STEEL));
  const dial = line(
    times(40, (index) => `M${polar(index * 9, 88)}L${polar(index * 9, index % 5 ? 94 : 101)}`).join(''),
    FROST,
    1.4,
    0.5,
  );
  const spokes = times(3, (index) => `M${polar(index * 60 + 10, 70)}L${polar(index * 60 + 190, 70)}`).join('');
  return layers(
    form(oval(0, 0, 182), darker(TRIM, 0.15), 12),
    studs,
    outlined(oval(0, 0, 156), '#0a1830'),
    form(oval(0, 0, 144), STEEL, 16),
    bolts,
    form(oval(0, 0, 106), '#27507a', 10),
    dial,
    pipe('M-54 0a54 54 0 1 0 108 0a54 54 0 1 0 -108 0', '#7aa4c4', 8),
    pipe(spokes, '#7aa4c4', 8),
    times(6, (index) => form(oval(...polar(index * 60 + 10, 72), 8), '#b8962e', 4)),
    form(oval(0, 0, 22), '#b8962e', 6),
    [-70, 40].map((y) => slab(-206, y, 74, 32, STEEL, 7, 6) + slab(-190, y - 6, 16, 44, '#6a94b8', 0, 5)),
    notice('pw:\nhunter2', 92, 62, 58, '#e0d050', 9, 12),
  );
}

function breach(): Svg {
  const leak = layers(
    times(22, (index) =>
      words('0 1 1 0 1 0 0 1 0 1 1 0 1 0 1 1 0 1 0 0 1'.slice((index % 3) * 2), 0, index * 12 - 126, 12, CORAL, 'mono'),
    ),
  );
  return layers(fill(SLASH, '#2a0620'), clip([SLASH], leak), neon_line(`M${SLASH.join('L')}Z`, CORAL, 1.4));
}

const key = (): Svg =>
  layers(
    pipe('M0 30V-110m0 6h22m-22 20h15', '#b8962e', 8),
    pipe('M-17 46a17 17 0 1 0 34 0a17 17 0 1 0 -34 0', '#b8962e', 8),
  );

/** A robed keeper who faces right, with a key at the ready. */
const keeper = (hair: string, beard = ''): Svg =>
  layers(
    form(
      blob('-44,0! -34,-70 -36,-128 -14,-148! 14,-148! 32,-128 28,-70 42,0!'),
      STATUE,
      14,
      line('M-14 -90q-2 50 -12 90M8 -84q2 44 10 84M-34 -98q30 12 62 0', LINE, 1.6, 0.5),
    ),
    form(blob('-18,-176 0,-194 19,-180 25,-166! 19,-163 14,-148 -10,-150'), STATUE, 6),
    form(blob(hair), darker(STATUE, 0.2), 6),
    beard && form(blob(beard), darker(STATUE, 0.2), 4),
    line('M6 -173q4 3 8 0', LINE, 1.6),
    at(52, -104, key(), 1, 8),
    form(blob('-20,-134 2,-132 16,-112 44,-120! 48,-92 10,-84 -14,-104'), STATUE, 7),
    form(oval(53, -110, 10), STATUE, 4),
  );

const plinth = (x: number, name: string): Svg =>
  layers(
    footing(x - 56, 440, 112),
    slab(x - 48, 376, 96, 54, TRIM, 0),
    slab(x - 58, 366, 116, 13, STEEL),
    slab(x - 58, 426, 116, 14, STEEL, 0),
    words(name, x, 409, 19, '#c4a860'),
  );

const eavesdropper = (x: number): Svg =>
  at(
    x,
    412,
    layers(
      form(blob('-14,26! -16,-6 -8,-30 10,-34 22,-18 18,4 22,26!'), '#2a2458', 4),
      fill(oval(9, -17, 9, 7), LINE),
      [5, 13].map((eye) => fill(oval(eye, -17, 2), YELLOW)),
      words('EVE', 5, 14, 10, '#a8a0e0'),
    ),
  );

export const vault = (): Landmark => ({
  paint: layers(
    fence(-10, 1270),
    rack_row(facet(CENTRE - 310, CENTRE - 366, 0.72), 170, '#16305a', 2),
    rack_row(facet(CENTRE + 310, CENTRE + 366, 0.72), 170, '#16305a', 2),
    pipe(`M${CENTRE - 150} 80V20a150 120 0 0 1 300 0V80`, STEEL, 44),
    at(
      CENTRE,
      0,
      plating(poly('-310,424 -310,150 -226,52 226,52 310,150 310,424'), '#1b3560') +
        pipe('M-312 152L-227 52H227L312 152', TRIM, 10),
    ),
    [-310, 190].map((offset) => hazard_stripes(CENTRE + offset, 396, 120, 16)),
    at(CENTRE, DOOR_Y, door()),
    steps(CENTRE - 170, 446, 340, 3, TRIM),
    [-258, 258].map(
      (offset) =>
        slab(CENTRE + offset - 17, 176, 34, 9, TRIM) +
        outlined(blob(`${CENTRE + offset - 12},176! ${CENTRE + offset},152 ${CENTRE + offset + 12},176!`), '#a82a48'),
    ),
    at(CENTRE - 476, 368, keeper('20,-184! 6,-200 -18,-194 -28,-166 -38,-128! -14,-140 -4,-172')),
    at(
      CENTRE + 476,
      368,
      keeper('18,-186! 2,-199 -18,-190 -20,-164! -6,-170 -2,-184', '-6,-164! 8,-160 22,-160! 18,-134! 0,-144'),
      1,
      0,
      true,
    ),
    eavesdropper(CENTRE + 542),
    [plinth(CENTRE - 476, 'ALICE'), plinth(CENTRE + 476, 'BOB')],
  ),
  lamps: layers(
    glow(CENTRE, 250, 240, 210, '#ff2d5a', 0.7),
    glow(CENTRE, 70, 330, 110, CYAN, 0.6),
    [-476, 476].map((offset) => glow(CENTRE + offset, 330, 110, 150, '#ffc070', 0.7)),
  ),
  signs: layers(
    at(CENTRE, DOOR_Y, breach()),
    board(CENTRE - 136, 34, 272, 52, BOARD),
    neon_text('ROOT VAULT', CENTRE, 72, 33, CYAN),
    board(CENTRE + 202, 214, 98, 122, BOARD),
    words('DAYS SINCE\nLAST BREACH', CENTRE + 251, 236, 12.5, FROST, 'ui'),
    neon_text('0', CENTRE + 251, 320, 70, CORAL),
    at(
      CENTRE - 256,
      270,
      board(-42, -50, 84, 100, BOARD) + words('MILITARY\nGRADE\nROT13\n(twice)', 0, -22, 14, '#8fe8ff', 'ui'),
      1,
      -7,
    ),
    [-258, 258].map((offset) => bulb(CENTRE + offset, 168, CORAL, 4)),
  ),
  spills: [
    [CENTRE, 130, '#8a7af0', 0.9],
    [CENTRE - 476, 60, '#f0b040', 0.8],
    [CENTRE + 476, 60, '#f0b040', 0.8],
  ],
});

/** The two fans of light that an alarm lamp throws as it turns. */
export const alarm_light = (): Svg =>
  layers(
    [0, 180].map((turn) => at(0, 0, clip([poly('0,0 130,-44 130,44')], glow(0, 0, 130, 130, CORAL)), 1, turn)),
    glow(0, 0, 30, 30, CORAL),
  );

export const binary_digit = (): Svg => words('0', 0, 6, 17, '#ffffff', 'mono');
