# Generated from ts-src/modes/runner/content/biomes.ts. Edit that file, not this one. [9dbdf17e]

# interface Biome {
#   /** Also the name of the biome's scene, ground and pictures. */
#   name: string;
#   title: string;
# }

## The biomes repeat in this order, with a gate between each two.
@tool
extends RefCounted
class_name RunnerBiomes

const LENGTH_PX: float = 25000.0
const ALL: Array[Dictionary] = [
	{"name": "meadow", "title": "Carrot Meadows"},
	{"name": "canyon", "title": "Sundown Speedway"},
	{"name": "hollow", "title": "Glowcap Hollow"},
]

static func gates_before(x: float) -> int:
	return Js.floor(maxf(0.0, x) / RunnerBiomes.LENGTH_PX)

static func index_at(x: float) -> int:
	return RunnerBiomes.gates_before(x) % RunnerBiomes.ALL.size()

static func next_gate_x(x: float) -> float:
	return (RunnerBiomes.gates_before(x) + 1) * RunnerBiomes.LENGTH_PX
