# Generated from ts-src/modes/runner/view/stage.ts. Edit that file, not this one. [e89e4f41]

## The landscape and all that is in it, and the camera that keeps pace with Hoppy.
extends Node2D
class_name RunnerStage

## The strength of each kind of event's shake and rumble.
const JOLTS: Dictionary = {"hurt": 1.0, "shield_break": 0.57, "smash": 0.5, "power": 0.21}
const RUMBLE_SECONDS: float = 0.2
const OLD_BIOME_Z: int = -20
const NEW_BIOME_Z: int = -10

signal jolted(strength: float, seconds: float)

@onready
var camera: ShakeCamera = self.get_node("%Camera")
@onready
var hero: RunnerHeroView = self.get_node("%Hero")
@onready
var track: RunnerTrackView = self.get_node("%Track")
## Its children are in the order of `RunnerBiomes.ALL`.
@onready
var biomes: Node2D = self.get_node("%Biomes")
@onready
var effects: RunnerEffects = self.get_node("%Effects")

func clear(best_metres: int) -> void:
	camera.shake = 0.0
	track.best_x = best_metres * RunnerContentTuning.PX_PER_METRE
	hero.clear()
	effects.clear()

func show_event(world: RunnerWorld, event: Dictionary) -> void:
	hero.show_event(event)
	effects.show_event(world, event)
	if not (event.type in RunnerStage.JOLTS):
		return
	camera.jolt(RunnerStage.JOLTS[event.type], Saves.settings.share("shake"))
	jolted.emit(RunnerStage.JOLTS[event.type], RunnerStage.RUMBLE_SECONDS)

func show_state(world: RunnerWorld) -> void:
	var middle_x: float = RunnerFrame.left_edge(world.body.x) + ScreenMetrics.PICTURE.x / 2.0
	camera.position = Vector2(middle_x, ScreenMetrics.PICTURE.y / 2.0)
	camera.advance(world.tick)
	self.blend_biomes(world.body.x)
	track.show_state(world)
	hero.show_state(world)
	effects.show_state(world)

## The next biome fades in while its gate crosses the screen toward Hoppy.
func blend_biomes(x: float) -> void:
	var share: float = smoothstep(0.0, 1.0, 1.0 - (RunnerBiomes.next_gate_x(x) - x) / RunnerContentTuning.SIGHT_PX)
	var count: int = biomes.get_child_count()
	var current: int = RunnerBiomes.index_at(x)
	for index: int in range(count):
		var biome: Node2D = biomes.get_child(index)
		var is_current: bool = index == current
		biome.visible = is_current or (share > 0.0 and index == (current + 1) % count)
		if not biome.visible:
			continue
		biome.z_index = RunnerStage.OLD_BIOME_Z if is_current else RunnerStage.NEW_BIOME_Z
		biome.modulate = Color(Color.WHITE, 1.0 if is_current else share)
		# Nothing covers the old foreground, so it has to fade by itself.
		(biome.get_node("Front") as Node2D).modulate = Color(Color.WHITE, 1.0 - share if is_current else 1.0)
