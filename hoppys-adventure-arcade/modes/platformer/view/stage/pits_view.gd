# Generated from ts-src/modes/platformer/view/stage/pits_view.ts. Edit that file, not this one. [8502e33d]

## Water and lava, in front of whatever has fallen in.
extends Node2D
class_name PlatformerPitsView

## The waves stand this far above the pit's own top.
const CREST: float = 10.0
const DRIFT_PER_TICK: float = 0.9
const LAVA_GLOW: float = 150.0

@export
var water: Texture2D = null
@export
var lava: Texture2D = null
var pits: Array[PlatformerThing] = []
var clock: int = 0

func show_state(things: Array[PlatformerThing], clock: int) -> void:
	pits = things.filter(func(thing: PlatformerThing) -> bool: return thing.group == "pit")
	self.clock = clock
	self.queue_redraw()

func _draw() -> void:
	for pit: PlatformerThing in pits:
		var is_lava: bool = pit.kind.name == "lava"
		var left: float = pit.x_at(clock) - pit.half_width
		var top: float = pit.y_at(clock) - PlatformerPitsView.CREST
		if is_lava:
			self.draw_glow(left, left + 2.0 * pit.half_width, top + PlatformerPitsView.CREST)
		var picture: Texture2D = lava if is_lava else water
		var area: Rect2 = Rect2(left, top, 2.0 * pit.half_width, pit.height + PlatformerPitsView.CREST)
		var drift: float = fmod(clock * PlatformerPitsView.DRIFT_PER_TICK, float(picture.get_width()))
		# The last rows are left out, or the picture's top would wrap round into them.
		var region: Rect2 = Rect2(drift, 4.0, area.size.x * Sheets.BAKED_SCALE, picture.get_height() - 8.0)
		self.draw_texture_rect_region(picture, area, region, Color(Color.WHITE, 1.0 if is_lava else 0.92), false, false)

func draw_glow(left: float, right: float, surface: float) -> void:
	var top: float = surface - PlatformerPitsView.LAVA_GLOW
	var corners: Array[Vector2] = [Vector2(left, top), Vector2(right, top), Vector2(right, surface), Vector2(left, surface)]
	var clear: Color = Color(1.0, 0.3, 0.2, 0.0)
	var hot: Color = Color(1.0, 0.45, 0.15, 0.5)
	var colours: Array[Color] = [clear, clear, hot, hot]
	self.draw_polygon(PackedVector2Array(corners), PackedColorArray(colours))
