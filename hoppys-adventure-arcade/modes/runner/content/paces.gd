# Generated from ts-src/modes/runner/content/paces.ts. Edit that file, not this one. [69ba6571]

# interface Pace {
#   name: string;
#   /** Pixels a tick. */
#   first_speed: float;
#   top_speed: float;
#   /** The distance over which the speed rises and the rests shrink. */
#   ramp_px: float;
#   /** The rest is the time from the end of one move to the start of the next. */
#   first_rest_ticks: float;
#   last_rest_ticks: float;
#   hearts: int;
# }

## One for each difficulty. Speed depends on distance, so `RunnerLayer` knows the speed at each obstacle.
@tool
extends RefCounted
class_name RunnerPaces

const ALL: Array[Dictionary] = [
	{
		"name": "easy",
		"first_speed": 7.0,
		"top_speed": 11.0,
		"ramp_px": 125000.0,
		"first_rest_ticks": 65.0,
		"last_rest_ticks": 28.0,
		"hearts": 3,
	},
	{
		"name": "normal",
		"first_speed": 7.0,
		"top_speed": 14.0,
		"ramp_px": 110000.0,
		"first_rest_ticks": 50.0,
		"last_rest_ticks": 14.0,
		"hearts": 2,
	},
	{
		"name": "hard",
		"first_speed": 9.0,
		"top_speed": 16.0,
		"ramp_px": 90000.0,
		"first_rest_ticks": 34.0,
		"last_rest_ticks": 10.0,
		"hearts": 1,
	},
]

static func named(difficulty: String) -> Dictionary:
	var found: Variant = null
	for pace: Dictionary in RunnerPaces.ALL:
		if pace.name == difficulty:
			found = pace
			break
	return found

static func speed_at(pace: Dictionary, x: float) -> float:
	return lerpf(pace.first_speed, pace.top_speed, minf(1.0, x / pace.ramp_px))

static func rest_ticks_at(pace: Dictionary, x: float) -> float:
	return lerpf(pace.first_rest_ticks, pace.last_rest_ticks, minf(1.0, x / pace.ramp_px))
