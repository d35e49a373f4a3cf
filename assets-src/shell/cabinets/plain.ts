import { wash } from '../../code_city/districts/scenery/brush.ts';
import { box, star } from '../../kit/geometry.ts';
import { GOLD, GUNMETAL, STEEL } from '../../kit/palette.ts';
import { at, fill } from '../../kit/svg.ts';
import { LEAP, hoppy } from '../cast.ts';
import type { CabinetDesign } from './machine.ts';

/** For a game with no art of its own yet. The scene writes its title on the marquee. */
export const PLAIN: CabinetDesign = {
  shell: GUNMETAL,
  trim: STEEL,
  marquee_colours: ['#4a1c9c', '#2f9bff'],
  topper: (figure) => figure.part(star(0, -16, 32, 15, 5), GOLD),
  marquee: () => '',
  screen: () =>
    wash(box(-80, -60, 160, 120), '#12a8b0', '#2fe6cf') +
    fill(star(0, 0, 130, 26, 12), '#ffffff', 0.25) +
    at(0, 50, hoppy(LEAP), 0.8),
  decal(figure) {
    for (const x of [-53, 53]) figure.part(star(x, 0, 18, 8, 5), GOLD);
  },
};
