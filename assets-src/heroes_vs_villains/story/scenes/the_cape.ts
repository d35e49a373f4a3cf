// Nana's parlour by lamplight, where she sews a cape from the picnic blanket.
import { layers, wash, words } from '../../../code_city/districts/scenery/brush.ts';
import { EARS } from '../../../hoppy/ears.ts';
import { type Pose, fist, outward_shoe, shoe } from '../../../hoppy/pose.ts';
import { blob, box, curve, oval, poly, star, times, tube } from '../../../kit/geometry.ts';
import { GOLD, INK, STEEL, unshaded } from '../../../kit/palette.ts';
import { type Svg, at, clip, fade, fill, glow, inked, line } from '../../../kit/svg.ts';
import { FRAME, vignette } from '../../../code_city/story/atmosphere.ts';
import { inked_prop } from '../../../code_city/story/cast.ts';
import { CAPE_RED } from '../../hero/suit.ts';
import { arch } from '../../districts/comic/buildings.ts';
import {
  BRASS,
  CREAM,
  MINT,
  NAVY,
  PAPER,
  PEN,
  PINK,
  TEAL,
  TOMATO,
  WOOD,
  YELLOW,
  shaded,
} from '../../districts/comic/colours.ts';
import {
  cast_shadow,
  flat,
  halftone,
  pen_line,
  plank,
  rays,
  rod,
  solid,
  spot,
  stripes,
} from '../../districts/comic/pen.ts';
import { SUNLIT_RIM } from '../../bosses/rig.ts';
import { house } from '../bay.ts';
import { caped_hoppy, ground_shadow } from '../cast.ts';
import { nana } from '../nana.ts';
import { parasol } from '../parasol.ts';

const WALL = '#f7b56a';
const FLOOR_Y = 690;

const BEING_FITTED: Pose = {
  hip: [0, -31],
  neck: [0, -53],
  arch: 4.5,
  face: 'cocky',
  head_tilt: -7,
  near_hand: fist(-15, -35, 35),
  far_hand: fist(29, -62, -70, 1.25),
  near_foot: outward_shoe(-13),
  far_foot: shoe(12),
  knees: [1, -1],
  ears: EARS.jaunty,
  scarf: [176, 166, 186, 170],
  scarf_length: 1.12,
};

function room(): Svg {
  const boards = times(15, (index) => `M${index * 130 - 110} ${FLOOR_Y}L${index * 210 - 670} 900`).join('');
  return layers(
    fill(FRAME, WALL) + stripes(0, 1600, 16, '#f9c682'),
    rays(900, 420, 1300, 16, PAPER, 0.24) + glow(900, 420, 520, 460, '#fff6c8', 0.95),
    fade(0.25, halftone(-20, 1640, 240, -10, TOMATO, 30)),
    flat(box(-10, 590, 1620, 110), TEAL) +
      line(times(20, (index) => `M${index * 84} 606v84`).join(''), shaded(TEAL), 3) +
      plank(-10, 578, 1620, 20, PAPER),
    flat(box(-10, FLOOR_Y, 1620, 220), WOOD) + line(boards, shaded(WOOD), 3),
    layers(
      [NAVY, CREAM, PINK, CREAM, TEAL].map((colour, ring) =>
        flat(oval(760, 790, 520 - ring * 62, 78 - ring * 11), colour),
      ),
    ),
  );
}

function window_on_the_gloom(): Svg {
  const glass = arch(1200, 150, 300, 390);
  const view = layers(
    wash(box(1200, 150, 300, 390), '#1c1248', '#4a2a8f', '#c8508f'),
    glow(1350, 270, 190, 130, '#ff9a3d'),
    at(1350, 235, parasol(1, YELLOW, 1), 0.76, 6),
    times(6, (index) => at(1210 + index * 58, 550, house(40 + ((index * 23) % 40), '#4a3c9c', '#2c2358', YELLOW))),
  );
  const curtain =
    solid(
      blob('0,0! 74,0! 60,150 14,270! 40,420! -14,420! -8,270'),
      PINK,
      14,
      pen_line('M22 10Q24 160 2 262M48 10Q44 150 8 262'),
    ) + plank(-14, 262, 36, 14, YELLOW);
  return layers(
    flat(arch(1184, 134, 332, 410), PAPER) + flat(glass, NAVY) + clip([glass], view),
    rod('M1200 440h300M1350 440v100', PAPER, 8),
    plank(1164, 536, 372, 22, PAPER),
    at(1160, 124, curtain) + at(1540, 124, curtain, 1, 0, true) + rod('M1130 122H1570', BRASS, 10),
  );
}

