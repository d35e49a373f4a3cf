# Generated from ts-src/shell/settings/switch_row.ts. Edit that file, not this one. [65279b4e]

## A setting that is on or off.
extends SettingRow
class_name SwitchRow

@onready
var on_picture: Control = self.get_node("%On")
@onready
var off_picture: Control = self.get_node("%Off")
@onready
var figure: Label = self.get_node("%Figure")

func _pressed() -> void:
	self.choose(1 - self.value())

func show_value() -> void:
	var is_on: bool = self.value() > 0
	on_picture.visible = is_on
	off_picture.visible = not is_on
	figure.text = "On" if is_on else "Off"
