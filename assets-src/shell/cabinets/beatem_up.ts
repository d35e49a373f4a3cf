import { layers, wash } from '../../code_city/districts/scenery/brush.ts';
import { tower } from '../../code_city/districts/scenery/skyline.ts';
import { draw_gremlin } from '../../code_city/enemies/gremlin/drawing.ts';
import { GREMLIN_POSES } from '../../code_city/enemies/gremlin/poses.ts';
import { STANCE } from '../../hoppy/poses/standing.ts';
import { blob, box, oval, poly, star, times } from '../../kit/geometry.ts';
import { text } from '../../kit/lettering.ts';
import { BONE, GOLD, HIT_RED, HIT_YELLOW, INK, RED } from '../../kit/palette.ts';
import { type Svg, at, fill, inked, rect, squash } from '../../kit/svg.ts';
import { HAYMAKER, hoppy } from '../cast.ts';
import type { CabinetDesign } from './machine.ts';

export const impact = (): Svg =>
  inked(star(0, 0, 20, 8, 7, -70), HIT_RED, 0.8) +
  fill(star(0, 0, 15, 6.5, 7, -70), HIT_YELLOW) +
  fill(star(0, 0, 9, 4, 7, -70), '#ffffff');

const TOWERS = { colour: '#3a2288', edge: '#c45fc8', floor_height: 4, lights: ['#ffd9a0', '#9fd8ff'] };

const street = (): Svg =>
  layers(
    wash(box(-80, -60, 160, 95), '#3d1c8c', '#d04fae', '#ffb09c'),
    fill(oval(30, -28, 20), '#ffe9dc'),
    times(7, (index) => tower(index * 24 - 84, [-34, -14, -26, -4, -10, -18, -38][index], 23, TOWERS, 34)),
    wash(box(-80, 28, 160, 32), '#4a36a0', '#241e5a'),
  );

const fight = (hero: Svg, gremlin: Svg, effects: Svg = ''): Svg =>
  street() + at(-30, 50, hero, 0.8) + gremlin + effects;
const gremlin_at = (x: number, y: number, pose: (typeof GREMLIN_POSES.idle)[number]): Svg =>
  at(x, y, draw_gremlin(pose, true), 0.74);
const knockout = (): Svg => fight(hoppy(HAYMAKER), gremlin_at(50, 42, GREMLIN_POSES.hurt[0]), at(30, 4, impact(), 0.8));

/** The fight that the screen plays over and over. */
export const ATTRACT_LOOP: (() => Svg)[] = [
  () => fight(hoppy(STANCE), gremlin_at(74, 50, GREMLIN_POSES.move[1])),
  () => fight(hoppy({ ...STANCE, squash: 0.96 }), gremlin_at(58, 50, GREMLIN_POSES.move[2])),
  () => fight(hoppy(STANCE), gremlin_at(44, 50, GREMLIN_POSES.windup[0])),
  () => fight(hoppy({ ...STANCE, face: 'grit', squash: 0.92 }), gremlin_at(42, 50, GREMLIN_POSES.windup[1])),
  knockout,
  knockout,
  () => fight(hoppy(HAYMAKER), gremlin_at(60, 24, GREMLIN_POSES.airborne[0])),
  () => fight(hoppy({ ...STANCE, face: 'joy' }), gremlin_at(84, 6, GREMLIN_POSES.airborne[1])),
  () => fight(hoppy({ ...STANCE, face: 'joy', squash: 0.96 }), ''),
];

export const BEATEM_UP: CabinetDesign = {
  shell: ['#ff3d6e', '#a8175c', '#ff9aa8'],
  trim: GOLD,
  marquee_colours: ['#4a1c9c', '#e0247a'],
  topper(figure) {
    figure.at([0, 0], 0, [1.5, 0.9], () =>
      figure.part(star(0, 0, 58, 36, 11), GOLD, {
        shade: 3,
        inside: () => figure.flat(star(0, 0, 44, 27, 11), '#ff8a1e'),
      }),
    );
    figure.at([0, -4], 8, 1.25, () => {
      figure.part(blob('-13,8! -20,-10 -20,-28! 20,-28! 20,-10 13,8!'), RED, { shade: 5 });
      for (const [index, top] of [-37, -41, -42, -39].entries())
        figure.part(box(index * 10 - 20, top, 10.4, -17 - top, 5), BONE, { shade: 2, cast: 1 });
      figure.part(blob('24,-20 23,-9 10,-7 -2,-12 0,-19 12,-18'), BONE, { shade: 2 });
    });
  },
  marquee: () =>
    layers(
      squash(2.6, 1, fill(star(0, 0, 60, 12, 14), '#ff7ac0', 0.4)),
      at(
        0,
        0,
        text("BEAT'EM UP", 0, 14, 33, INK, { ink: 3.4 }) + text("BEAT'EM UP", 0, 11, 33, HIT_YELLOW, { ink: 2.6 }),
        1,
        -2,
      ),
    ),
  screen: knockout,
  decal(figure) {
    figure.raw(
      fill(star(0, 4, 104, 44, 12), '#ff8a3d') +
        fill(star(0, 4, 74, 36, 12), HIT_YELLOW) +
        rect(-90, 42, 180, 10, INK, 0.3),
    );
    for (const side of [-1, 1])
      figure.at([side * 54, 2], side * 12, [side, 1], () =>
        figure.part(poly('2,-26 14,-26 5,-6 15,-6 -9,28 -2,3 -12,3', 1), BONE, { shade: 2 }),
      );
  },
};
