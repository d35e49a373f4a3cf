# Generated from ts-src/modes/beatem_up/content/coop.ts. Edit that file, not this one. [aa1a7965]

@tool
extends RefCounted
class_name BeatemUpContentCoop

# How a second player changes a run.

const SEATS: int = 2
## Two standing players are never further apart than this, so one screen holds both.
const TETHER_PX: float = 680.0
## In a co-op run-in, each player is this far from the street's middle, and the second is twice this behind.
const ABREAST_PX: float = 36.0
const DROP_IN_HEIGHT_PX: float = 240.0

const REVIVE_REACH_PX: float = 80.0
const REVIVE_LANE_PX: float = 46.0
const REVIVE_TICKS: int = 90

## A partner adds this share to every wave's enemies.
const EXTRA_WAVE_SHARE: float = 0.5
