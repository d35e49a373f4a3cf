# Generated from ts-src/modes/runner/content/paces.ts. Edit that file, not this one. [323d25e5]

# interface Pace {
#   name: string;
#   /** Pixels a tick. */
#   first_speed: float;
#   /** The hard cap. */
#   top_speed: float;
#   /** The distance over which the speed rises and the rests shrink. */
#   ramp_px: float;
#   /** Plain running between one move's end and the next one's start. */
#   first_rest_ticks: float;
#   last_rest_ticks: float;
#   hearts: int;
# }

## One for each difficulty. Speed follows distance and not time, so the track is laid for the speed it is met at.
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
	return RunnerPaces.ALL.filter(func(pace: Dictionary) -> bool: return pace.name == difficulty)[0]

static func speed_at(pace: Dictionary, x: float) -> float:
	return lerpf(pace.first_speed, pace.top_speed, minf(1.0, x / pace.ramp_px))

static func rest_ticks_at(pace: Dictionary, x: float) -> float:
	return lerpf(pace.first_rest_ticks, pace.last_rest_ticks, minf(1.0, x / pace.ramp_px))
