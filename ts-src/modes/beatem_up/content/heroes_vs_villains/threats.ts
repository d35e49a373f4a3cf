// The attacks of hazards and bosses. An enemy's attack is on its own row.
import * as Headings from '../headings';
import { Status } from '../statuses';
import { aim, breach, circle, column, dash, lane, slam, trap } from '../threat_shapes';

// Hazards.

export const FALLING_SAFE = circle({
  name: 'falling_safe',
  warn_ticks: 78,
  flight_ticks: 34,
  half_width_px: 62,
  half_depth_px: 46,
  height_px: 70,
  projectile: 'safe',
  impact: 'poof',
  sounds: { warn: 'warn_bomb', fire: 'break_metal' },
});

export const RUNAWAY_TROLLEY = aim({
  name: 'runaway_trolley',
  warn_ticks: 60,
  projectile: 'trolley',
  sounds: { warn: 'warn_lane', shot: 'charge' },
});

export const SIGNAL_ARM = lane({
  name: 'signal_arm',
  warn_ticks: 72,
  live_ticks: 70,
  half_width_px: 22,
  half_depth_px: 240,
  height_px: 36,
  sweep_px: 840,
  projectile: 'signal_arm',
  body: 'row',
  hint: 'JUMP!',
  sounds: { warn: 'warn_crossing', fire: 'gust' },
});

export const SPILT_COAL = trap({
  name: 'spilt_coal',
  warn_ticks: 60,
  live_ticks: 300,
  projectile: 'hot_coal',
  body: 'heap',
  impact: 'spark',
  sounds: { fire: 'parcel_burst' },
});

export const LIGHTNING = column({ name: 'lightning', warn_ticks: 66, projectile: 'bolt', body: 'bolts' });

export const BARREL_BURST = breach({
  name: 'barrel_burst',
  warn_ticks: 66,
  projectile: 'raindrop',
  impact: 'splash',
  sounds: { fire: 'splash', shot: '' },
});

// Bosses.

export const COIN_SPRAY = aim({
  name: 'coin_spray',
  warn_ticks: 54,
  projectile: 'coin',
  shot_speed: 6.5,
  sounds: { shot: 'coins' },
});

export const BANK_RUN = dash({ name: 'bank_run', warn_ticks: 50 });

export const MARKET_CRASH = slam({
  name: 'market_crash',
  warn_ticks: 72,
  projectile: 'coin',
  shot_speed: 5.5,
  headings: Headings.BOTH_WAYS,
  sounds: { shot: 'coins' },
});

export const COAL_SHOWER = circle({
  name: 'coal_shower',
  warn_ticks: 60,
  flight_ticks: 28,
  half_width_px: 56,
  half_depth_px: 40,
  projectile: 'hot_coal',
  sounds: { warn: 'warn_bomb', fire: 'parcel_burst' },
});

export const FULL_STEAM = dash({
  name: 'full_steam',
  warn_ticks: 46,
  live_ticks: 64,
  half_width_px: 58,
  sounds: { warn: 'warn_whistle' },
});

export const BOILER_DROP = slam({
  name: 'boiler_drop',
  warn_ticks: 66,
  flight_ticks: 26,
  projectile: 'gust',
  shot_speed: 6,
  headings: Headings.BOTH_WAYS,
  impact: 'poof',
  sounds: { shot: 'gust' },
});

export const BROLLY_TOSS = circle({
  name: 'brolly_toss',
  warn_ticks: 62,
  flight_ticks: 30,
  projectile: 'brolly',
  impact: 'splash',
  sounds: { warn: 'warn_sprite', fire: 'splash' },
});

export const DOWNPOUR = column({
  name: 'downpour',
  warn_ticks: 96,
  half_width_px: 120,
  status: Status.SLOW,
  projectile: 'raindrop',
  body: 'rain',
  sounds: { fire: 'rain' },
});

export const PUDDLE_STOMP = slam({
  name: 'puddle_stomp',
  warn_ticks: 70,
  flight_ticks: 39,
  live_ticks: 6,
  half_width_px: 120,
  half_depth_px: 72,
  impact: 'splash',
  sounds: { fire: 'splash' },
});

export const GALE = aim({
  name: 'gale',
  warn_ticks: 70,
  live_ticks: 37,
  projectile: 'gust',
  shot_speed: 6.5,
  sounds: { shot: 'gust' },
});

export const BROLLY_CHARGE = dash({ name: 'brolly_charge', warn_ticks: 48, live_ticks: 66, half_width_px: 60 });

export const THUNDERCLAP = column({
  name: 'thunderclap',
  warn_ticks: 60,
  live_ticks: 12,
  half_width_px: 36,
  projectile: 'bolt',
  body: 'bolts',
});
