// Enemies, hazards and bosses. A telegraph (`warn_`) is drawn out or repeats, so that it never sounds like a blow.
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
  zap,
} from './foley.ts';

const key_clack = (pitch: number) => knock(1500 * pitch, 0.04);

export const TELEGRAPHS: Sounds = {
  warn_gremlin: dry(
    -4,
    repeated(3, 0.075, (turn) => growl(420 + turn * 60, 560 + turn * 60, 0.04, 1900)),
  ),
  warn_sprite: dry(-5, changed({ vibrato: [2, 18, 0] }, glide('triangle', 450, 1200, 0.3))),
  warn_enforcer: dry(-5, changed({ tremolo: [0.8, 38] }, glide('sine', 2100, 2350, 0.3))),
  warn_crawler: dry(-5, changed({ tremolo: [1, 34] }, whoosh(2500, 5500, 0.32))),
  warn_drone: dry(-5, beeps('E6 E6 E6 B6', 0.09, 0.1)),
  warn_bot: dry(
    -5,
    repeated(4, 0.05, (turn) => knock(500 + turn * 90, 0.05)),
    after(0.22, glide('sine', 250, 800, 0.16)),
  ),
  warn_soldier: dry(-5, whoosh(2500, 7000, 0.18), after(0.1, soft(0.6, clang(2100, 0.35)))),
  warn_bandit: dry(-4, changed({ tremolo: [0.6, 22] }, glide('saw', 80, 330, 0.5))),
  warn_zombie: dry(-4, growl(85, 125, 0.5, 620)),
  warn_bomb: dry(-7, glide('sine', 2300, 750, 1.1)),
  warn_scanner: dry(
    -6,
    repeated(3, 0.22, () => glide('triangle', 700, 1400, 0.13)),
  ),
  warn_breach: dry(-5, beeps('A4 Eb5 A4 Eb5', 0.14, 0.1)),
  warn_trap: dry(
    -6,
    repeated(5, 0.085, (turn) => knock(900 + turn * 130, 0.05)),
  ),
  warn_lane: dry(
    -5,
    repeated(2, 0.24, () => changed({ stack: [1, 1.26] }, glide('saw', 300, 311, 0.15))),
  ),
  warn_slam: roomy(-2, growl(60, 150, 0.5, 700), soft(0.6, whoosh(200, 1500, 0.5))),
  warn_dash: dry(
    -2,
    repeated(3, 0.16, (turn) => growl(80 + turn * 25, 170 + turn * 45, 0.12, 1100)),
  ),
  warn_volley: roomy(-3, changed({ tremolo: [0.7, 16] }, zap(220, 1100, 0.55))),
};

export const ATTACKS: Sounds = {
  keyboard_swipe: dry(-3, whoosh(700, 2000, 0.1), debris(4, key_clack)),
  spit: dry(-4, crack(2500, 0.05), glide('pulse', 1300, 380, 0.1)),
  ruler_slam: dry(0, thump(70, 0.25), crack(2800, 0.1), changed({ tremolo: [0.9, 26] }, knock(210, 0.5))),
  bite: dry(-3, whoosh(900, 2500, 0.1), after(0.08, knock(800, 0.05), crack(3500, 0.05)), after(0.13, knock(560))),
  needles: dry(
    -4,
    repeated(3, 0.035, () => glide('saw', 3000, 1100, 0.04)),
  ),
  parcel_burst: dry(-1, blast(0.35), knock(180)),
  lunge: dry(-3, whoosh(3800, 1200, 0.13), soft(0.3, clang(1700, 0.15))),
  charge: dry(-1, thump(70, 0.2), whoosh(1800, 250, 0.4), soft(0.6, zap(300, 90, 0.35))),
  sweep: dry(-3, whoosh(250, 1000, 0.22), soft(0.5, growl(130, 75, 0.22))),
  explosion: roomy(2, blast(0.9)),
  scanner_beam: dry(-3, changed({ stack: [1, 1.01, 2.02], tremolo: [0.5, 50] }, glide('saw', 240, 200, 0.5))),
  shockwave: dry(-1, thump(60, 0.3), changed({ tremolo: [0.8, 43] }, zap(900, 120, 0.4))),
  trap_set: dry(-3, crack(4000, 0.04), clang(760, 0.18), after(0.05, knock(420))),
  commit: dry(-4, whoosh(2200, 500, 0.25), soft(0.6, glide('square', 620, 410, 0.16))),
  marker: dry(-3, zap(1500, 260, 0.16), soft(0.4, crack(3000, 0.05))),
};

