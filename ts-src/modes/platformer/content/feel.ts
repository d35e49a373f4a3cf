// How Hoppy moves. Lengths are pixels, of which a tile has 64, and speeds are pixels a tick.

/** The hitbox, which leaves out the ears. */
export const HALF_WIDTH: float = 18.0;
export const HEIGHT: float = 82.0;

export const RUN_SPEED: float = 6.0;
export const GROUND_ACCELERATION: float = 0.75;
export const GROUND_BRAKE: float = 1.25;
export const AIR_ACCELERATION: float = 0.625;
export const AIR_BRAKE: float = 0.5;

export const JUMP_SPEED: float = 16.5;
export const AIR_JUMP_SPEED: float = 14.5;
export const AIR_JUMPS: int = 1;
/** Letting go of jump slows a rise to this. */
export const CUT_SPEED: float = 6.0;
export const RISE_GRAVITY: float = 0.8125;
export const FALL_GRAVITY: float = 1.0;
/** Gravity is halved while jump is held and the vertical speed is below this, which gives time to aim. */
export const HANG_SPEED: float = 2.0;
export const TOP_FALL_SPEED: float = 18.0;

/** A jump still works this long after Hoppy leaves the ground. */
export const COYOTE_TICKS: int = 6;
/** A jump that is pressed this long before landing fires on landing. */
export const BUFFER_TICKS: int = 7;
/** A jump pressed this many ticks before landing is buffered, and does not spend the double jump. */
export const LANDING_SOON_TICKS: int = 2;
/** A head that clips a corner by this much slides round it. */
export const CORNER_CORRECTION: float = 14.0;
/** Feet that miss a step by this much are lifted onto it. */
export const STEP_UP: float = 12.0;

export const STOMP_SPEED: float = 11.0;
export const HELD_STOMP_SPEED: float = 17.0;
/** A contact is a stomp if Hoppy's feet were at most this far below the enemy's top on the tick before. */
export const STOMP_DEPTH: float = 20.0;

export const KNOCKBACK_SPEED: float = 6.0;
export const KNOCKBACK_LIFT: float = 9.0;
export const STUN_TICKS: int = 14;
export const HURT_INVULNERABLE_TICKS: int = 90;
export const RESPAWN_INVULNERABLE_TICKS: int = 150;
