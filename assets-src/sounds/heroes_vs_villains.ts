// The sounds that only Heroes vs. Villains uses.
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
  growl,
  knock,
  repeated,
  roomy,
  soft,
  thump,
  whoosh,
} from './foley.ts';

const drip = (pitch: number) => glide('sine', 700 * pitch, 1500 * pitch, 0.035);
const coin = (pitch: number) => clang(2900 * pitch, 0.1);
const coo = (hz: number, seconds: number) => changed({ tremolo: [0.7, 24] }, glide('sine', hz, hz * 0.82, seconds));

export const HEROES_TELEGRAPHS: Sounds = {
  warn_pickpocket: dry(
    -5,
    repeated(4, 0.07, (turn) => soft(0.8, coin(0.8 + 0.15 * (turn % 2)))),
  ),
  warn_door_man: dry(
    -3,
    repeated(3, 0.13, () => [...knock(190, 0.1), ...soft(0.5, thump(110, 0.05))]),
  ),
  warn_pigeon: dry(-5, coo(520, 0.1), after(0.14, coo(640, 0.26))),
  warn_quack: dry(
    -4,
    repeated(2, 0.17, () => growl(330, 230, 0.1, 1500)),
  ),
  warn_fuse: dry(-6, changed({ tremolo: [0.6, 47] }, whoosh(4200, 7500, 0.7))),
  warn_copycat: dry(-5, growl(480, 820, 0.12, 1300), after(0.12, growl(820, 520, 0.2, 1900))),
  warn_magnet: dry(-4, changed({ stack: [1, 1.5], tremolo: [0.85, 11] }, glide('saw', 110, 190, 0.75))),
  warn_crossing: dry(
    -4,
    repeated(5, 0.19, () => clang(1180, 0.2)),
  ),
  warn_thunder: dry(-4, changed({ tremolo: [0.7, 13] }, whoosh(110, 420, 0.8))),
  warn_whistle: dry(
    -4,
    changed({ stack: [1, 1.19, 1.5] }, glide('triangle', 560, 600, 0.5)),
    soft(0.2, whoosh(3000, 4000, 0.5)),
  ),
  heal_cast: dry(-5, chimes('C5 E5 G5 C6 E6 G6', 0.12, 0.2)),
};

export const HEROES_ATTACKS: Sounds = {
  door_slam: dry(1, thump(62, 0.25), knock(150, 0.2), crack(1300, 0.1)),
  splat: dry(-2, crack(3400, 0.03), after(0.02, whoosh(1500, 350, 0.13), soft(0.6, glide('sine', 420, 110, 0.1)))),
  splash: dry(-1, soft(0.6, thump(80, 0.12)), crack(2400, 0.28), debris(5, drip)),
  firework: dry(
    1,
    blast(0.35),
    after(
      0.14,
      debris(7, (pitch) => crack(5000 * pitch, 0.025)),
    ),
  ),
  thunder: roomy(2, crack(5200, 0.12), after(0.03, blast(0.8))),
  rain: dry(-3, changed({ tremolo: [0.35, 61] }, whoosh(5200, 2600, 0.6)), debris(7, drip)),
  coins: dry(-4, coin(1), debris(4, coin)),
  gust: dry(-4, whoosh(350, 1500, 0.2), after(0.14, whoosh(1500, 600, 0.22))),
  steal: dry(-5, beeps('B5 G5 E5 C5', 0.05, 0.08)),
};

export const HEROES_HITS: Sounds = {
  hit_baguette: dry(1, thump(125, 0.12), changed({ tremolo: [0.9, 90] }, crack(2300, 0.16))),
  hit_sign: dry(1, thump(105, 0.12), changed({ vibrato: [1, 14, 0] }, clang(520, 0.35)), crack(2600, 0.05)),
  hit_hose: dry(1, crack(3200, 0.1), thump(140, 0.09), soft(0.7, debris(3, drip))),
  hit_meter: dry(3, thump(55, 0.3), clang(270, 0.3), crack(1300, 0.12), debris(4, coin)),
};
