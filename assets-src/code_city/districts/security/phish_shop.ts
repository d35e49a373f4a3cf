// Phish & Chips: an anglerfish with a shop counter in its mouth.
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, clip, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, footing, form, layers, outlined, wash, words } from '../scenery/brush.ts';
import { notice, pipe } from '../scenery/fittings.ts';
import { board, neon_text } from '../scenery/lighting.ts';
import { slab } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';
import { BOARD, GREEN, YELLOW } from './colours.ts';
import { fence } from './hardware.ts';

const SKIN = '#2f4590';
const FIN = '#5a3a98';

const tooth = (x: number, y: number, scale: number, turn: number): Svg =>
  at(x, y, form(blob('-8,0! 8,0! 5,16 -2,32! -4,16'), '#b8c8d8', 4), scale, turn);

function mouth(): Svg {
  const opening = blob('142,272! 220,276 300,304 332,350! 300,392 210,402 130,388! 150,330');
  const chip = (x: number): Svg =>
    line(times(4, (pin) => `M${x - 9 + pin * 6} 338v30`).join(''), '#5a1a3a', 2) +
    fill(box(x - 13, 342, 26, 22, 2), '#3a1230');
  return layers(
    outlined(opening, LINE),
    wash(opening, '#5a1a4a', '#d8604a', '#ffc060'),
    clip(
      [opening],
      layers(
        [186, 226, 266].map(chip),
        slab(120, 368, 220, 9, '#8a3050'),
        words('PAY BY PASSWORD', 226, 331, 12, '#fff0d0', 'ui'),
      ),
    ),
    times(6, (index) => tooth(152 + index * 30, 270 + index ** 2 * 1.4, 1 - index * 0.06, index * 4)),
    times(6, (index) => tooth(138 + index * 33, 404 - Math.abs(index - 2) ** 2 * 1.5, 0.95 - index * 0.06, 174)),
    pipe('M136 270Q250 266 310 306Q336 330 334 352', '#4a62b0', 11),
    pipe('M120 394Q230 424 304 396Q332 376 334 352', '#4a62b0', 14),
  );
}

export function phish_shop(): Landmark {
  const belly = fill(blob('300,440 350,392 420,366 470,350 470,440'), '#5a7ac0', 0.45);
  const body = blob(
    '136,270! 160,206 250,168 350,196 420,280 460,318! 456,360! 400,410 300,432 180,430 120,396! 148,330',
  );
  const scales = times(
    14,
    (index) => `M${340 + (index % 4) * 22 + (index >> 2) * 5} ${262 + (index >> 2) * 30 + (index % 2) * 12}q12 10 0 22`,
  ).join('');
  return {
    paint: layers(
      fence(-70, 680),
      footing(140, 438, 300),
      pipe('M300 200v-66M440 320V140', '#3f6a94', 6),
      form(
        blob('440,330! 480,280 520,250! 508,330 524,410! 480,390'),
        FIN,
        8,
        line('M450 336l58 -62M450 340h56M450 344l60 48', LINE, 1.4, 0.5),
      ),
      form(poly('290,180 322,140 332,176 368,156 368,198 408,190 396,232 430,240 410,276', 3), FIN, 5),
      pipe('M214 184Q190 96 120 104Q80 110 76 150', SKIN, 6),
      form(body, SKIN, 26, belly + line(scales, LINE, 1.5, 0.4)),
      mouth(),
      form(oval(236, 228, 24), '#d8d8a0', 6),
      fill(oval(228, 231, 9, 11), LINE),
      form(blob('208,222! 218,202 246,200 263,224!'), '#4a62b0', 3),
      form(blob('352,372! 390,356 420,376! 400,384! 408,402! 376,398'), FIN, 4),
      notice('100% LEGIT\nDEAR SIR\nOR RABBIT', 40, 372, 76, '#9ab8c8', 3, 10.5),
    ),
    lamps: glow(110, 220, 220, 170, YELLOW, 0.6) + glow(370, 150, 200, 150, GREEN, 0.6),
    signs: at(
      372,
      118,
      layers(board(-116, -28, 232, 54, BOARD), neon_text('Phish & Chips', 0, 9, 31, GREEN, 'script')),
      1,
      4,
    ),
    spills: [
      [226, 96, '#ff9a4d', 0.9],
      [76, 34, '#f0d040', 0.7],
    ],
  };
}

/** The bait, which hangs from (0, -50). */
export const lure = (): Svg =>
  layers(
    glow(0, 0, 62, 58, YELLOW, 0.6),
    line('M0 -50v32M0 18v12q0 12 -9 11t-5 -12', '#c4d8e8', 2),
    outlined(box(-30, -19, 60, 38, 3), '#fff3c0'),
    line('M-29 -18l29 14l29 -14', '#c48a3a', 1.5),
    words('YOU WON', 0, 12, 10.5, '#c42a50'),
  );
