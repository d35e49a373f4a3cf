# Generated from ts-src/tests/harness_fixtures/healthy.ts. Edit that file, not this one. [6ec17926]

extends TestSuite

var set_ups: int = 0

func before_each() -> void:
	await self.frames()
	set_ups += 1

func test_values_compare_by_contents() -> void:
	self.equal([1, 2], [1, 2], "a list")
	self.equal(2, 2.0, "a whole float")
	self.equal(root.name, "root", "a StringName")
	self.near(0.52, 0.5, 0.05, "a float")
	self.equal(root.size, Vector2i(1280, 720), "the screen")

func test_keys_pads_and_clicks_reach_a_button() -> void:
	var button: Button = Button.new()
	button.toggle_mode = true
	button.position = Vector2(600.0, 300.0)
	button.size = Vector2(80.0, 40.0)
	root.add_child(button)
	button.grab_focus()
	await self.tap_key(Key.KEY_ENTER)
	self.check(button.button_pressed, "Enter presses it")
	await self.screenshot("menus/pressed")
	devices.click(Vector2(640.0, 320.0))
	self.check(not button.button_pressed, "a click lets it up")
	devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 1.0)
	self.check(Input.is_action_pressed("ui_right"), "the stick is heard")
	devices.key(Key.KEY_D, true)
	paused = true

func test_the_last_case_left_nothing_behind() -> void:
	self.equal(set_ups, 3, "set-ups")
	self.equal(root.get_child_count(), 0, "nodes")
	self.check(not Input.is_physical_key_pressed(Key.KEY_D) and not Input.is_action_pressed("ui_right"), "nothing is held")
	self.check(not paused, "the tree runs")

func test_a_sound_may_still_be_playing_at_the_end() -> void:
	var player: AudioStreamPlayer = AudioStreamPlayer.new()
	player.stream = AudioStreamGenerator.new()
	root.add_child(player)
	player.play()
	await self.frames(2)
	self.check(player.playing, "it plays")
