// Hoppy's movement, reach and timing.

export const WALK_SPEED: float = 3.5;
export const LANE_SPEED: float = 2.8;
export const JUMP_SPEED: float = 9.5;
export const LOWEST_KICK_PX: float = 40.0;

/** A press stays buffered this long, not counting the ticks of an attack. */
export const BUFFER_TICKS: int = 8;
/** 0.48 s, rounded down. */
export const CHAIN_GAP_TICKS: int = 28;

/** From the first press of a double tap to the second. */
export const DOUBLE_TAP_TICKS: int = 15;
export const DASH_SPEED: float = 7.0;
/** A dash lasts at least this long, and then for as long as its direction is held. */
export const DASH_TICKS: int = 12;
export const DASH_ATTACK_SPEED: float = 6.0;

export const DODGE_SPEED: float = 6.5;
export const DODGE_SAFE_TICKS: int = 18;
/** The roll, and then a recovery in which he can be hit. */
export const DODGE_TICKS: int = 32;

export const PICKUP_TICKS: int = 12;
export const PICKUP_REACH_PX: float = 56.0;
export const TOUCH_REACH_PX: float = 34.0;
export const GRAB_REACH_PX: float = 112.0;
export const GRAB_HOLD_PX: float = 52.0;
/** Hoppy throws a grabbed enemy automatically after this long. */
export const GRAB_TICKS: int = 70;
export const WEAPON_THROW_SPEED: float = 12.0;
export const WEAPON_THROW_HEIGHT_PX: float = 50.0;

export const HURT_TICKS: int = 20;
export const HURT_PUSH_SPEED: float = 2.6;
export const HURT_SAFE_TICKS: int = 100;
export const HURT_STOP_TICKS: int = 7;
export const BLOCK_TICKS: int = 14;
export const BLOCK_SAFE_TICKS: int = 50;

export const METER_FULL: int = 100;
export const METER_PER_HIT: int = 4;
