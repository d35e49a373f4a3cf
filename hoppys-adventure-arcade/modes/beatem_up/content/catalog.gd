# Generated from ts-src/modes/beatem_up/content/catalog.ts. Edit that file, not this one. [1be1a35d]

@tool
extends RefCounted
class_name BeatemUpContentCatalog

# The tuning that every campaign shares: the stage, the caps, and the clocks between fights.

## Raise it when the same inputs would play out differently, and put the difference in `revisions.ts`.
const RULES_VERSION: int = 3

const SCREEN_WIDTH_PX: float = 800.0
const DEPTH_PX: float = 240.0
## Nobody's centre comes closer than this to a wall.
const WALL_MARGIN_PX: float = 40.0
## An encounter begins when Hoppy is this far into its room.
const ROOM_ENTRY_PX: float = 260.0
const OFF_SCREEN_PX: float = 60.0
const GRAVITY: float = 0.5

const CAMERA_LEAD_PX: float = 70.0
const CAMERA_LEAD_SPEED: float = 1.6
## In a boss fight the camera leans toward the boss instead, by half the gap and at most this far.
const CAMERA_BOSS_LEAN_PX: float = 150.0
const CAMERA_BOSS_LEAN_SPEED: float = 4.5
const CAMERA_EASE: float = 0.1

const MAX_ENEMIES: int = 12
const MAX_SHOTS: int = 32
const MAX_WARNINGS: int = 12
const MAX_PICKUPS: int = 24

const SHOT_HALF_WIDTH_PX: float = 22.0
## More than half of a boss's lane, so that neither a kerb nor the line between two lanes is safe.
const SHOT_HALF_DEPTH_PX: float = 26.0
const SHOT_HEIGHT_PX: float = 38.0
## A threat that stays live shoots again this often.
const BURST_GAP_TICKS: int = 18
## How far ahead the ground is marked for a shot that is being aimed.
const AIM_PX: float = 720.0
const HAZARD_OFFSET_PX: float = 150.0

const PROP_HALF_WIDTH_PX: float = 42.0
const PROP_HALF_DEPTH_PX: float = 20.0

const STORY_PAGE_TICKS: int = 270
const ENDING_PAGE_TICKS: int = 300
const ENTRY_TICKS: int = 72
const TITLE_TICKS: int = 168
const BOSS_DOWN_TICKS: int = 84
const HOP_START_TICK: int = 24
const HOP_TICKS: int = 34
const HOP_HEIGHT_PX: float = 56.0
const RUN_OFF_TICKS: int = 72
## The run-off, and then a moment of black.
const EXIT_TICKS: int = 84
const FADE_TICKS: int = 18
const KNOCKOUT_TICKS: int = 210
const KNOCKOUT_THROW_TICKS: int = 78
const KNOCKOUT_THROW_PX: float = 120.0
const KNOCKOUT_HEIGHT_PX: float = 70.0
const KNOCKOUT_CARD_TICK: int = 108
const FORCE_MERGE_TICKS: int = 132
const FORCE_MERGE_LEAP_TICK: int = 20
const FORCE_MERGE_DIVE_TICK: int = 58
const FORCE_MERGE_IMPACT_TICK: int = 68
const FORCE_MERGE_HEIGHT_PX: float = 200.0
## Hoppy lands this far short of the boss's centre, so that both can be seen.
const FORCE_MERGE_GAP_PX: float = 110.0
const CELEBRATION_TICKS: int = 312
