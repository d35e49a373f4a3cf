// Room 3: the top of the umbrella, where the Baron keeps his throne, his organ and his ancestors.
import { layers, words } from '../../../code_city/districts/scenery/brush.ts';
import { type Shape, blob, box, oval, polar, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, glow, line } from '../../../kit/svg.ts';
import { pane } from '../comic/buildings.ts';
import {
  BRASS,
  CREAM,
  IRON,
  LILAC,
  NAVY,
  ORANGE,
  PAPER,
  PEN,
  PINK,
  PLUM,
  TEAL,
  TOMATO,
  YELLOW,
  shaded,
  sunlit,
} from '../comic/colours.ts';
import { canopy, cog, furled, pipe, plate } from '../comic/machines.ts';
import { flat, footing, plank, rod, solid, spot, stroke } from '../comic/pen.ts';
import { fascia, notice } from '../comic/signs.ts';
import { top_hat } from '../comic/townsfolk.ts';

const VELVET = '#a8407c';
const DUSK_STONE = '#7a66b8';

const vulture = (hat: Svg): Svg =>
  layers(
    solid(blob('-40,0! -34,-30 0,-38 34,-30 40,0!'), NAVY, 6),
    rod('M-4 -34q-12-16 0-30', PINK, 11),
    times(5, (index) => flat(oval(index * 11 - 24, -34 + (index % 2) * 3, 8), PAPER)),
    solid(oval(0, -70, 16), PINK, 4),
    flat(blob('10,-76! 30,-72 34,-52! 24,-60 10,-60!'), YELLOW),
    spot(5, -72, 2.6) + stroke('-3,-80 6,-77 13,-73', 1.8),
    at(-3, -82, hat, 0.75),
  );

function portrait(x: number, name: string, backing: string, hat: Svg): Svg {
  return layers(
    rod(`M${x - 34} 430l24-110M${x + 34} 430l-24-110`, shaded(BRASS), 5),
    solid(oval(x, 252, 62, 80), BRASS, 6),
    pane(oval(x, 252, 51, 69), at(x, 322, vulture(hat), 1.12), backing),
    notice(x, 346, name, 0, CREAM, 13),
  );
}

export const ancestors = (): Svg =>
  layers(
    footing(200, 432, 400),
    portrait(60, 'Sir Dreary\nthe First', TEAL, flat(poly('-18,2 -22,-24 -9,-12 0,-28 9,-12 22,-24 18,2'), YELLOW)),
    portrait(200, 'Great-Aunt\nMizzle', PLUM, canopy(34, 22, [TOMATO, PAPER])),
    portrait(340, 'Sunny Jim\n(disowned)', ORANGE, top_hat(YELLOW)),
    rod('M296 196l88 112M384 196l-88 112', CREAM, 8),
  );

const lantern = (x: number): Svg =>
  layers(
    glow(x, 262, 90, 90, YELLOW, 0.45),
    rod(`M${x} 430V280`, shaded(BRASS), 6) + plank(x - 16, 420, 32, 12, BRASS, 0),
    flat(oval(x, 264, 15, 18), sunlit(YELLOW)),
    at(x, 250, canopy(36, 24, [VELVET, PLUM])),
  );

/** Low in the middle, so that the eclipse shows above the seat. */
export function throne(): Svg {
  const pipes = [-1, 1].flatMap((side) =>
    times(5, (index) =>
      at(
        340 + side * (290 - index * 36),
        400,
        furled([PLUM, VELVET, NAVY][index % 3]),
        1.55 - index * 0.15,
        0,
        side < 0,
      ),
    ),
  );
  const keys = (x: number): Svg =>
    flat(box(x, 356, 150, 16), PAPER) + line(times(12, (key) => `M${x + 9 + key * 12} 357v7`).join(''), PEN, 4);
  return layers(
    footing(340, 442, 700),
    pipes,
    [26, 464].map((x) => plate(x, 340, 190, 84, DUSK_STONE) + keys(x + 20)),
    words('DIRGES', 121, 402, 20, YELLOW, 'title') + words('MORE DIRGES', 559, 402, 20, YELLOW, 'title'),
    at(340, 350, canopy(86, 74, [VELVET, shaded(VELVET, 0.2)])),
    solid(box(286, 336, 108, 60, 10), VELVET, 12) + solid(box(276, 378, 128, 20, 8), sunlit(VELVET, 0.15), 5),
    [266, 396].map((x) => solid(box(x, 356, 18, 50, 7), BRASS, 5)),
    plank(226, 402, 228, 16, DUSK_STONE, 0) + plank(190, 418, 300, 22, DUSK_STONE, 0),
    words('LONG MAY HE RAIN', 340, 436, 18, YELLOW, 'title'),
    lantern(-30) + lantern(710),
  );
}

/** A scalloped awning over one end of the terrace, fringed with gold. */
export const valance = (): Svg =>
  layers(
    [10, 470].map(
      (x) => rod(`M${x} 420V110`, shaded(BRASS, 0.45), 9) + plank(x - 14, 408, 28, 18, shaded(BRASS, 0.4), 0),
    ),
    times(8, (index) =>
      at(
        240 - Math.cos((index / 7) * Math.PI) * 288,
        130,
        rod('M0 0v22', BRASS, 1) + flat(blob('0,18! 6,32 0,38 -6,32'), BRASS),
      ),
    ),
    at(240, 136, canopy(290, 170, [shaded(VELVET), NAVY], 7)),
  );

export function barometer(): Svg {
  const outlooks = ['DAMP', 'WET', 'WORSE', 'DOOM'].map((outlook, index) => {
    const degrees = -156 + index * 44;
    const wedge: Shape = [[0, 0], ...times(8, (_, share) => polar(degrees - 22 + share * 44, 92))];
    return (
      flat(wedge, [PAPER, LILAC, PINK, TOMATO][index]) +
      at(...polar(degrees, 68), words(outlook, 0, 5, 15, PEN, 'title'), 1, degrees + 90)
    );
  });
  const face = solid(oval(0, 0, 108), BRASS, 8) + flat(oval(0, 0, 94), CREAM) + layers(outlooks);
  const needle = at(0, 0, flat(poly('-18,-6 56,0 -18,6'), PEN), 1, -22) + flat(oval(0, 0, 9), BRASS);
  return layers(
    footing(130, 434, 240),
    at(40, 350, cog(52, IRON)) + at(226, 360, cog(44, IRON)),
    plate(70, 320, 120, 110, DUSK_STONE),
    at(
      130,
      244,
      face + needle + words('FORECAST', 0, 42, 22, PLUM, 'title') + words('for ever', 0, 62, 15, PEN, 'title'),
    ),
  );
}

export const master_switch = (): Svg =>
  layers(
    footing(110, 434, 220),
    pipe('M190 330h30V-40', BRASS, 16),
    plate(10, 250, 190, 180, NAVY),
    flat(box(62, 280, 20, 120, 10), PEN) + rod('M72 384l-34 16', IRON, 8) + solid(oval(32, 402, 15), TOMATO, 5),
    words('ON', 134, 302, 26, LILAC, 'title') + words('OFF', 134, 396, 26, YELLOW, 'title'),
    fascia(105, 186, 190, VELVET, 'THE SUN'),
    notice(142, 338, 'leave it!\n- B.', 8, YELLOW, 13),
  );
