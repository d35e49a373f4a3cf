/** Every tuning number. Lengths are in the picture's pixels, from its top left corner; speeds are per tick. */
export class StarterTuning {
  /** Raise this whenever the same inputs would play out differently, so that an old replay is reported as old. */
  static readonly RULES_VERSION: int = 1;

  static readonly WIDTH: float = 1280.0; // portrait: 720.0
  static readonly HEIGHT: float = 720.0; // portrait: 1280.0
  static readonly GROUND_Y: float = 630.0; // portrait: 1040.0
  /** Nothing comes nearer than this to either side. */
  static readonly MARGIN_PX: float = 60.0;

  static readonly HERO_RADIUS: float = 38.0;
  static readonly RUN_SPEED: float = 9.0;
  static readonly JUMP_SPEED: float = 17.0;
  static readonly GRAVITY: float = 1.1;
  /** A jump pressed this long before landing still fires. */
  static readonly JUMP_BUFFER_TICKS: int = 6;
  static readonly HEARTS: Record<string, int> = { easy: 5, normal: 3, hard: 2 };
  static readonly SAFE_TICKS: int = 90;

  static readonly THING_RADIUS: float = 24.0;
  /** Prizes and hazards take turns, this far apart. */
  static readonly SPACING_PX: float = 160.0;
  /** Running from one prize to the next takes at most this share of the time between them. */
  static readonly STRIDE_SHARE: float = 0.8;
  static readonly PRIZE_POINTS: int = 10;
  static readonly AIR_PRIZE_POINTS: int = 20;

  /** The fall quickens evenly for a minute, and the round ends half a minute later. */
  static readonly START_FALL_SPEED: float = 3.5;
  static readonly MAX_FALL_SPEED: float = 9.0;
  static readonly RAMP_TICKS: int = 3600;
  static readonly ROUND_TICKS: int = 5400;
}
