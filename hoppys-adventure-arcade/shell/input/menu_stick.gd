# Generated from ts-src/shell/input/menu_stick.ts. Edit that file, not this one. [484bf098]

## Gives the menus' directions hysteresis, so that a stick which jitters at the threshold makes one step.
extends Node
class_name MenuStick

const DIRECTIONS: Array[String] = ["ui_left", "ui_right", "ui_up", "ui_down"]
const PRESS_TILT: float = 0.5
const RELEASE_TILT: float = 0.3

func _exit_tree() -> void:
	for action: String in MenuStick.DIRECTIONS:
		InputMap.action_set_deadzone(action, MenuStick.PRESS_TILT)

func _input(_event: InputEvent) -> void:
	for action: String in MenuStick.DIRECTIONS:
		var is_held: bool = Input.is_action_pressed(action)
		InputMap.action_set_deadzone(action, MenuStick.RELEASE_TILT if is_held else MenuStick.PRESS_TILT)