/** What is left of the blanket, over a line: a cape and a mask have been cut out of it. */
function offcut(): Svg {
  const cloth = blob('0,0! 170,10 340,0! 348,170 338,340! 170,332 4,344! -6,170');
  const hole = blob(
    '140,104! 170,114 200,104! 244,180 290,282! 248,274 210,294! 170,280 130,294! 92,274 52,282! 96,180',
  );
  const mask = blob('116,56! 144,44 170,54! 196,44 224,56! 204,82 170,72! 136,82');
  const weave =
    line('M18 22H322V322H18Z', YELLOW, 6) +
    line('M90 0V340M170 0V340M250 0V340M0 110H350M0 220H350', CAPE_RED[1], 12, 0.35);
  return layers(
    cast_shadow(cloth, 14) + pen_line('M-120 -22Q170 34 420 -24', 3) + spot(420, -24, 7),
    solid(cloth, CAPE_RED[0], 10, weave),
    [hole, mask].map((cut) => solid(cut, WALL, 0)),
    [148, 192].map((x) => flat(oval(x, 62, 10, 7), CAPE_RED[0])),
    [30, 300].map((x) => plank(x, -16, 13, 40, CREAM)),
  );
}

const sampler = (): Svg =>
  solid(box(-78, -52, 156, 104, 6), WOOD, 5) +
  flat(box(-66, -40, 132, 80), PAPER) +
  words('HOME\nSWEET\nBURROW', 0, -16, 21, TOMATO, 'title');

const footstool = (): Svg =>
  rod('M-86 20L-104 76M86 20L104 76', shaded(WOOD), 20) +
  solid(box(-136, -8, 272, 42, 20), MINT, 10) +
  layers(times(7, (index) => spot(index * 36 - 108, 20, 4, BRASS)));

const reel = (colour: string): Svg =>
  solid(box(-17, -44, 34, 42), colour, 6, line('M-17 -34l34 3M-17 -24l34 3M-17 -14l34 3', shaded(colour), 2)) +
  plank(-24, -52, 48, 10, CREAM, 0) +
  plank(-24, -6, 48, 10, CREAM, 0);

const scissors = (): Svg =>
  inked_prop(SUNLIT_RIM, (figure) => {
    for (const side of [-1, 1])
      figure.at([0, 0], side * 16, [1, side], () => {
        figure.part(blob('-8,-1.6! 10,-3 28,1! -8,1.6!'), STEEL, { shade: 1 });
        figure.part(oval(-13, 0, 6, 4.4), GOLD, {
          shade: 1,
          inside: () => figure.part(oval(-13, 0, 3, 1.8), unshaded(WOOD), { shade: 0 }),
        });
      });
    figure.flat(oval(0, 0, 1), INK);
  });

const seamstress = (): Svg =>
  inked_prop(SUNLIT_RIM, (figure) =>
    nana(figure, {
      feeling: 'keen',
      near_hand: [19, -37],
      far_hand: [32, -64],
      feet: [
        [5, 0],
        [-9, 0],
      ],
      toes: 0,
      hold: () => figure.part(tube(curve('-2,6 5,-20'), [0.2, 1, 1.3]), STEEL, { shade: 0.6 }),
    }),
  );

export const the_cape = (): Svg =>
  layers(
    room(),
    at(-30, 10, window_on_the_gloom()),
    at(100, 160, offcut(), 0.9, -2),
    at(590, 215, sampler(), 0.95, 4),
    ground_shadow(900, 790, 180) + ground_shadow(470, 786, 120),
    at(900, 712, footstool()),
    at(900, 708, caped_hoppy(BEING_FITTED), 4.9),
    at(470, 786, seamstress(), 4.3),
    line('M628 432C700 350 740 420 690 460S640 520 672 545', PEN, 7) +
      line('M628 432C700 350 740 420 690 460S640 520 672 545', YELLOW, 3.4),
    at(1190, 780, reel(CAPE_RED[0]), 1.4) + at(1268, 764, reel(YELLOW), 1.1) + at(220, 760, scissors(), 3.4, -12),
    layers(
      poly('1075,255 1040,180 1075,480').map(([x, y], index) =>
        inked(star(x, y, 30 - index * 7, 6, 4), PAPER, 1.6, PEN),
      ),
    ),
    vignette('#5a2470', 0.5),
  );
