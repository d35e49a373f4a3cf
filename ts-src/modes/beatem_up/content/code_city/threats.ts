// The attacks of hazards and bosses. An enemy's attack is on its own row.
import * as Headings from '../headings';
import { Status } from '../statuses';
import { aim, breach, circle, column, dash, slam, swipe, trap } from '../threat_shapes';

// Hazards.

export const INJECTION_BOMB = circle({
  name: 'injection_bomb',
  warn_ticks: 78,
  flight_ticks: 36,
  half_width_px: 66,
  half_depth_px: 48,
  height_px: 70,
  projectile: 'injection_bomb',
  sounds: { warn: 'warn_bomb' },
});

export const SCANNER_COLUMN = column({
  name: 'scanner_column',
  warn_ticks: 66,
  live_ticks: 36,
  sounds: { warn: 'warn_scanner', fire: 'scanner_beam' },
});

export const SERVER_BREACH = breach({ name: 'server_breach', warn_ticks: 66, sounds: { shot: 'shockwave' } });

export const DETACHED_HEAD = trap({ name: 'detached_head', warn_ticks: 60, status: Status.CONFUSED });

export const COMMIT_LANE = aim({
  name: 'commit_lane',
  warn_ticks: 60,
  live_ticks: 19,
  projectile: 'commit',
  shot_speed: 8,
  sounds: { warn: 'warn_lane', shot: 'commit' },
});

// Bosses.

export const STACK_SLAM = slam({
  name: 'stack_slam',
  warn_ticks: 72,
  projectile: 'stack_frame',
  shot_speed: 5.5,
  headings: Headings.BOTH_WAYS,
});

export const STACK_DASH = dash({ name: 'stack_dash', warn_ticks: 48 });

export const EXPLOIT_SLAM = slam({
  name: 'exploit_slam',
  warn_ticks: 64,
  flight_ticks: 26,
  projectile: 'exploit',
  shot_speed: 7,
  headings: Headings.BOTH_WAYS,
});

export const EXPLOIT_DASH = dash({ name: 'exploit_dash', warn_ticks: 44, live_ticks: 62, half_width_px: 60 });

export const CONFLICT_SWEEP = swipe({
  name: 'conflict_sweep',
  warn_ticks: 75,
  flight_ticks: 39,
  live_ticks: 6,
  half_width_px: 230,
  half_depth_px: 44,
  height_px: 40,
  sounds: { fire: 'shockwave' },
});

export const CONFLICT_SLAM = slam({
  name: 'conflict_slam',
  warn_ticks: 72,
  flight_ticks: 39,
  live_ticks: 6,
  half_width_px: 120,
  half_depth_px: 72,
});

export const CHAOS_SLAM = slam({
  name: 'chaos_slam',
  warn_ticks: 64,
  flight_ticks: 39,
  live_ticks: 6,
  half_width_px: 120,
  half_depth_px: 72,
});

export const OURS_VOLLEY = aim({ name: 'ours_volley', warn_ticks: 44, projectile: 'marker_ours' });

export const THEIRS_VOLLEY = aim({ name: 'theirs_volley', warn_ticks: 44, projectile: 'marker_theirs' });

export const MARKER_STORM = aim({
  name: 'marker_storm',
  warn_ticks: 60,
  live_ticks: 37,
  projectile: 'marker_theirs',
  shot_speed: 7.5,
});
