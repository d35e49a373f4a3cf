/** How Hoppy moves and what things are worth. Lengths are screen pixels, heights count upward, and time is in ticks. */
export class RunnerTuning extends RefCounted {
  static readonly PX_PER_METRE: float = 50.0;
  /** From Hoppy to the screen's right edge. */
  static readonly SIGHT_PX: float = 1020.0;

  static readonly JUMP_SPEED: float = 17.5;
  static readonly GRAVITY: float = 0.85;
  /** While he rises with jump let go, which turns a tap into a hop. */
  static readonly HOP_GRAVITY: float = 1.3;
  static readonly DIVE_SPEED: float = 22.0;
  static readonly COYOTE_TICKS: int = 6;
  static readonly JUMP_BUFFER_TICKS: int = 7;
  /** What a tap of slide lasts. */
  static readonly SLIDE_TICKS: int = 30;
  /** He scrambles onto an edge that he misses by no more than this. */
  static readonly SCRAMBLE_PX: float = 24.0;

  /** Smaller than he is drawn: ears, scarf and fists never count. */
  static readonly HALF_WIDTH_PX: float = 18.0;
  static readonly STANDING_PX: float = 100.0;
  static readonly SLIDING_PX: float = 52.0;

  /** He is lost in a pit at this depth, or at its far wall. */
  static readonly PIT_DEPTH_PX: float = 110.0;
  static readonly RESCUE_SPEED: float = 25.0;
  /** Nothing hurts for this long after a hit, or after a rocket burns out. */
  static readonly GRACE_TICKS: int = 100;

  static readonly PICKUP_REACH_PX: float = 48.0;
  static readonly MAGNET_TICKS: int = 600;
  static readonly MAGNET_REACH_PX: float = 340.0;
  static readonly MAGNET_PULL: float = 30.0;
  static readonly ROCKET_TICKS: int = 240;
  static readonly ROCKET_BOOST: float = 1.7;
  static readonly ROCKET_HEIGHT_PX: float = 120.0;
  static readonly ROCKET_CLIMB: float = 9.0;

  /** A metre is one point. */
  static readonly COIN_POINTS: int = 5;
  static readonly SMASH_POINTS: int = 25;
}
