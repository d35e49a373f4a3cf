# Generated from ts-src/modes/platformer/content/feel.ts. Edit that file, not this one. [9f4848e7]

@tool
extends RefCounted
class_name PlatformerContentFeel

# How Hoppy moves. Lengths are pixels, of which a tile has 64, and speeds are pixels a tick.

## The hitbox, which leaves out the ears.
const HALF_WIDTH: float = 18.0
const HEIGHT: float = 82.0

const RUN_SPEED: float = 6.0
const GROUND_ACCELERATION: float = 0.75
const GROUND_BRAKE: float = 1.25
const AIR_ACCELERATION: float = 0.625
const AIR_BRAKE: float = 0.5

const JUMP_SPEED: float = 16.5
const AIR_JUMP_SPEED: float = 14.5
const AIR_JUMPS: int = 1
## Letting go of jump slows a rise to this.
const CUT_SPEED: float = 6.0
const RISE_GRAVITY: float = 0.8125
const FALL_GRAVITY: float = 1.0
## Gravity is halved while jump is held and the vertical speed is below this, which gives time to aim.
const HANG_SPEED: float = 2.0
const TOP_FALL_SPEED: float = 18.0

## A jump still works this long after Hoppy leaves the ground.
const COYOTE_TICKS: int = 6
## A jump that is pressed this long before landing fires on landing.
const BUFFER_TICKS: int = 7
## A jump pressed this many ticks before landing is buffered, and does not spend the double jump.
const LANDING_SOON_TICKS: int = 2
## A head that clips a corner by this much slides round it.
const CORNER_CORRECTION: float = 14.0
## Feet that miss a step by this much are lifted onto it.
const STEP_UP: float = 12.0

const STOMP_SPEED: float = 11.0
const HELD_STOMP_SPEED: float = 17.0
## A contact is a stomp if Hoppy's feet were at most this far below the enemy's top on the tick before.
const STOMP_DEPTH: float = 20.0

const KNOCKBACK_SPEED: float = 6.0
const KNOCKBACK_LIFT: float = 9.0
const STUN_TICKS: int = 14
const HURT_INVULNERABLE_TICKS: int = 90
const RESPAWN_INVULNERABLE_TICKS: int = 150
