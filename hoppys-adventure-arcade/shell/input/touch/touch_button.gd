# Generated from ts-src/shell/input/touch/touch_button.ts. Edit that file, not this one. [65aa705f]

## One round button of the touch controls. Its place and scale in the scene are those for a right thumb.
extends Node2D
class_name TouchButton

## The picture's radius, at a scale of 1.
const RADIUS: float = 64.0
## The touch area is larger than the picture, which the thumb hides.
const REACH: float = 1.35

## The input action that it presses.
@export
var action: String = ""
@export
var picture: Texture2D = null
## A button that would do nothing just now is drawn faint.
var is_useful: bool = true

@onready
var face: Sprite2D = self.get_node("%Face")
@onready
var caption: Label = self.get_node("%Caption")

func _ready() -> void:
	self.refresh()

func refresh() -> void:
	face.texture = picture
	caption.text = InputGlyphs.touch_label(action)

## In screen pixels.
func radius() -> float:
	return TouchButton.RADIUS * global_scale.x

## How far a point lies from the middle: 1 is as far as still presses the button.
func miss(point: Vector2) -> float:
	return point.distance_to(global_position) / (self.radius() * TouchButton.REACH) if self.is_visible_in_tree() else INF

func show_state(is_down: bool, opacity: float) -> void:
	var light: float = 1.25 if is_down else 1.0
	var side: float = 0.45 if is_down else 0.5
	var resting_alpha: float = opacity if is_useful else 0.45 * opacity
	face.scale = Vector2(side, side)
	modulate = Color(light, light, light, 1.0 if is_down else resting_alpha)
