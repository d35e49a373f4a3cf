import { weapon } from '../rows';

export const BAGUETTE = weapon({
  name: 'baguette',
  title: 'Stale Baguette',
  durability: 9,
  finisher_damage: 3,
  sounds: { hit: 'hit_baguette' },
});

export const STOP_SIGN = weapon({
  name: 'stop_sign',
  title: 'Stop Sign',
  durability: 6,
  extra_ticks: 6,
  damage: 2,
  reach_px: 150,
  lane_px: 80,
  sounds: { swing: 'swing_staff', hit: 'hit_sign' },
});

export const FIRE_HOSE = weapon({
  name: 'fire_hose',
  title: 'Fire Hose',
  durability: 7,
  extra_ticks: 4,
  reach_px: 170,
  lane_px: 56,
  sounds: { swing: 'swing_whip', hit: 'hit_hose' },
});

export const PARKING_METER = weapon({
  name: 'parking_meter',
  title: 'Parking Meter',
  durability: 4,
  extra_ticks: 16,
  damage: 3,
  finisher_damage: 5,
  reach_px: 115,
  knockback_speed: 6,
  sounds: { swing: 'swing_hammer', hit: 'hit_meter' },
});

export const BIN_LID = weapon({
  name: 'bin_lid',
  title: 'Bin Lid',
  durability: 2,
  is_guard: true,
  sounds: { block: 'hit_sign' },
});
