// The Runner's effects. Those with a pitch are in its music's key.
import {
  type Sounds,
  after,
  beeps,
  blast,
  chimes,
  clang,
  crack,
  debris,
  dry,
  glide,
  knock,
  roomy,
  soft,
  thump,
  whoosh,
  zap,
} from './foley.ts';

/** A row of coins climbs this scale. */
const COIN_NOTES = ['D6 A6', 'E6 B6', 'F#6 D7', 'A6 E7', 'B6 F#7'];

export const RUNNER: Sounds = {
  ...Object.fromEntries(COIN_NOTES.map((notes, step) => [`coin_${step + 1}`, dry(-8, chimes(notes, 0.04, 0.22))])),
  jump: dry(-6, glide('triangle', 294, 740, 0.13), soft(0.25, whoosh(700, 2200, 0.12))),
  land: dry(-10, thump(110, 0.06), soft(0.3, crack(1100, 0.04))),
  slide: dry(-7, whoosh(2800, 800, 0.3), soft(0.3, crack(1500, 0.08))),
  dive: dry(-7, glide('triangle', 660, 196, 0.11), soft(0.5, whoosh(2400, 600, 0.12))),
  smash: dry(
    -1,
    thump(95, 0.12),
    crack(1800, 0.09),
    debris(4, (pitch) => knock(420 * pitch)),
  ),
  hurt: dry(1, thump(80, 0.16), glide('saw', 520, 150, 0.24)),
  rescue: dry(-3, zap(150, 880, 0.32)),
  shield: roomy(-3, chimes('D5 A5 D6 F#6', 0.05, 0.45)),
  shield_break: dry(
    -1,
    clang(1760, 0.3),
    debris(5, (pitch) => clang(2600 * pitch, 0.12)),
  ),
  magnet: dry(-4, zap(220, 440, 0.12), after(0.12, zap(294, 880, 0.22))),
  rocket: dry(1, blast(0.6), after(0.05, whoosh(300, 3600, 0.7), glide('saw', 110, 587, 0.6))),
  power_end: dry(-7, beeps('A5 F#5 D5', 0.06)),
  biome: roomy(-4, beeps('D5 F#5 A5 D6', 0.07, 0.35)),
  best: roomy(-2, beeps('A5 A5 D6 F#6 A6', 0.08, 0.4), soft(0.5, after(0.32, chimes('D6 A6', 0.05, 0.5)))),
  wipeout: roomy(-1, thump(60, 0.25), after(0.2, beeps('A4 F#4 E4 B3', 0.14, 0.4))),
};
