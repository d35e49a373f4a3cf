# Generated from ts-src/shell/settings/slider_row.ts. Edit that file, not this one. [24c92e1b]

## A setting with a range. The row holds the focus; its slider is there to be seen, clicked and dragged.
extends SettingRow
class_name SliderRow

## How the value is written, with `{}` for the number.
@export
var pattern: String = "{}%"
## Optional: a word for each value from 0 up, in place of the number.
@export
var choices: Array[String] = []

@onready
var slider: HSlider = self.get_node("%Slider")
@onready
var figure: Label = self.get_node("%Figure")

func _ready() -> void:
	var spec: Dictionary = Settings.spec_of(setting)
	slider.min_value = spec.low
	slider.max_value = spec.high
	slider.step = spec.step
	slider.value_changed.connect(func(value: float) -> void: self.choose(roundi(value)))
	slider.drag_started.connect(func() -> void: self.grab_focus())
	super._ready()

func show_value() -> void:
	slider.set_value_no_signal(self.value())
	var value: int = self.value()
	figure.text = choices[value] if not choices.is_empty() else JsText.replace_all(pattern, "{}", str(value))