export const FALLS: Sounds = {
  body_fall: dry(-4, thump(68, 0.2), soft(0.5, crack(650, 0.14))),
  wall_bounce: dry(
    0,
    thump(75, 0.22),
    crack(1100, 0.1),
    changed({ vibrato: [2, 22, 0] }, glide('sine', 160, 380, 0.2)),
  ),
  evade: dry(-7, glide('triangle', 900, 2200, 0.07), whoosh(4000, 1500, 0.1)),
  armor_break: roomy(
    2,
    clang(420, 0.4),
    crack(3600, 0.18),
    debris(6, (pitch) => clang(1700 * pitch, 0.14)),
  ),
  defeat_creature: dry(-2, after(0.05, growl(520, 130, 0.28, 1500)), after(0.2, soft(0.6, beeps('A5 E5 A4', 0.04)))),
  defeat_machine: dry(-2, soft(0.7, blast(0.3)), changed({ tremolo: [0.9, 28] }, glide('square', 900, 70, 0.42))),
  defeat_brute: dry(-2, after(0.05, growl(190, 62, 0.42, 850))),
  split: dry(-2, crack(3000, 0.1), glide('pulse', 440, 1100, 0.2), glide('pulse', 440, 175, 0.2)),
  revive: roomy(-3, growl(55, 150, 0.6, 520), soft(0.3, chimes('A4 C5 Eb5', 0.16))),
  vanish: dry(-7, whoosh(4500, 900, 0.16), soft(0.5, glide('sine', 500, 1500, 0.07))),
};

export const BOSSES: Sounds = {
  boss_alarm: roomy(
    0,
    repeated(3, 0.3, () => changed({ stack: [1, 1.41] }, glide('saw', 330, 520, 0.22))),
  ),
  boss_land: roomy(
    4,
    blast(0.8),
    thump(42, 0.7),
    debris(5, (pitch) => knock(300 * pitch)),
  ),
  boss_dash: dry(1, blast(0.3), whoosh(250, 2200, 0.45), soft(0.7, growl(150, 90, 0.4))),
  boss_reel: dry(-2, changed({ vibrato: [2.5, 9, 0] }, glide('triangle', 900, 420, 0.5))),
  boss_roar: roomy(3, growl(75, 150, 0.25, 900), after(0.2, growl(150, 58, 0.7, 1100), soft(0.5, blast(0.9)))),
  summon: roomy(-1, zap(90, 700, 0.5), after(0.3, chimes('D5 Ab5 D6', 0.07))),
  core_open: roomy(0, clang(260, 0.3), soft(0.5, whoosh(800, 5000, 0.3)), after(0.12, chimes('D6 A6 D7', 0.08, 0.7))),
  boss_defeat: roomy(
    4,
    repeated(4, 0.17, (turn) => blast(turn === 3 ? 1.2 : 0.4)),
    soft(0.8, growl(210, 45, 1)),
  ),
  merge_charge: roomy(0, changed({ tremolo: [0.5, 18] }, zap(110, 1400, 1)), whoosh(300, 6000, 1.1)),
  merge_impact: roomy(5, blast(1.2), crack(4000, 0.25), chimes('F5 A5 C6 F6 A6 C7', 0.05, 1)),
};
