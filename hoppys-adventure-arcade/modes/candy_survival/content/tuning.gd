# Generated from ts-src/modes/candy_survival/content/tuning.ts. Edit that file, not this one. [71448d3c]

@tool
extends RefCounted
class_name CandySurvivalContentTuning

# Candy Survival's tuning. A beat is 1/60 s of match time. A tick plays one beat, or two in a Sugar Rush.

const RULES_VERSION: int = 2
const SEATS: int = 4

const COUNTDOWN_TICKS: int = 180
const MATCH_BEATS: int = 10800
## From the end of the match to the results.
const FINISH_TICKS: int = 120
const STEP_BEATS: int = 12

const FACE_BEATS: int = 300
const DELIVERY_STEPS: int = 2

const DEALT_PER_COLOUR: int = 16
## A shower tops its colour up to this many tiles.
const SHOWER_TILES: int = 26
## A floor that is down to this many tiles gets a shower at once.
const MIN_FLOOR_TILES: int = 15
const SPAWN_TILES: int = 4
const SPAWN_STEPS: int = 4

const BOARD_SLOTS: int = 25
const BLUEPRINT_SLOTS: int = 9
const JAM_BEATS: int = 90

const TALLEST_STACK: int = 10
## Multipliers are counted in tenths, so that scores stay whole: 1.0, and 0.1 more for each candy.
const BASE_TENTHS: int = 10
const TENTHS_PER_CANDY: int = 1
const BLUEPRINT_POINTS: int = 100
const MIXED_BLUEPRINT_POINTS: int = 50
const INCOME_BEATS: int = 60
const INCOME_PER_CANDY: int = 1
## A delivered candy pays this much for each level of its height, so one tall stack beats several short ones.
const DELIVERY_PER_LEVEL: int = 80

const RUSH_SPEED: int = 2
const RUSH_BASE_BEATS: int = 120
const RUSH_BEATS_PER_CANDY: int = 24
const RUSH_TILE_POINTS: int = 20

const CHARGES: int = 5
## The cooldown of Knock.
const SWING_BEATS: int = 20
const DAZE_BEATS: int = 75
const GHOST_BEATS: int = 240
