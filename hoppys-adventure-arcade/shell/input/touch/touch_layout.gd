# Generated from ts-src/shell/input/touch/touch_layout.ts. Edit that file, not this one. [7ef7a5c6]

## Places and draws the touch controls within its own rectangle, at the size and for the hand that the settings ask.
extends Control
class_name TouchLayout

## Where the ring waits for a thumb, from its lower corner.
const STICK_HOME: Vector2 = Vector2(130.0, -130.0)
const ICONS_FOLDER: String = "res://Assets/shell/touch"

var buttons: Array[TouchButton] = []
var has_stick: bool = true
## The screen between the buttons is the game's to tap.
var is_pointing: bool = false
var opacity: float = 1.0
@onready
var thumbs: Control = self.get_node("%Thumbs")
@onready
var ring: Node2D = self.get_node("%Ring")
@onready
var ball: Node2D = self.get_node("%Ball")
@onready
var cluster: Node2D = self.get_node("%Cluster")
@onready
var pause_button: TouchButton = self.get_node("%Pause")
@onready
var pause_corner: Control = self.get_node("%PauseCorner")
## 1 with the buttons on the right, and -1 with them on the left.
var side: float = 1.0
var growth: float = 1.0

func _ready() -> void:
	for child: Node in cluster.get_children():
		buttons.append(child)
	buttons.append(pause_button)
	resized.connect(arrange)
	self.arrange()

## Gives a game's buttons the scene's places, in order, and removes the rest. Without `move` there is no stick.
func choose(rows: Array[Dictionary]) -> void:
	var pressed: Array[Dictionary] = rows.filter(func(row: Dictionary) -> bool: return row.action != InputGlyphs.MOVE and row.icon != "")
	var places: Array[Node] = cluster.get_children()
	if pressed.size() > places.size():
		push_error("The touch controls have room for " + str(places.size()) + " buttons.")
	is_pointing = InputGlyphs.has_pointer(rows)
	has_stick = not is_pointing and rows.any(func(row: Dictionary) -> bool: return row.action == InputGlyphs.MOVE)
	ring.visible = has_stick
	for index: int in range(places.size()):
		var button: TouchButton = places[index]
		if index < pressed.size():
			var icon: String = pressed[index].icon
			var path: String = icon if icon.is_absolute_path() else TouchLayout.ICONS_FOLDER.path_join(icon + ".png")
			button.action = pressed[index].action
			button.picture = load(path)
			button.refresh()
		else:
			buttons.erase(button)
			button.free()
	self.arrange()

func arrange() -> void:
	var settings: Settings = Saves.settings
	var least_growth: float = self.least_growth()
	opacity = settings.share("touch_opacity")
	growth = maxf(settings.share("touch_size"), least_growth)
	side = -1.0 if settings.is_on("left_handed") else 1.0
	cluster.position = Vector2(size.x if side > 0.0 else 0.0, size.y)
	cluster.scale = Vector2(growth, growth)
	ring.scale = cluster.scale
	for child: Node in cluster.get_children():
		var button: TouchButton = child
		button.position = Vector2(-side * absf(button.position.x), button.position.y)
	if self.is_split() and cluster.get_child_count() == 2:
		var first: TouchButton = buttons[0]
		buttons[1].scale = first.scale
		buttons[1].position = Vector2((-side * size.x) / growth - first.position.x, first.position.y)
	# Pause is seldom wanted, so it stays as small as it may be.
	var pause_growth: float = maxf(1.0, least_growth)
	pause_corner.scale = Vector2(pause_growth, pause_growth)

## The action of the nearest button in reach, or an empty name.
func action_at(point: Vector2) -> String:
	var action: String = ""
	var least_miss: float = 1.0
	for button: TouchButton in buttons:
		var miss: float = button.miss(point)
		if miss > least_miss:
			continue
		least_miss = miss
		action = button.action
	if action != "" or not self.is_split():
		return action
	return buttons[cluster.get_child_count() - 1 if self.is_far_side(point) else 0].action

func is_stick_side(point: Vector2) -> bool:
	return has_stick and self.is_far_side(point)

## From the screen's pixels to the stick's own.
func to_stick(point: Vector2) -> Vector2:
	return ((point - global_position) / growth)

func show_stick(stick: TouchStick) -> void:
	var home: Vector2 = (TouchLayout.STICK_HOME * growth)
	var waiting_place: Vector2 = Vector2(home.x if side > 0.0 else size.x - home.x, size.y + home.y)
	ring.position = (stick.centre * growth) if stick.is_held else waiting_place
	ring.modulate = Color(Color.WHITE, opacity if stick.is_held else 0.7 * opacity)
	ball.position = stick.tilt

## With no stick and one button or two, each thumb has a whole half of the screen.
func is_split() -> bool:
	return not has_stick and not is_pointing and cluster.get_child_count() <= 2

func is_far_side(point: Vector2) -> bool:
	return (point.x - self.get_global_rect().get_center().x) * side < 0.0

func least_growth() -> float:
	var least_scale: float = INF
	for button: TouchButton in buttons:
		least_scale = minf(least_scale, button.scale.x)
	return ScreenMetrics.thumb_width(self.get_tree().root) / (2.0 * TouchButton.RADIUS * least_scale)
