# Generated from ts-src/modes/runner/content/patterns.ts. Edit that file, not this one. [591ee5fd]

@tool
extends RefCounted
class_name RunnerContentPatterns

# The obstacle patterns that the track is generated from.

# interface Pattern {
#   /** The pattern is not used below this speed. */
#   from_speed: float;
#   /** Obstacle names, in order, separated by spaces. `RunnerLayer` works out the distances from Hoppy's jump. */
#   obstacles: string;
# }

## Every run starts with these obstacles, one at a time and with a prompt.
static var TUTORIAL: Array[String] = ["low", "beam", "gap"]
const RUNWAY_TICKS: float = 150.0
## Added to the rest after each pattern.
const PATTERN_GAP_TICKS: float = 26.0
const COIN_ODDS: float = 0.6
## A power-up follows every so many patterns.
const PATTERNS_PER_POWER: int = 7
static var POWERS: Array[String] = ["shield", "magnet", "rocket"]

static var ALL: Array[Dictionary] = [
	{"from_speed": 0.0, "obstacles": "low"},
	{"from_speed": 0.0, "obstacles": "beam"},
	{"from_speed": 0.0, "obstacles": "gap"},
	{"from_speed": 0.0, "obstacles": "low low"},
	{"from_speed": 0.0, "obstacles": "flier"},
	{"from_speed": 7.4, "obstacles": "roller"},
	{"from_speed": 7.4, "obstacles": "chasm"},
	{"from_speed": 7.6, "obstacles": "tall"},
	{"from_speed": 7.6, "obstacles": "low beam"},
	{"from_speed": 8.0, "obstacles": "gap flier"},
	{"from_speed": 8.4, "obstacles": "gorge"},
	{"from_speed": 8.6, "obstacles": "wide"},
	{"from_speed": 9.0, "obstacles": "beam tall"},
	{"from_speed": 9.0, "obstacles": "gap gap low"},
	{"from_speed": 9.5, "obstacles": "roller flier roller"},
	{"from_speed": 10.0, "obstacles": "wide beam gorge"},
	{"from_speed": 10.0, "obstacles": "chasm beam"},
	{"from_speed": 10.5, "obstacles": "beam beam tall"},
	{"from_speed": 11.0, "obstacles": "tall gorge flier wide"},
	{"from_speed": 12.0, "obstacles": "flier low beam gap tall"},
	{"from_speed": 13.0, "obstacles": "gorge beam roller chasm flier"},
]
