# Generated from ts-src/modes/platformer/view/hud/iris.ts. Edit that file, not this one. [0488e011]

## Closes on Hoppy before a respawn or the next level, and opens on him after.
extends ColorRect
class_name PlatformerIris

const OPEN_RADIUS: float = 1300.0

## `focus` is from the middle of the picture.
func show_state(world: PlatformerWorld, focus: Vector2) -> void:
	var open: float = Easing.ramp(self.ticks_from_shut(world), 0, PlatformerContentTuning.CLOSING_TICKS)
	visible = open < 1.0
	if not visible:
		return
	var shader: ShaderMaterial = material
	shader.set_shader_parameter("centre", (focus + (ScreenMetrics.PICTURE * 0.5)))
	shader.set_shader_parameter("radius", open * open * PlatformerIris.OPEN_RADIUS)

func ticks_from_shut(world: PlatformerWorld) -> int:
	if world.phase == PlatformerWorld.Phase.PLAY:
		return world.phase_clock
	if world.phase == PlatformerWorld.Phase.FALL and world.lives > 0:
		return PlatformerContentTuning.FALL_TICKS - world.phase_clock
	var has_next: bool = world.phase == PlatformerWorld.Phase.CLEAR and world.level_index < world.levels.size() - 1
	return PlatformerContentTuning.CLEAR_TICKS - world.phase_clock if has_next else PlatformerContentTuning.CLOSING_TICKS
