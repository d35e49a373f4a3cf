import { type Sounds, beeps, changed, chimes, dry, glide, repeated, soft } from './foley.ts';

export const MENUS: Sounds = {
  focus: dry(-11, chimes('A5', 0, 0.12), soft(0.3, beeps('A6', 0.015))),
  confirm: dry(-6, beeps('E5 A5 E6', 0.045, 0.2), soft(0.5, chimes('E6 A6', 0.045, 0.3))),
  back: dry(-8, beeps('E5 A4', 0.055)),
  change: dry(-8, beeps('A5 D6', 0.03)),
  pause: dry(-7, chimes('E6 A5 E5', 0.06, 0.3)),
  refuse: dry(
    -7,
    repeated(2, 0.12, () => changed({ stack: [1, 1.06] }, glide('square', 165, 147, 0.07))),
  ),
};
