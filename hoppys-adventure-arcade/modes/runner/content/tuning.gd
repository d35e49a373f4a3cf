# Generated from ts-src/modes/runner/content/tuning.ts. Edit that file, not this one. [6cab8ba4]

@tool
extends RefCounted
class_name RunnerContentTuning

# How Hoppy moves and what things are worth. Lengths are screen pixels, heights count upward, and time is in ticks.

const PX_PER_METRE: float = 50.0
## From Hoppy to the screen's right edge.
const SIGHT_PX: float = 1020.0

const JUMP_SPEED: float = 17.5
const GRAVITY: float = 0.85
## Gravity while Hoppy rises with jump released, which makes a tap a short hop.
const HOP_GRAVITY: float = 1.3
const DIVE_SPEED: float = 22.0
const COYOTE_TICKS: int = 6
const JUMP_BUFFER_TICKS: int = 7
## How long a tap of slide lasts.
const SLIDE_TICKS: int = 30
## Hoppy is lifted onto an edge that he misses by no more than this.
const STEP_UP_PX: float = 24.0

## The hitbox, which leaves out the ears, scarf and fists.
const HALF_WIDTH_PX: float = 18.0
const STANDING_PX: float = 100.0
const SLIDING_PX: float = 52.0

## A fall counts at this depth in a pit, or on hitting the pit's far wall.
const PIT_DEPTH_PX: float = 110.0
const RESCUE_SPEED: float = 25.0
## Nothing hurts for this long after a hit, or after a rocket burns out.
const INVULNERABLE_TICKS: int = 100

const PICKUP_REACH_PX: float = 48.0
const MAGNET_TICKS: int = 600
const MAGNET_REACH_PX: float = 340.0
const MAGNET_PULL: float = 30.0
const ROCKET_TICKS: int = 240
const ROCKET_BOOST: float = 1.7
const ROCKET_HEIGHT_PX: float = 120.0
const ROCKET_CLIMB: float = 9.0

## A metre is one point.
const COIN_POINTS: int = 5
const SMASH_POINTS: int = 25
