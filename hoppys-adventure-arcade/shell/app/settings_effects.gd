# Generated from ts-src/shell/app/settings_effects.ts. Edit that file, not this one. [39c0a1d9]

## Puts into effect the settings that belong to the engine. The others are read where they are used.
@tool
extends RefCounted
class_name SettingsEffects

# NO_TRANSLATE
const BUSES: Dictionary = {
	"master_volume": "Master",
	"music_volume": "Music",
	"effects_volume": "SFX",
}
const DIRECTIONS: Array[String] = ["left", "right", "up", "down"]
# NO_TRANSLATE
## The theme's small print. Headings and big buttons are large already.
const SCALED_TYPES: Array[String] = [
	"Label",
	"CaptionLabel",
	"HintLabel",
	"KeyCap",
	"PadCap",
	"SmallButton",
	"BindingButton",
]

## Only settings that differ from these are applied, so defaults leave the project's own values alone.
var applied: Settings = Settings.new()
## The mix and the theme, as they were before any setting.
var base_volumes: Dictionary = {}
var base_font_sizes: Dictionary = {}

func apply(settings: Settings) -> void:
	for spec: Dictionary in Settings.SPECS:
		if settings.value(spec.name) == applied.value(spec.name):
			continue
		applied.change(spec.name, settings.value(spec.name))
		self.apply_one(spec.name)
	InputBindings.apply(settings)

func apply_one(setting: String) -> void:
	var share: float = applied.share(setting)
	var is_on: bool = applied.is_on(setting)
	if SettingsEffects.BUSES.has(setting):
		self.set_volume(SettingsEffects.BUSES[setting], share)
	if setting == "text_size":
		self.set_text_size(share)
	if setting == "quality":
		Quality.set_high((Engine.get_main_loop() as SceneTree).root, applied.value(setting) != Quality.LOW)
	if setting == "dead_zone":
		for action: String in SettingsEffects.DIRECTIONS:
			InputMap.action_set_deadzone(action, share)
	if setting == "vsync":
		DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_ENABLED if is_on else DisplayServer.VSYNC_DISABLED)

func set_volume(bus_name: String, share: float) -> void:
	var bus: int = AudioServer.get_bus_index(bus_name)
	if not base_volumes.has(bus_name):
		base_volumes[bus_name] = AudioServer.get_bus_volume_linear(bus)
	# Squared, so that half the slider sounds about half as loud.
	AudioServer.set_bus_volume_linear(bus, base_volumes[bus_name] * share * share)

func set_text_size(share: float) -> void:
	var theme: Theme = ThemeDB.get_project_theme()
	for kind: String in SettingsEffects.SCALED_TYPES:
		if not base_font_sizes.has(kind):
			base_font_sizes[kind] = theme.get_font_size("font_size", kind)
		theme.set_font_size("font_size", kind, roundi(base_font_sizes[kind] * share))
