// What every wagon on the far track shares. The scene adds the wheels, which turn.
import { layers, words } from '../../../code_city/districts/scenery/brush.ts';
import { box, poly } from '../../../kit/geometry.ts';
import type { Svg } from '../../../kit/svg.ts';
import { BRASS, IRON, NAVY, PAPER, TOMATO, shaded } from '../comic/colours.ts';
import { rivets, wheel } from '../comic/machines.ts';
import { flat, plank, rod } from '../comic/pen.ts';

export const RAIL_Y = 454;
const WAGON_FLOOR_Y = 372;
export const UNDERFRAME = shaded(NAVY, 0.4);

/** A wagon's frame from x 0. Its wheels belong 70 from each end. */
export const chassis = (width: number, colour: string, stencil = ''): Svg =>
  layers(
    rod(`M-30 392H${width + 30}`, IRON, 7),
    [-18, width + 11].map((x) => flat(box(x, 380, 7, 24, 3), BRASS)),
    rod(`M120 396l50 26H${width - 170}l50-26M${width / 2} 396v26`, UNDERFRAME, 4),
    [70, width - 70].map((x) => flat(poly(`${x - 46},394 ${x + 46},394 ${x + 16},430 ${x - 16},430`), UNDERFRAME)),
    plank(0, WAGON_FLOOR_Y, width, 24, colour, 0),
    rivets(12, 384, 48, colour) + rivets(width - 60, 384, 48, colour),
    stencil && words(stencil, width / 2, 390, 15, PAPER, 'title'),
  );

export const wagon_wheel = (): Svg => wheel(30, TOMATO, 5);
