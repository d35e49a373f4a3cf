// The enemies of Code City Brawl, each with its attack. An unarmed combo deals 4 damage.
import * as Headings from '../headings';
import { enemy } from '../rows';
import { Status } from '../statuses';
import { aim, circle, lane, swipe } from '../threat_shapes';

export const CLI_GREMLIN = enemy({
  name: 'cli_gremlin',
  title: 'CLI Gremlin',
  hp: 4,
  points: 100,
  speed: 2.3,
  recovery_ticks: 30,
  traits: ['flank'],
  attack: swipe({ name: 'keyboard_swipe', warn_ticks: 34, sounds: { warn: 'warn_gremlin', fire: 'keyboard_swipe' } }),
  sounds: { defeat: 'defeat_creature' },
});

export const SYNTAX_ERROR_SPRITE = enemy({
  name: 'syntax_error_sprite',
  title: 'Syntax Error Sprite',
  hp: 4,
  points: 120,
  speed: 1.9,
  standoff_px: 270,
  strike_px: 250,
  rest_ticks: 130,
  attack: aim({
    name: 'semicolon_spit',
    warn_ticks: 40,
    projectile: 'semicolon',
    shot_speed: 5.2,
    sounds: { warn: 'warn_sprite', shot: 'spit' },
  }),
  sounds: { defeat: 'defeat_creature' },
});

export const LINTER_ENFORCER = enemy({
  name: 'linter_enforcer',
  title: 'Linter Enforcer',
  hp: 8,
  points: 250,
  speed: 1.4,
  standoff_px: 150,
  strike_px: 88,
  recovery_ticks: 48,
  rest_ticks: 90,
  traits: ['armor', 'poise'],
  attack: circle({
    name: 'ruler_slam',
    warn_ticks: 48,
    half_width_px: 70,
    half_depth_px: 46,
    height_px: 55,
    sounds: { warn: 'warn_enforcer', fire: 'ruler_slam' },
  }),
});

export const CVE_CRAWLER = enemy({
  name: 'cve_crawler',
  title: 'CVE Crawler',
  hp: 5,
  points: 150,
  speed: 2.6,
  standoff_px: 200,
  strike_px: 140,
  recovery_ticks: 38,
  traits: ['dodge'],
  attack: lane({
    name: 'pounce',
    warn_ticks: 34,
    live_ticks: 13,
    half_width_px: 36,
    height_px: 40,
    sweep_px: 140,
    sounds: { warn: 'warn_crawler', fire: 'bite' },
  }),
  sounds: { defeat: 'defeat_creature' },
});

export const INJECTION_DRONE = enemy({
  name: 'injection_drone',
  kind: 'injection_attack_drone',
  title: 'Injection Attack Drone',
  hp: 4,
  points: 160,
  speed: 2.1,
  standoff_px: 290,
  strike_px: 260,
  recovery_ticks: 44,
  rest_ticks: 150,
  attack: aim({
    name: 'needle_spread',
    warn_ticks: 44,
    status: Status.STRENGTH_DOWN,
    projectile: 'needle',
    shot_speed: 5,
    headings: Headings.SPREAD,
    sounds: { warn: 'warn_drone', shot: 'needles' },
  }),
  sounds: { defeat: 'defeat_machine' },
});

export const DEPENDENCY_BOT = enemy({
  name: 'dependency_bot',
  title: 'Dependency Bot',
  hp: 7,
  points: 180,
  speed: 1.6,
  standoff_px: 260,
  strike_px: 280,
  aim: 'lob',
  recovery_ticks: 40,
  rest_ticks: 130,
  attack: circle({
    name: 'parcel_lob',
    warn_ticks: 66,
    flight_ticks: 32,
    half_width_px: 58,
    projectile: 'parcel',
    sounds: { warn: 'warn_bot', fire: 'parcel_burst' },
  }),
  sounds: { defeat: 'defeat_machine' },
});

const BAYONET_LUNGE = lane({ name: 'bayonet_lunge', warn_ticks: 32, sounds: { warn: 'warn_soldier' } });

const SOLDIER_OURS = enemy({
  name: 'merge_conflict_ours',
  kind: 'merge_conflict_soldier',
  title: 'Soldier (ours)',
  hp: 2,
  points: 60,
  speed: 2.5,
  standoff_px: 160,
  strike_px: 105,
  recovery_ticks: 40,
  rest_ticks: 110,
  attack: BAYONET_LUNGE,
});

const SOLDIER_THEIRS = enemy({
  ...SOLDIER_OURS,
  name: 'merge_conflict_theirs',
  sheet: 'merge_conflict_theirs',
  title: 'Soldier (theirs)',
  traits: ['flank'],
});

export const MERGE_CONFLICT_SOLDIER = enemy({
  name: 'merge_conflict_soldier',
  title: 'Merge Conflict Soldier',
  hp: 4,
  points: 160,
  speed: 2,
  strike_px: 105,
  attack: BAYONET_LUNGE,
  splits_into: [SOLDIER_OURS, SOLDIER_THEIRS],
});

export const FORCE_PUSH_BANDIT = enemy({
  name: 'force_push_bandit',
  title: 'Force Push Bandit',
  hp: 7,
  points: 220,
  speed: 2.2,
  standoff_px: 280,
  strike_px: 270,
  recovery_ticks: 10,
  rest_ticks: 130,
  traits: ['poise', 'reckless'],
  attack: lane({
    name: 'force_push',
    warn_ticks: 42,
    live_ticks: 44,
    half_width_px: 40,
    half_depth_px: 34,
    height_px: 50,
    sweep_px: 460,
    sounds: { warn: 'warn_bandit', fire: 'charge' },
  }),
});

export const STALE_BRANCH_ZOMBIE = enemy({
  name: 'stale_branch_zombie',
  title: 'Stale Branch Zombie',
  hp: 4,
  points: 200,
  speed: 1.1,
  standoff_px: 120,
  strike_px: 76,
  recovery_ticks: 46,
  rest_ticks: 70,
  traits: ['poise', 'revive'],
  attack: swipe({
    name: 'dead_wood_sweep',
    warn_ticks: 44,
    live_ticks: 6,
    half_width_px: 58,
    half_depth_px: 52,
    status: Status.SLOW,
    sounds: { warn: 'warn_zombie' },
  }),
});
