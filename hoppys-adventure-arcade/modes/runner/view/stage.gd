# Generated from ts-src/modes/runner/view/stage.ts. Edit that file, not this one. [21cb0336]

## The landscape and all that is in it, and the camera that keeps pace with Hoppy.
extends Node2D
class_name RunnerStage

## How far each kind of event throws the camera, in pixels.
const JOLTS: Dictionary = {"hurt": 14.0, "shield_break": 8.0, "smash": 7.0, "power": 3.0}
const SHAKE_DECAY: float = 0.84
const OLD_BIOME_Z: int = -20
const NEW_BIOME_Z: int = -10

signal jolted(strength: float, seconds: float)

@onready
var camera: Camera2D = self.get_node("%Camera")
@onready
var hero: RunnerHeroView = self.get_node("%Hero")
@onready
var track: RunnerTrackView = self.get_node("%Track")
## Its children are in the order of `RunnerBiomes.ALL`.
@onready
var biomes: Node2D = self.get_node("%Biomes")
@onready
var effects: RunnerEffects = self.get_node("%Effects")
var shake_px: float = 0.0

func clear(best_metres: int) -> void:
	shake_px = 0.0
	track.best_x = best_metres * RunnerContentTuning.PX_PER_METRE
	hero.clear()
	effects.clear()

func show_event(world: RunnerWorld, event: Dictionary) -> void:
	hero.show_event(event)
	effects.show_event(world, event)
	if not (event.type in RunnerStage.JOLTS):
		return
	shake_px = maxf(shake_px, RunnerStage.JOLTS[event.type])
	jolted.emit(shake_px / RunnerStage.JOLTS["hurt"], 0.2)

func show_state(world: RunnerWorld) -> void:
	var middle_x: float = RunnerFrame.left_edge(world.body.x) + RunnerFrame.WIDTH / 2.0
	var shake: Vector2 = (Vector2.from_angle(world.tick * 2.4) * (shake_px * Saves.settings.share("shake")))
	camera.position = (Vector2(middle_x, RunnerFrame.HEIGHT / 2.0) + shake)
	shake_px *= RunnerStage.SHAKE_DECAY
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
