# Generated from ts-src/modes/candy_survival/view/stage/mekton_view.ts. Edit that file, not this one. [1866c367]

## Mekton, who shivers before his face turns and feasts through a Sugar Rush.
extends Node2D
class_name CandyMektonView

const TICKS_PER_FRAME: int = 7
const SHIVER_BEATS: int = 45
const BOUNCE_BEATS: int = 20

@onready
var body: SheetSprite = self.get_node("Body")
@onready
var glow: Node2D = self.get_node("Glow")

func show_state(world: CandyWorld) -> void:
	var colour: Dictionary = CandyColours.ALL[world.mekton.face]
	var clip: String = str(colour.name) + "_feast" if world.is_rushing() else colour.name
	body.show_cycled(clip, floori(float(world.tick) / CandyMektonView.TICKS_PER_FRAME))
	glow.modulate = Color(Color(colour.hue), 0.6)

	var left: int = world.mekton.face_beats
	var age: int = CandySurvivalContentTuning.FACE_BEATS - left
	var bounce: float = 0.16 * sin(age * 0.45) * (1.0 - Easing.ramp(age, 0, CandyMektonView.BOUNCE_BEATS))
	scale = Vector2(1.0 - bounce, 1.0 + bounce)
	rotation = 0.035 * sin(world.tick * 0.9) if world.is_playing() and left < CandyMektonView.SHIVER_BEATS else 0.0
