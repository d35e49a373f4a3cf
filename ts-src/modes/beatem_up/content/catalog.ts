/** The tuning that every campaign shares: the stage, the caps, and the clocks between fights. */
export class BrawlCatalog extends RefCounted {
  /** `revisions.ts` has what the earlier versions did otherwise. */
  static readonly RULES_VERSION: int = 3;

  static readonly ROOM_WIDTH_PX: float = 1200.0;
  static readonly SCREEN_WIDTH_PX: float = 800.0;
  static readonly DEPTH_PX: float = 240.0;
  /** Nobody's centre comes closer than this to a wall. */
  static readonly WALL_MARGIN_PX: float = 40.0;
  /** An encounter begins when Hoppy is this far into its room. */
  static readonly ROOM_ENTRY_PX: float = 260.0;
  static readonly OFF_SCREEN_PX: float = 60.0;
  static readonly GRAVITY: float = 0.5;

  static readonly CAMERA_LEAD_PX: float = 70.0;
  static readonly CAMERA_LEAD_SPEED: float = 1.6;
  /** In a boss fight the camera leans toward the boss instead, by half the gap and at most this far. */
  static readonly CAMERA_BOSS_LEAN_PX: float = 150.0;
  static readonly CAMERA_BOSS_LEAN_SPEED: float = 4.5;
  static readonly CAMERA_EASE: float = 0.1;

  static readonly MAX_ENEMIES: int = 12;
  static readonly MAX_SHOTS: int = 32;
  static readonly MAX_WARNINGS: int = 12;
  static readonly MAX_PICKUPS: int = 24;

  static readonly SHOT_HALF_WIDTH_PX: float = 22.0;
  /** More than half of a boss's lane, so that neither a kerb nor the line between two lanes is safe. */
  static readonly SHOT_HALF_DEPTH_PX: float = 26.0;
  static readonly SHOT_HEIGHT_PX: float = 38.0;
  /** A threat that stays live shoots again this often. */
  static readonly BURST_GAP_TICKS: int = 18;
  /** How far ahead the ground is marked for a shot that is being aimed. */
  static readonly AIM_PX: float = 720.0;
  static readonly HAZARD_OFFSET_PX: float = 150.0;

  static readonly PROP_HALF_WIDTH_PX: float = 42.0;
  static readonly PROP_HALF_DEPTH_PX: float = 20.0;

  static readonly STORY_PAGE_TICKS: int = 270;
  static readonly ENDING_PAGE_TICKS: int = 300;
  static readonly ENTRY_TICKS: int = 72;
  static readonly TITLE_TICKS: int = 168;
  static readonly BOSS_DOWN_TICKS: int = 84;
  static readonly HOP_START_TICK: int = 24;
  static readonly HOP_TICKS: int = 34;
  static readonly HOP_HEIGHT_PX: float = 56.0;
  static readonly RUN_OFF_TICKS: int = 72;
  /** The run-off, and then a moment of black. */
  static readonly EXIT_TICKS: int = 84;
  static readonly VEIL_TICKS: int = 18;
  static readonly KNOCKOUT_TICKS: int = 210;
  static readonly KNOCKOUT_THROW_TICKS: int = 78;
  static readonly KNOCKOUT_THROW_PX: float = 120.0;
  static readonly KNOCKOUT_HEIGHT_PX: float = 70.0;
  static readonly KNOCKOUT_CARD_TICK: int = 108;
  static readonly FORCE_MERGE_TICKS: int = 132;
  static readonly FORCE_MERGE_LEAP_TICK: int = 20;
  static readonly FORCE_MERGE_DIVE_TICK: int = 58;
  static readonly FORCE_MERGE_IMPACT_TICK: int = 68;
  static readonly FORCE_MERGE_HEIGHT_PX: float = 200.0;
  /** Hoppy lands this far short of the boss's centre, so that both can be seen. */
  static readonly FORCE_MERGE_GAP_PX: float = 110.0;
  static readonly CELEBRATION_TICKS: int = 312;
}
