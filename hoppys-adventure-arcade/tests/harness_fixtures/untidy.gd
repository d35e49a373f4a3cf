# Generated from ts-src/tests/harness_fixtures/untidy.ts. Edit that file, not this one. [d4109a4f]

## Passes only in an engine that it has not run in before, or that was reset since.
extends TestSuite

func test_all_is_as_at_the_start() -> void:
	self.equal(InputGlyphs.pad_name, "", "a static field")
	self.equal(Saves.settings.revision, 0, "an object in a static field")
	self.check(not FileAccess.file_exists("user://left.txt"), "user:// is empty")
	self.check(InputMap.has_action("jump"), "the input map is whole")
	self.check(auto_accept_quit and Engine.physics_ticks_per_second == 60, "the tree and the engine are as usual")
	self.check(not AudioServer.is_bus_mute(0), "the sound is on")
	self.check(TranslationServer.get_locale() != "eo", "the language is the system's")
	self.check(ThemeDB.get_project_theme().get_font_size("font_size", "Label") < 99, "the theme is as it was saved")

func test_it_changes_all_of_that() -> void:
	InputGlyphs.pad_name = "left behind"
	Saves.settings.change("master_volume", 5)
	self.check(FileAccess.open("user://left.txt", FileAccess.WRITE) != null, "user:// can be written")
	# Its class then holds an instance of itself.
	SoundBank.of("res://Assets/Audio/runner/effects")
	InputMap.erase_action("jump")
	auto_accept_quit = false
	Engine.physics_ticks_per_second = 30
	AudioServer.set_bus_mute(0, true)
	TranslationServer.set_locale("eo")
	ThemeDB.get_project_theme().set_font_size("font_size", "Label", 99)
