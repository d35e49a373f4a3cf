# Generated from ts-src/shell/menus/key_cap.ts. Edit that file, not this one. [628e0bb4]

## Shows the key or button of an input action, and keeps up with the device and the keyboard layout.
extends Label
class_name KeyCap

## An input action, or `move`.
@export
var action: String = "ui_accept"
## `keyboard` or `pad` lists every binding there; empty shows the first one on the device used last.
@export
var device: String = ""
## With several players, the seat whose device is shown.
var seat: KeyLabels = null

func _ready() -> void:
	self.refresh()
	visibility_changed.connect(refresh)

func _input(event: InputEvent) -> void:
	if not event.is_pressed():
		return
	InputGlyphs.note(event)
	if self.is_visible_in_tree():
		self.refresh()

func use_seat(seat: KeyLabels) -> void:
	self.seat = seat
	self.refresh()

func refresh() -> void:
	if seat != null:
		text = seat.label(action)
	elif device == "":
		text = InputGlyphs.label(action)
	else:
		text = " / ".join(InputGlyphs.labels_on(device, action))
	self_modulate = Color.TRANSPARENT if text == "" else Color.WHITE
