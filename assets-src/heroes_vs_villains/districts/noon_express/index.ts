// The Noon Express: Flatcars, Carriage Roofs and The Engine.
import type { Stage } from '../comic/stage.ts';
import { car_pool, dining_car, quiet_car, roof_rack } from './carriage_roofs.ts';
import { far, middle, sky, speed_line, track } from './countryside.ts';
import { grab_rail, ground } from './decks.ts';
import { coupling_rod, driving_wheel, locomotive, piston_rod, puff, tender } from './engine.ts';
import { circus_wagon, guards_van, robot_kit, sunshine_tanker } from './flatcars.ts';
import { wagon_wheel } from './rolling_stock.ts';

export const NOON_EXPRESS: Stage = {
  backdrops: {
    sky: { scroll_rate: 0.05, draw: sky },
    far: { tile_width: 1920, top: 90, bottom: 400, draw: far },
    middle: { tile_width: 2560, top: 210, bottom: 430, draw: middle },
    track: { tile_width: 1600, top: 140, bottom: 500, draw: track },
  },
  ground,
  landmarks: [
    [20, guards_van],
    [410, robot_kit],
    [1440, sunshine_tanker],
    [1016, circus_wagon],
    [2030, dining_car],
    [2650, car_pool],
    [3330, quiet_car],
    [3130, roof_rack],
    [3960, tender],
    [4390, locomotive],
  ],
  pieces: {
    wagon_wheel: [68, 68, wagon_wheel],
    driving_wheel: [184, 184, driving_wheel],
    coupling_rod: [412, 32, coupling_rod],
    piston_rod: [184, 32, piston_rod],
    puff: [108, 96, puff],
    speed_line: [184, 8, speed_line],
    grab_rail: [188, 72, grab_rail],
  },
};
