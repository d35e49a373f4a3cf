# Generated from ts-src/shell/menus/menu_screen.ts. Edit that file, not this one. [b091121f]

## A scene that is all menu. Escape, a pad's B and Android's Back go up one.
@abstract
extends Control
class_name MenuScreen

@abstract
func go_back() -> void

func _notification(what: int) -> void:
	if Overlay.current == null and Navigator.is_back_press(what):
		go_back.call_deferred()

func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		self.go_back()
