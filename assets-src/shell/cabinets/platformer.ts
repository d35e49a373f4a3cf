import { form, layers, outlined, wash } from '../../code_city/districts/scenery/brush.ts';
import { blob, box, oval, poly, star, times } from '../../kit/geometry.ts';
import { text } from '../../kit/lettering.ts';
import { GOLD, INK, type Material, RED, STEEL } from '../../kit/palette.ts';
import { type Svg, at, fill } from '../../kit/svg.ts';
import { LEAP, hoppy } from '../cast.ts';
import type { CabinetDesign } from './machine.ts';

const GRASS: Material = ['#7be036', '#2c9a52', '#d8ff8a'];
const STONE: Material = ['#c9c4f5', '#7a6fc4', '#ffffff'];

const puff = (x: number, y: number, scale: number): Svg =>
  at(x, y, fill(blob('-22,6! -17,-3 -8,-4! 0,-12 10,-5! 19,-3 23,6!'), '#ffffff', 0.85), scale);
const coin = (x: number, y: number): Svg =>
  form(oval(x, y, 5, 6.5), GOLD[0], 2) + fill(box(x - 0.8, y - 3, 1.6, 6), GOLD[1]);
const ledge = (x: number, y: number, width: number): Svg =>
  form(box(x + 2, y + 3, width - 4, 40, 4), '#b8703f', 4) + form(box(x, y, width, 9, 4), GRASS[0], 3);
const turret = (x: number, top: number, width: number): Svg =>
  fill(box(x, top, width, 70), '#8fa0f0') +
  fill(poly(`${x - 3},${top} ${x + width / 2},${top - width * 1.2} ${x + width + 3},${top}`), '#d070d0');

export const PLATFORMER: CabinetDesign = {
  shell: ['#3f8cff', '#2a3fb0', '#9fd4ff'],
  trim: GRASS,
  marquee_colours: ['#2f9bff', '#b8f4ff'],
  topper(figure) {
    figure.part(
      poly(
        '-62,4 -62,-24 -46,-24 -46,-15 -35,-15 -35,-24 -19,-24 -19,-15 -8,-15 -8,-24 8,-24 8,-15 19,-15 19,-24 35,-24 35,-15 46,-15 46,-24 62,-24 62,4',
        1.5,
      ),
      STONE,
      { shade: 3 },
    );
    for (const x of [-78, 78]) {
      figure.part(box(x - 15, -28, 30, 32), STONE, {
        shade: 6,
        inside: () => figure.flat(box(x - 3, -21, 8, 13, 4), INK),
      });
      figure.part(blob(`${x - 21},-26! ${x - 8},-40 ${x},-58! ${x + 8},-40 ${x + 21},-26! ${x},-23`), RED, {
        shade: 6,
      });
    }
    figure.part(box(-1.5, -48, 3, 25), STEEL, { shade: 0 });
    figure.part(blob('2,-48! 14,-48 28,-41! 14,-37 2,-34!'), GOLD, { shade: 2 });
  },
  marquee: () =>
    layers(
      [puff(-72, -10, 0.9), puff(66, -12, 0.7)],
      fill(blob('-100,30! -96,14 -50,10 0,18 50,8 98,14 100,30!'), GRASS[0]),
      text('PLATFORMER', 0, 13, 30, INK, { ink: 3.2 }),
      text('PLATFORMER', 0, 10, 30, '#ffffff', { ink: 2.5 }),
    ),
  screen: () =>
    layers(
      wash(box(-80, -60, 160, 120), '#2f9bff', '#c8f6ff'),
      [puff(-52, -38, 0.9), puff(56, -44, 0.6)],
      [turret(30, 2, 13), turret(60, -2, 13), turret(43, -14, 17)],
      fill(blob('-90,60! -70,26 -30,30 10,42 50,26 90,34 90,60!'), '#5fd0a0'),
      [ledge(-84, 38, 52), ledge(26, 32, 60)],
      [coin(24, -34), coin(38, -28), coin(50, -16)],
      at(-18, 36, hoppy(LEAP), 0.74),
      outlined(star(58, 20, 8, 4, 5), GOLD[0]),
    ),
  decal(figure) {
    for (const row of times(4, (index) => index)) {
      for (const column of times(6, (index) => index)) {
        if ((row * 2 + column) % 3)
          figure.flat(box(column * 32 - 100 + (row % 2) * 16, row * 17 - 40, 29, 14, 3), '#7db8ff', 0.55);
      }
    }
    figure.part(blob('-90,60! -90,26! -60,22 -34,34 0,38 34,32 62,20 90,28! 90,60!'), GRASS, { shade: 0 });
    for (const x of [-53, 53])
      figure.part(oval(x, -4, 13, 15), GOLD, { inside: () => figure.flat(star(x, -3, 9, 4, 5), GOLD[1]) });
  },
};
