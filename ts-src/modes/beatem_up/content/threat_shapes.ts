// Makes each kind of threat from the fields that are special about it. The other fields take the defaults here.
import * as BrawlCatalog from './catalog';
import * as Headings from './headings';
import { type Row } from './rows';
import { type ThreatSpec } from './specs';

type ThreatRow = Row<ThreatSpec, 'name' | 'warn_ticks'>;

/** Higher than any jump. */
const UNJUMPABLE_PX: float = 999;

function threat(defaults: Row<ThreatSpec, 'shape'>, row: ThreatRow): ThreatSpec {
  return {
    flight_ticks: 0,
    live_ticks: 4,
    half_width_px: 48,
    half_depth_px: 32,
    height_px: 45,
    sweep_px: 0,
    projectile: '',
    shot_speed: 0,
    headings: [],
    body: '',
    impact: '',
    hint: '',
    ...defaults,
    ...row,
    sounds: { ...defaults.sounds, ...row.sounds },
  };
}

/** A rectangle that stays where it is marked. */
export function swipe(row: ThreatRow): ThreatSpec {
  return threat({ shape: 'swipe', sounds: { fire: 'sweep' } }, row);
}

/** An ellipse that stays where it is marked. With `flight_ticks` and a `projectile`, it is a thrown bomb. */
export function circle(row: ThreatRow): ThreatSpec {
  const area: Partial<ThreatSpec> = { half_width_px: 60, half_depth_px: 42, height_px: 60 };
  return threat({ shape: 'circle', ...area, sounds: { fire: 'explosion' } }, row);
}

/** The circle that a boss leaps onto. It fires in silence, because the landing has a sound. */
export function slam(row: ThreatRow): ThreatSpec {
  return threat({ shape: 'circle', flight_ticks: 30, half_width_px: 92, half_depth_px: 56, height_px: 70 }, row);
}

/** A rectangle that travels `sweep_px` along the street, and carries its owner. */
export function lane(row: ThreatRow): ThreatSpec {
  const area: Partial<ThreatSpec> = { half_width_px: 44, half_depth_px: 30, sweep_px: 70 };
  return threat({ shape: 'lane', live_ticks: 8, ...area, sounds: { fire: 'lunge' } }, row);
}

/** The lane of a boss's charge across the room. */
export function dash(row: ThreatRow): ThreatSpec {
  const area: Partial<ThreatSpec> = { half_width_px: 56, half_depth_px: 42, height_px: UNJUMPABLE_PX, sweep_px: 900 };
  return threat({ shape: 'lane', live_ticks: 78, ...area, sounds: { warn: 'warn_dash', fire: 'boss_dash' } }, row);
}

/** A strip across every lane. */
export function column(row: ThreatRow): ThreatSpec {
  const area: Partial<ThreatSpec> = {
    half_width_px: 34,
    half_depth_px: BrawlCatalog.DEPTH_PX,
    height_px: UNJUMPABLE_PX,
  };
  return threat({ shape: 'column', live_ticks: 20, ...area, sounds: { warn: 'warn_thunder', fire: 'thunder' } }, row);
}

/** A small ellipse that stays live until it has hurt someone, or for `live_ticks`. */
export function trap(row: ThreatRow): ThreatSpec {
  const area: Partial<ThreatSpec> = { half_width_px: 40, half_depth_px: 28, height_px: 20 };
  return threat({ shape: 'trap', live_ticks: 360, ...area, sounds: { warn: 'warn_trap', fire: 'trap_set' } }, row);
}

/** An ellipse that also shoots in four directions. */
export function breach(row: ThreatRow): ThreatSpec {
  const area: Partial<ThreatSpec> = { half_width_px: 100, half_depth_px: 62, height_px: 35 };
  const shots: Partial<ThreatSpec> = { projectile: 'shockwave', shot_speed: 4.2, headings: Headings.CROSS };
  return threat({ shape: 'breach', ...area, ...shots, sounds: { warn: 'warn_breach' } }, row);
}

/** No area, only a shot for each heading. It shoots again every `BURST_GAP_TICKS` of its `live_ticks`. */
export function aim(row: Row<ThreatSpec, 'name' | 'warn_ticks' | 'projectile'>): ThreatSpec {
  const area: Partial<ThreatSpec> = { half_width_px: 0, half_depth_px: 24, height_px: 0 };
  const shots: Partial<ThreatSpec> = { live_ticks: 1, shot_speed: 7, headings: Headings.AHEAD };
  return threat({ shape: 'aim', ...area, ...shots, sounds: { warn: 'warn_volley' } }, row);
}
