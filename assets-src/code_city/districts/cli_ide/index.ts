// The CLI/IDE District: a wet neon street at night.
import type { District } from '../scenery/stage.ts';
import { dead_code_alley } from './alley.ts';
import { far, middle, sky, train } from './backdrop.ts';
import { RIM } from './colours.ts';
import { barbers } from './barbers.ts';
import { bus_stop } from './bus_stop.ts';
import { bridge } from './bridge.ts';
import { cafe } from './cafe.ts';
import { call_stack } from './call_stack.ts';
import { bubble, duck_clinic } from './duck_clinic.ts';
import { foo_bar, vim } from './foo_bar.ts';
import { laundry, spinner } from './laundry.ts';
import { hotel_zero, noodle_shop } from './noodle_shop.ts';
import { pancake_van } from './pancake_van.ts';
import { bollards, cones, ground, hydrant, splash } from './road.ts';
import { subway } from './subway.ts';
import { toll_gate } from './toll_gate.ts';

export const CLI_IDE: District = {
  sky,
  far,
  middle,
  ground,
  shine: 1,
  rim: RIM,
  landmarks: [
    [0, noodle_shop],
    [846, foo_bar],
    [420, bridge],
    [1132, vim],
    [1368, bus_stop],
    [2080, duck_clinic],
    [1690, barbers],
    [2560, dead_code_alley],
    [2952, laundry],
    [3324, subway],
    [4240, call_stack],
    [3630, pancake_van],
    [3904, cafe],
    [5400, toll_gate],
  ],
  pieces: {
    train: [420, 40, train],
    hotel_zero: [72, 72, hotel_zero],
    spinner: [36, 36, spinner],
    bubble: [24, 24, bubble],
    splash: [32, 12, splash],
    hydrant: [128, 152, hydrant],
    cones: [140, 152, cones],
    bollards: [190, 152, bollards],
  },
};
