# Generated from ts-src/modes/runner/content/obstacles.ts. Edit that file, not this one. [14a2c8cc]

# interface Obstacle {
#   /** A hazard's or ledge's picture is `BIOME_NAME` in the pieces sheet. */
#   name: string;
#   role: 'hazard' | 'pit' | 'ledge';
#   /** The move that the track leaves room for. */
#   answer: 'jump' | 'slide';
#   /** Of the box that hurts. A pit's width is `reach_share` of a full jump instead. */
#   width_px: float;
#   reach_share: float;
#   bottom_px: float;
#   top_px: float;
#   /** How fast it comes at Hoppy, as a share of his own speed. */
#   drift: float;
# }

extends RefCounted
class_name RunnerObstacles

const ALL: Array[Dictionary] = [
	{"name": "low", "role": "hazard", "answer": "jump", "width_px": 56.0, "reach_share": 0.0, "bottom_px": 0.0, "top_px": 54.0, "drift": 0.0},
	{"name": "tall", "role": "hazard", "answer": "jump", "width_px": 44.0, "reach_share": 0.0, "bottom_px": 0.0, "top_px": 112.0, "drift": 0.0},
	{"name": "wide", "role": "hazard", "answer": "jump", "width_px": 150.0, "reach_share": 0.0, "bottom_px": 0.0, "top_px": 44.0, "drift": 0.0},
	{
		"name": "roller",
		"role": "hazard",
		"answer": "jump",
		"width_px": 56.0,
		"reach_share": 0.0,
		"bottom_px": 0.0,
		"top_px": 62.0,
		"drift": 0.3,
	},
	{
		"name": "beam",
		"role": "hazard",
		"answer": "slide",
		"width_px": 110.0,
		"reach_share": 0.0,
		"bottom_px": 84.0,
		"top_px": 900.0,
		"drift": 0.0,
	},
	{
		"name": "flier",
		"role": "hazard",
		"answer": "slide",
		"width_px": 64.0,
		"reach_share": 0.0,
		"bottom_px": 84.0,
		"top_px": 132.0,
		"drift": 0.25,
	},
	{"name": "gap", "role": "pit", "answer": "jump", "width_px": 0.0, "reach_share": 0.5, "bottom_px": 0.0, "top_px": 0.0, "drift": 0.0},
	{"name": "gorge", "role": "pit", "answer": "jump", "width_px": 0.0, "reach_share": 0.72, "bottom_px": 0.0, "top_px": 0.0, "drift": 0.0},
	# Too wide to jump, so it is laid with ledges over it.
	{"name": "chasm", "role": "pit", "answer": "jump", "width_px": 0.0, "reach_share": 1.7, "bottom_px": 0.0, "top_px": 0.0, "drift": 0.0},
	{"name": "ledge", "role": "ledge", "answer": "jump", "width_px": 160.0, "reach_share": 0.0, "bottom_px": 0.0, "top_px": 90.0, "drift": 0.0},
]

## -1 when there is none.
static func index_of(obstacle: String) -> int:
	for index: int in range(RunnerObstacles.ALL.size()):
		var spec: Dictionary = RunnerObstacles.ALL[index]
		if spec.name == obstacle:
			return index
	return -1
