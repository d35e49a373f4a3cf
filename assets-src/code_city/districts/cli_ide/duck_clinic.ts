// The rubber duck's clinic: a building shaped like a bathtub, with the duck on its roof.
import { blob, box, move, oval, times } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, clip, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, darker, footing, form, layers, outlined, random_at, words } from '../scenery/brush.ts';
import { notice, pipe, railing } from '../scenery/fittings.ts';
import { board, neon_text } from '../scenery/lighting.ts';
import { arch, recess, slab } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';
import { AMBER, CYAN, PARAPET, RIM } from './colours.ts';

const RUBBER = '#d08a24';
const ENAMEL = '#3a4090';

function duck(): Svg {
  const body = blob(
    '-96,-22 -84,-66 -52,-84! -70,-118 -52,-160 -8,-168 26,-138 18,-92! 62,-86 104,-122! 118,-64 92,-8 0,8 -66,4',
  );
  return layers(
    form(
      body,
      RUBBER,
      20,
      fill(blob('-14,-158! 8,-152 18,-134! 4,-146'), '#fff0b0', 0.7) +
        fill(blob('-56,-84! -20,-74 20,-92! -20,-84'), '#7a3a30', 0.5),
    ),
    form(blob('-14,-56 30,-62 78,-78! 68,-52! 76,-46! 46,-20 2,-24'), '#b87a30', 8),
    form(blob('-58,-106! -100,-104! -86,-90 -56,-92!'), '#a83a3a', 4),
    form(blob('-54,-128 -78,-120 -112,-122! -102,-106 -70,-102 -46,-108'), '#d05a34', 6),
    fill(oval(-34, -134, 6, 8), LINE),
    fill(oval(-36, -137, 2), '#ffffff'),
    fill(oval(-35, -133, 15), '#ffffff', 0.14),
    line('M-50 -133a15 15 0 1 0 30 0a15 15 0 1 0 -30 0M-20 -135l40 -6M-50 -135l-14 -3', LINE, 2.6),
    line('M-48 -156q12 -6 26 2', '#6a3a30', 3.4),
  );
}

function foam(y: number, colour: string): Svg {
  const random = random_at(y);
  const suds = times(24, (_, share) => oval(44 + share * 340, y + between(random, -6, 10), between(random, 9, 25)));
  const shading = layers(
    suds.map((sud) => fill(sud, darker(colour, 0.25))),
    suds.map((sud) => fill(move(sud, 3, -7), colour)),
  );
  return layers(
    suds.map((sud) => outlined(sud, colour)),
    clip(suds, shading),
  );
}

export const bubble = (): Svg =>
  fill(oval(0, 0, 10), '#c4f4ff', 0.14) +
  line('M-10 0a10 10 0 1 0 20 0a10 10 0 1 0 -20 0M1 -6q4 1 5 5', '#e8dcff', 1.2, 0.8);

const patient = (): Svg =>
  layers(
    fill(blob('68,384! 66,340 80,336 94,360 150,362 154,384!'), '#3a1840'),
    fill(oval(92, 334, 10), '#3a1840'),
    line('M98 350l22 6l14 -12l14 12M106 350l10 -24', '#3a1840', 8),
  );

export function duck_clinic(): Landmark {
  const tub = blob('22,232! 406,232! 398,320 370,400 320,426! 108,426! 58,400 30,320');
  const tiles = line(
    times(12, (index) => `M${30 + index * 34} 240v190`).join('') +
      times(5, (index) => `M20 ${272 + index * 34}h390`).join(''),
    LINE,
    1.2,
    0.35,
  );
  return {
    paint: layers(
      railing(-30, 560, PARAPET, RIM),
      pipe('M388 230V120q0 -34 -32 -34t-32 28', '#5a58a8', 11),
      form(blob('300,132! 308,114 324,108 340,114 348,132!'), '#6a68b8', 5),
      foam(200, '#7a6cc0'),
      at(176, 214, duck(), 1.04),
      foam(220, '#a89ce0'),
      footing(50, 436, 330),
      form(tub, ENAMEL, 30, tiles),
      slab(8, 222, 412, 20, '#6a6cc0', 9, 10),
      [72, 356].map((x) => at(x, 438, form(blob('-22,0! -16,-16 -14,-40 14,-40 16,-16 22,0!'), '#8a6a48', 6))),
      recess(oval(112, 350, 46, 38), '#6a6cc0', '#f0a85a', patient()),
      recess(arch(224, 312, 76), '#6a6cc0', '#e08a55', words('IN', 220, 362, 18, '#5e2044')),
      slab(176, 420, 96, 10, '#5a58a8'),
      notice('It listens.\nYou solve it.', 322, 342, 84, '#a8a0d8', 3, 12),
      outlined(oval(276, 376, 4), AMBER),
      fill(box(300, 132, 48, 3), LINE),
      line('M310 142l-3 12m-2 8l-3 14M324 144v16m0 8v12M338 142l3 10m2 8l3 16', '#9feaff', 1.6, 0.6),
    ),
    lamps: glow(170, 150, 190, 150, '#ffd070', 0.75) + glow(214, 290, 240, 100, CYAN, 0.5),
    signs: layers(
      board(68, 248, 292, 52),
      neon_text('Dr. Duck', 146, 284, 28, '#ffe04a', 'script'),
      words('DEBUGGING\nWHILE U TALK', 284, 271, 13, '#9feaff'),
    ),
    spills: [[190, 110, '#ffc03d']],
  };
}
