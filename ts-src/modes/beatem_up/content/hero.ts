/** How Hoppy moves, and how much he can take. */
export class BrawlHero extends RefCounted {
  static readonly WALK_SPEED: float = 3.5;
  static readonly LANE_SPEED: float = 2.8;
  static readonly JUMP_SPEED: float = 9.5;
  static readonly LOWEST_KICK_PX: float = 40.0;

  /** A press waits this long for Hoppy to be free, and for as long as an attack lasts. */
  static readonly BUFFER_TICKS: int = 8;
  /** 0.48 s, rounded down. */
  static readonly CHAIN_GAP_TICKS: int = 28;

  /** From the first press of a double tap to the second. */
  static readonly DOUBLE_TAP_TICKS: int = 15;
  static readonly DASH_SPEED: float = 7.0;
  /** A dash runs this long at least, and on for as long as its direction is held. */
  static readonly DASH_TICKS: int = 12;
  static readonly DASH_ATTACK_SPEED: float = 6.0;

  static readonly DODGE_SPEED: float = 6.5;
  static readonly DODGE_SAFE_TICKS: int = 18;
  /** The roll, and then a recovery in which he can be hit. */
  static readonly DODGE_TICKS: int = 32;

  static readonly PICKUP_TICKS: int = 12;
  static readonly PICKUP_REACH_PX: float = 56.0;
  static readonly TOUCH_REACH_PX: float = 34.0;
  static readonly GRAB_REACH_PX: float = 112.0;
  static readonly GRAB_HOLD_PX: float = 52.0;
  /** He throws by himself after holding on this long. */
  static readonly GRAB_TICKS: int = 70;
  static readonly WEAPON_THROW_SPEED: float = 12.0;
  static readonly WEAPON_THROW_HEIGHT_PX: float = 50.0;

  static readonly HURT_TICKS: int = 20;
  static readonly HURT_PUSH_SPEED: float = 2.6;
  static readonly HURT_SAFE_TICKS: int = 100;
  static readonly HURT_STOP_TICKS: int = 7;
  static readonly BLOCK_TICKS: int = 14;
  static readonly BLOCK_SAFE_TICKS: int = 50;

  static readonly METER_FULL: int = 100;
  static readonly METER_PER_HIT: int = 4;
}
