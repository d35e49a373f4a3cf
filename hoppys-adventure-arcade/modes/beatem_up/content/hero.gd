# Generated from ts-src/modes/beatem_up/content/hero.ts. Edit that file, not this one. [96990fe9]

@tool
extends RefCounted
class_name BeatemUpContentHero

# Hoppy's movement, reach and timing.

const WALK_SPEED: float = 3.5
const LANE_SPEED: float = 2.8
const JUMP_SPEED: float = 9.5
const LOWEST_KICK_PX: float = 40.0

## A press stays buffered this long, not counting the ticks of an attack.
const BUFFER_TICKS: int = 8
## 0.48 s, rounded down.
const CHAIN_GAP_TICKS: int = 28

## From the first press of a double tap to the second.
const DOUBLE_TAP_TICKS: int = 15
const DASH_SPEED: float = 7.0
## A dash lasts at least this long, and then for as long as its direction is held.
const DASH_TICKS: int = 12
const DASH_ATTACK_SPEED: float = 6.0

const DODGE_SPEED: float = 6.5
const DODGE_SAFE_TICKS: int = 18
## The roll, and then a recovery in which he can be hit.
const DODGE_TICKS: int = 32

const PICKUP_TICKS: int = 12
const PICKUP_REACH_PX: float = 56.0
const TOUCH_REACH_PX: float = 34.0
const GRAB_REACH_PX: float = 112.0
const GRAB_HOLD_PX: float = 52.0
## Hoppy throws a grabbed enemy automatically after this long.
const GRAB_TICKS: int = 70
const WEAPON_THROW_SPEED: float = 12.0
const WEAPON_THROW_HEIGHT_PX: float = 50.0

const HURT_TICKS: int = 20
const HURT_PUSH_SPEED: float = 2.6
const HURT_SAFE_TICKS: int = 100
const HURT_STOP_TICKS: int = 7
const BLOCK_TICKS: int = 14
const BLOCK_SAFE_TICKS: int = 50

const METER_FULL: int = 100
const METER_PER_HIT: int = 4
