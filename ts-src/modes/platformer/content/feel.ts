/** How Hoppy moves. Lengths are pixels, of which a tile has 64, and speeds are pixels a tick. */
export class PlatformerFeel extends RefCounted {
  /** His ears are not part of him. */
  static readonly HALF_WIDTH: float = 18.0;
  static readonly HEIGHT: float = 82.0;

  static readonly RUN_SPEED: float = 6.0;
  static readonly GROUND_PUSH: float = 0.75;
  static readonly GROUND_BRAKE: float = 1.25;
  static readonly AIR_PUSH: float = 0.625;
  static readonly AIR_BRAKE: float = 0.5;

  static readonly JUMP_SPEED: float = 16.5;
  static readonly AIR_JUMP_SPEED: float = 14.5;
  static readonly AIR_JUMPS: int = 1;
  /** Letting go of jump slows a rise to this. */
  static readonly CUT_SPEED: float = 6.0;
  static readonly RISE_GRAVITY: float = 0.8125;
  static readonly FALL_GRAVITY: float = 1.0;
  /** While jump is held and he moves slower than this, gravity is halved: time to aim at the top. */
  static readonly HANG_SPEED: float = 2.0;
  static readonly TOP_FALL_SPEED: float = 18.0;

  /** A jump still works this long after the ground has gone. */
  static readonly COYOTE_TICKS: int = 6;
  /** A jump that is pressed this long before landing fires on landing. */
  static readonly BUFFER_TICKS: int = 7;
  /** A press within this many ticks of the ground waits for it, and does not spend the double jump. */
  static readonly LANDING_SOON_TICKS: int = 2;
  /** A head that clips a corner by this much slides round it. */
  static readonly CORNER_SLIDE: float = 14.0;
  /** Feet that miss a step by this much are lifted onto it. */
  static readonly STEP_UP: float = 12.0;

  static readonly STOMP_SPEED: float = 11.0;
  static readonly HELD_STOMP_SPEED: float = 17.0;
  /** Feet that were no further than this below an enemy's top come down on it. */
  static readonly STOMP_DEPTH: float = 20.0;

  static readonly KNOCKBACK_SPEED: float = 6.0;
  static readonly KNOCKBACK_LIFT: float = 9.0;
  static readonly STUN_TICKS: int = 14;
  static readonly HURT_SHIELD_TICKS: int = 90;
  static readonly RESPAWN_SHIELD_TICKS: int = 150;
}
