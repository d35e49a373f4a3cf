// Puts a district's landmarks on its ground and lights them.
import { type Svg, at, glow } from '../../../kit/svg.ts';
import { layers } from './brush.ts';
import { pool, reflections } from './ground.ts';
import { light, lit } from './lighting.ts';
import { type District, ROOM_WIDTH, type Spill } from './stage.ts';

/** No landmark, its light included, reaches farther than this from its own x. */
const REACH_LEFT = 400;
const REACH_RIGHT = 1400;

/** One room (0 to 2), its left edge at x 0. Its neighbours' landmarks are drawn too, so that the rooms join. */
export function room(district: District, index: number): Svg {
  const left = index * ROOM_WIDTH;
  const nearby = district.landmarks
    .filter(([x]) => x > left - REACH_RIGHT && x < left + ROOM_WIDTH + REACH_LEFT)
    .map(([x, draw]) => ({ x, ...draw() }));
  const all = (part: 'paint' | 'lamps' | 'signs'): Svg =>
    layers(nearby.map((landmark) => at(landmark.x, 0, landmark[part])));
  const spills = nearby.flatMap(({ x, spills: own }) => own.map(([offset, ...rest]): Spill => [x + offset, ...rest]));
  const [paint, signs] = [all('paint'), all('signs')];
  const ground = district.ground(reflections(paint + signs, spills, district.shine));
  const fighters_light = [600, 1400].map((x) => glow(left + x, 590, 420, 110, '#b8b0ff', 0.3));
  return at(
    -left,
    0,
    ground + light(layers(spills.map(pool), fighters_light)) + lit(paint, all('lamps'), district.rim) + signs,
  );
}
