// What Hoppy does, with bare paws and with each weapon.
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

export const MOVES: Sounds = {
  jump: dry(-6, changed({ vibrato: [0.5, 30, 0] }, glide('pulse', 260, 780, 0.14))),
  land: dry(-10, thump(85, 0.1), soft(0.3, crack(900, 0.08))),
  dash: dry(-7, whoosh(500, 2600, 0.16), soft(0.4, thump(110, 0.06))),
  dodge: dry(-7, whoosh(2400, 500, 0.22), soft(0.3, glide('triangle', 600, 300, 0.15))),
  grab: dry(-4, crack(1100, 0.06), after(0.05, thump(130, 0.1), crack(700, 0.08))),
  throw: dry(-3, whoosh(300, 1700, 0.26), soft(0.5, glide('pulse', 200, 520, 0.16))),
  jump_kick: dry(-5, whoosh(2800, 700, 0.18), soft(0.35, glide('pulse', 700, 420, 0.08))),
  dash_attack: dry(-4, whoosh(600, 3200, 0.22), soft(0.5, zap(180, 420, 0.16))),
  weapon_throw: dry(
    -5,
    repeated(3, 0.08, (turn) => soft(0.75 ** turn, whoosh(1900, 1100, 0.08))),
  ),
  special: roomy(
    1,
    repeated(4, 0.11, (turn) => whoosh(500 + turn * 250, 1800 + turn * 600, 0.14)),
    zap(160, 1300, 0.45),
  ),
  hurt: dry(2, thump(90, 0.2), crack(1700, 0.12), changed({ vibrato: [1.5, 24, 0] }, glide('square', 880, 240, 0.22))),
  last_heart: dry(-3, after(0.3, beeps('B5 F5 B5 F5', 0.1, 0.1))),
  knockout: roomy(4, blast(0.8), crack(2400, 0.2), changed({ vibrato: [0.7, 8, 0] }, glide('square', 990, 110, 1.1))),
  meter_full: roomy(-2, chimes('A5 E6 A6 E7', 0.05), soft(0.4, whoosh(1500, 7000, 0.25))),
};

export const SWINGS: Sounds = {
  swing_jab: dry(-9, whoosh(1300, 3000, 0.09)),
  swing_hook: dry(-8, whoosh(800, 2400, 0.12)),
  swing_kick: dry(-6, whoosh(450, 1500, 0.12), after(0.08, whoosh(2200, 700, 0.14))),
  swing_stick: dry(-7, whoosh(1600, 3800, 0.11), soft(0.15, zap(900, 1500, 0.08))),
  swing_staff: dry(-7, whoosh(500, 1500, 0.17), soft(0.25, glide('triangle', 200, 330, 0.15))),
  swing_whip: dry(-6, whoosh(900, 6000, 0.13), after(0.11, soft(0.7, crack(5500, 0.04)))),
  swing_branch: dry(-7, changed({ tremolo: [0.7, 55] }, whoosh(1200, 4200, 0.16))),
  swing_hammer: dry(-5, whoosh(180, 750, 0.26)),
};

export const HITS: Sounds = {
  hit_jab: dry(0, thump(130, 0.13), crack(2600, 0.1)),
  hit_hook: dry(0.5, thump(100, 0.18), crack(1900, 0.14)),
  hit_heavy: roomy(3, thump(58, 0.38), crack(1300, 0.26), after(0.015, soft(0.6, crack(4200, 0.1)))),
  hit_stick: dry(1, thump(120, 0.12), knock(620), crack(3000, 0.06), soft(0.4, zap(1800, 900, 0.07))),
  hit_staff: dry(1, thump(105, 0.14), knock(340, 0.2), soft(0.5, clang(1020, 0.25)), crack(2200, 0.05)),
  hit_whip: dry(1, crack(5200, 0.12), soft(0.6, thump(170, 0.08)), soft(0.5, chimes('E7 B6', 0.025, 0.15))),
  hit_branch: dry(1, thump(110, 0.14), knock(260), changed({ tremolo: [0.9, 70] }, crack(3400, 0.2))),
  hit_hammer: roomy(3, thump(52, 0.4), clang(230, 0.5), crack(1200, 0.16)),
  block_shield: dry(1, clang(540, 0.4), thump(120, 0.1), soft(0.5, whoosh(3000, 700, 0.2))),
  block_bubble: roomy(0, glide('sine', 300, 1400, 0.06), after(0.05, chimes('G6 D6', 0.05, 0.3), crack(6000, 0.08))),
  deflect: dry(-2, clang(1500, 0.2), soft(0.4, glide('sine', 3000, 1700, 0.14))),
  equip: dry(-2, crack(3000, 0.04), knock(400, 0.06), after(0.05, beeps('D5 A5 D6', 0.05))),
  weapon_break: dry(
    1,
    crack(3200, 0.14),
    knock(300),
    debris(5, (pitch) => clang(1400 * pitch, 0.1)),
    after(0.08, soft(0.6, glide('square', 500, 180, 0.2))),
  ),
};
