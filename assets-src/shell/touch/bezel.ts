// The print on the cabinet round the screen. It repeats, and is dim so that the eye stays on the game.
import { blob, oval, poly, star } from '../../kit/geometry.ts';
import { type Svg, at, fill, line, rect } from '../../kit/svg.ts';

export const TILE_SIDE = 160;
const GROUND = '#21134f';
const [VIOLET, PLUM, SEA] = ['#3b2a85', '#5a2478', '#1d4a80'];

const carrot = (): Svg =>
  fill(blob('-9,-12 0,-15 9,-12 6,6 0,24 -6,6'), PLUM) +
  line('M0,-18V-28M-4,-18L-10,-25M4,-18L10,-25', SEA, 4) +
  line('M-9,-4H-2M8,3H2M-5,10H-1', GROUND, 2);

const bolt = (): Svg => fill(poly('4,-17 -10,3 -1,3 -4,17 10,-4 1,-4', 1), SEA);

export const bezel_tile = (): Svg =>
  rect(0, 0, TILE_SIDE, TILE_SIDE, GROUND) +
  at(40, 42, carrot(), 1, 30) +
  at(120, 122, carrot(), 1, -35) +
  fill(poly(star(120, 38, 15, 7, 5, -75), 1.5), VIOLET) +
  at(40, 120, bolt(), 1, 10) +
  line('M64,84l8,-8l8,8l8,-8l8,8', VIOLET, 3.5) +
  fill(oval(82, 12, 3), SEA) +
  fill(oval(10, 82, 3), PLUM) +
  fill(oval(148, 74, 2.5), VIOLET) +
  fill(oval(76, 146, 3), VIOLET);
