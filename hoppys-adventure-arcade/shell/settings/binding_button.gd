# Generated from ts-src/shell/settings/binding_button.ts. Edit that file, not this one. [291d1ca9]

## One slot on a page of bindings.
extends Button
class_name BindingButton

const D_PAD_WAYS: Array[String] = ["up", "down", "left", "right"]

## One of `Buttons.NAMES`.
@export
var action: String = "jump"
## 1 for an action's second key.
@export
var column: int = 0

static func name_of(code: int, is_pad: bool) -> String:
	if code == Bindings.UNBOUND:
		return "-"
	var label: String = InputGlyphs.name_of(InputBindings.event_for(code, is_pad))
	var way: int = code - JoyButton.JOY_BUTTON_DPAD_UP
	var is_d_pad: bool = is_pad and way >= 0 and way < BindingButton.D_PAD_WAYS.size()
	return label + " " + BindingButton.D_PAD_WAYS[way] if is_d_pad else label

func slot_in(bindings: Bindings) -> int:
	return bindings.first_slot_of(action) + column

func show_binding(bindings: Bindings) -> void:
	text = BindingButton.name_of(bindings.codes[self.slot_in(bindings)], bindings.is_pad)
