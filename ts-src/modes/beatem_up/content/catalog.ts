// The tuning that every campaign shares: the stage, the caps, and the clocks between fights.

/** Raise it when the same inputs would play out differently, and put the difference in `revisions.ts`. */
export const RULES_VERSION: int = 3;

export const SCREEN_WIDTH_PX: float = 800.0;
export const DEPTH_PX: float = 240.0;
/** Nobody's centre comes closer than this to a wall. */
export const WALL_MARGIN_PX: float = 40.0;
/** An encounter begins when Hoppy is this far into its room. */
export const ROOM_ENTRY_PX: float = 260.0;
export const OFF_SCREEN_PX: float = 60.0;
export const GRAVITY: float = 0.5;

export const CAMERA_LEAD_PX: float = 70.0;
export const CAMERA_LEAD_SPEED: float = 1.6;
/** In a boss fight the camera leans toward the boss instead, by half the gap and at most this far. */
export const CAMERA_BOSS_LEAN_PX: float = 150.0;
export const CAMERA_BOSS_LEAN_SPEED: float = 4.5;
export const CAMERA_EASE: float = 0.1;

export const MAX_ENEMIES: int = 12;
export const MAX_SHOTS: int = 32;
export const MAX_WARNINGS: int = 12;
export const MAX_PICKUPS: int = 24;

export const SHOT_HALF_WIDTH_PX: float = 22.0;
/** More than half of a boss's lane, so that neither a kerb nor the line between two lanes is safe. */
export const SHOT_HALF_DEPTH_PX: float = 26.0;
export const SHOT_HEIGHT_PX: float = 38.0;
/** A threat that stays live shoots again this often. */
export const BURST_GAP_TICKS: int = 18;
/** How far ahead the ground is marked for a shot that is being aimed. */
export const AIM_PX: float = 720.0;
export const HAZARD_OFFSET_PX: float = 150.0;

export const PROP_HALF_WIDTH_PX: float = 42.0;
export const PROP_HALF_DEPTH_PX: float = 20.0;

export const STORY_PAGE_TICKS: int = 270;
export const ENDING_PAGE_TICKS: int = 300;
export const ENTRY_TICKS: int = 72;
export const TITLE_TICKS: int = 168;
export const BOSS_DOWN_TICKS: int = 84;
export const HOP_START_TICK: int = 24;
export const HOP_TICKS: int = 34;
export const HOP_HEIGHT_PX: float = 56.0;
export const RUN_OFF_TICKS: int = 72;
/** The run-off, and then a moment of black. */
export const EXIT_TICKS: int = 84;
export const FADE_TICKS: int = 18;
export const KNOCKOUT_TICKS: int = 210;
export const KNOCKOUT_THROW_TICKS: int = 78;
export const KNOCKOUT_THROW_PX: float = 120.0;
export const KNOCKOUT_HEIGHT_PX: float = 70.0;
export const KNOCKOUT_CARD_TICK: int = 108;
export const FORCE_MERGE_TICKS: int = 132;
export const FORCE_MERGE_LEAP_TICK: int = 20;
export const FORCE_MERGE_DIVE_TICK: int = 58;
export const FORCE_MERGE_IMPACT_TICK: int = 68;
export const FORCE_MERGE_HEIGHT_PX: float = 200.0;
/** Hoppy lands this far short of the boss's centre, so that both can be seen. */
export const FORCE_MERGE_GAP_PX: float = 110.0;
export const CELEBRATION_TICKS: int = 312;
