import { weapon } from '../rows';

export const DEBUG_STICK = weapon({
  name: 'debug_stick',
  title: 'Debug Stick',
  durability: 5,
  extra_ticks: 2,
  damage: 2,
  reach_px: 120,
  sounds: { swing: 'swing_stick', hit: 'hit_stick' },
});

export const LINTER_STAFF = weapon({
  name: 'linter_staff',
  title: 'Linter Staff',
  durability: 8,
  extra_ticks: 2,
  reach_px: 130,
  lane_px: 96,
  sounds: { swing: 'swing_staff', hit: 'hit_staff' },
});

export const API_KEY_WHIP = weapon({
  name: 'api_key_whip',
  title: 'API Key Whip',
  durability: 6,
  extra_ticks: 4,
  reach_px: 190,
  sounds: { swing: 'swing_whip', hit: 'hit_whip' },
});

export const GIT_BRANCH = weapon({
  name: 'git_branch',
  title: 'Git Branch',
  durability: 4,
  extra_ticks: 6,
  damage: 2,
  reach_px: 125,
  knockback_speed: 11,
  sounds: { swing: 'swing_branch', hit: 'hit_branch' },
});

export const FIREWALL_SHIELD = weapon({
  name: 'firewall_shield',
  title: 'Firewall Shield',
  durability: 3,
  is_guard: true,
});

export const REFACTOR_HAMMER = weapon({
  name: 'refactor_hammer',
  title: 'Refactor Hammer',
  durability: 3,
  extra_ticks: 20,
  damage: 4,
  finisher_damage: 4,
  reach_px: 120,
  aim: 'single',
  knockback_speed: 3,
  sounds: { swing: 'swing_hammer', hit: 'hit_hammer' },
});
