// Props, pickups, allies, and the signals that pace a district.
import {
  type Sounds,
  after,
  beeps,
  blast,
  changed,
  chimes,
  clang,
  crack,
  debris,
  dry,
  glide,
  knock,
  repeated,
  roomy,
  soft,
  thump,
  whoosh,
  zap,
} from './foley.ts';

export const PROPS: Sounds = {
  prop_wood: dry(-1, knock(230, 0.18), thump(110, 0.1), crack(1700, 0.07)),
  prop_metal: dry(-1, clang(330, 0.32), thump(110, 0.1), crack(2800, 0.06)),
  prop_stone: dry(-1, thump(85, 0.14), crack(1200, 0.16), soft(0.5, knock(700, 0.05))),
  break_wood: dry(
    2,
    thump(75, 0.25),
    crack(2200, 0.25),
    debris(7, (pitch) => knock(420 * pitch)),
  ),
  break_glass: dry(
    2,
    thump(80, 0.2),
    crack(6000, 0.35),
    soft(0.5, zap(700, 80, 0.25)),
    debris(8, (pitch) => clang(2500 * pitch, 0.16)),
  ),
  break_metal: dry(
    2,
    thump(70, 0.25),
    clang(190, 0.5),
    crack(2600, 0.2),
    debris(6, (pitch) => clang(640 * pitch, 0.22)),
  ),
  break_stone: dry(
    2,
    blast(0.5),
    debris(7, (pitch) => crack(1100 * pitch, 0.07)),
  ),
};

export const PICKUPS: Sounds = {
  token: dry(-4, beeps('E6 A6', 0.06, 0.35)),
  coffee: dry(
    -3,
    repeated(3, 0.08, (turn) => glide('sine', 260 + turn * 60, 620 + turn * 120, 0.045)),
    after(0.26, chimes('C6 E6 G6', 0.05)),
  ),
  shield_up: roomy(-2, glide('triangle', 260, 780, 0.2), after(0.1, chimes('G5 D6 G6', 0.07, 0.6))),
  speed_up: dry(-3, beeps('C5 E5 G5 C6 E6 G6 C7', 0.032, 0.2)),
  confused: dry(-3, changed({ vibrato: [4, 7, 0] }, glide('triangle', 800, 560, 0.6))),
  slowed: dry(-3, changed({ tremolo: [0.7, 9] }, glide('pulse', 480, 110, 0.6))),
  weakened: dry(-3, beeps('G4 F#4 F4 C#4', 0.1)),
  ally: roomy(-3, chimes('G5 C6 E6 G6', 0.09, 0.6)),
  gift: roomy(-4, glide('sine', 400, 1200, 0.07), after(0.07, chimes('E6 G6 C7', 0.04))),
};

export const SIGNALS: Sounds = {
  page: dry(-10, whoosh(1200, 3800, 0.16)),
  district_start: roomy(-3, whoosh(300, 4000, 0.35), after(0.28, thump(65, 0.3), chimes('A5 E6', 0.07, 0.6))),
  district_secured: roomy(-2, beeps('G5 C6 E6 G6', 0.08, 0.5), soft(0.6, beeps('E5 G5 C6 E6', 0.08, 0.5))),
  wave: dry(-7, beeps('D5 D5 A5', 0.075), soft(0.5, thump(90, 0.15))),
  gate: roomy(
    -2,
    repeated(2, 0.26, () => beeps('G5 D6', 0.07, 0.15)),
  ),
  combo: dry(-6, chimes('E6 G6 B6', 0.045, 0.3)),
  rank: roomy(-2, after(0.7, thump(90, 0.15), chimes('C6 G6', 0.08, 0.7))),
  rank_top: roomy(-1, after(0.7, thump(90, 0.15), chimes('C6 E6 G6 C7 E7', 0.06, 0.9))),
  stamp: roomy(
    3,
    thump(55, 0.35),
    crack(900, 0.16),
    after(0.04, changed({ stack: [1, 1.06] }, glide('saw', 116, 110, 0.45))),
  ),
  game_over: roomy(-3, beeps('E5 C5 A4 G#4 A4', 0.15, 0.6)),
  tally: dry(-12, chimes('C7', 0, 0.08)),
  confetti: dry(
    -4,
    crack(1800, 0.06),
    glide('sine', 300, 900, 0.04),
    debris(6, (pitch) => crack(5500 * pitch, 0.03)),
  ),
};
