# Generated from ts-src/shell/session/touch_controls.ts. Edit that file, not this one. [0d1b9bcd]

## The on-screen stick and buttons for any game, whose scene calls `show_state` on each tick. It reads the touches itself,
## since Godot's buttons hear only the first finger.
extends CanvasLayer
class_name TouchControls

const NO_FINGER: int = -1

signal pause_pressed

@export
var session: PlaySession = null
@onready
var layout: TouchLayout = self.get_node("%Layout")
## Off under a menu or a cinematic, whose touches are not for the game.
var is_listening: bool = false
var stick_finger: int = TouchControls.NO_FINGER
## Each finger on the buttons' side, with the action under it, or an empty name between buttons.
var fingers: Dictionary = {}

func _ready() -> void:
	visible = false
	self.devices().focus_lost.connect(lift_all)

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_PAUSED:
		self.show_state(false)

func _input(event: InputEvent) -> void:
	InputGlyphs.note(event)
	if not is_listening:
		return
	if event is InputEventScreenTouch:
		# Also before a press, in case the system lost this finger's last release.
		self.lift((event as InputEventScreenTouch).index)
		if (event as InputEventScreenTouch).is_pressed():
			self.touch_down((event as InputEventScreenTouch).index, (event as InputEventScreenTouch).position)
	elif event is InputEventScreenDrag:
		self.slide((event as InputEventScreenDrag).index, (event as InputEventScreenDrag).position)
	elif event is InputEventMouseButton and self.is_click_on_pause(event):
		self.get_viewport().set_input_as_handled()
		pause_pressed.emit()

## `is_playing` is false while the game's own menus and cinematics are up.
func show_state(is_playing: bool) -> void:
	is_listening = is_playing
	var was_visible: bool = visible
	var is_touch: bool = self.devices().is_touch_in_use()
	# A game that is played with the mouse alone needs Pause too.
	visible = is_playing and (is_touch or (layout.is_pointing and InputGlyphs.device != InputGlyphs.PAD))
	if not is_playing or (was_visible and not visible):
		self.lift_all()
	if not visible:
		return
	# During a bot's run or a replay, only Pause is shown.
	layout.thumbs.visible = is_touch and not session.is_hands_free()
	if not was_visible:
		layout.arrange()
	layout.show_stick(self.devices().touch_stick)
	var pressed_actions: Array[String] = Array(fingers.values(), TYPE_STRING, &"", null)
	for button: TouchButton in layout.buttons:
		button.show_state(pressed_actions.has(button.action), layout.opacity)

func button_for(action: String) -> TouchButton:
	return layout.buttons.filter(func(button: TouchButton) -> bool: return button.action == action)[0]

func touch_down(finger: int, point: Vector2) -> void:
	if not visible:
		layout.arrange()
	# The first touch only brings the controls up: nobody aimed it at a button.
	var action: String = layout.action_at(point) if visible else ""
	if layout.is_pointing:
		if action == "":
			return
		self.get_viewport().set_input_as_handled()
	if action == "pause":
		pause_pressed.emit()
	elif action != "" or not layout.is_stick_side(point):
		self.press(finger, action)
	else:
		self.grab_stick(finger, point)

func is_click_on_pause(event: InputEventMouseButton) -> bool:
	if not layout.is_pointing or event.device == InputEvent.DEVICE_ID_EMULATION:
		return false
	var is_click: bool = event.pressed and event.button_index == MouseButton.MOUSE_BUTTON_LEFT
	return is_click and layout.action_at(event.position) == "pause"

func slide(finger: int, point: Vector2) -> void:
	if finger == stick_finger:
		self.devices().touch_stick.drag(layout.to_stick(point))
	elif fingers.has(finger):
		# A thumb may roll from one button to the next. One that slips off keeps its button.
		var action: String = layout.action_at(point)
		if action != "" and action != "pause" and action != fingers.get(finger):
			self.press(finger, action)
	elif layout.is_stick_side(point):
		# This touch began during a menu or a cinematic.
		self.grab_stick(finger, point)

func grab_stick(finger: int, point: Vector2) -> void:
	if stick_finger != TouchControls.NO_FINGER:
		return
	stick_finger = finger
	self.devices().touch_stick.grab(layout.to_stick(point))

func press(finger: int, action: String) -> void:
	fingers.set(finger, action)
	self.devices().hold_with_finger(finger, ButtonNames.to_frame([action]))

func lift(finger: int) -> void:
	if fingers.erase(finger):
		self.devices().hold_with_finger(finger, 0)
	if finger != stick_finger:
		return
	stick_finger = TouchControls.NO_FINGER
	self.devices().touch_stick.release()

func lift_all() -> void:
	for finger: int in fingers.keys():
		self.lift(finger)
	self.lift(stick_finger)

func devices() -> InputDevices:
	return session.devices
