# Generated from ts-src/tests/shell/sound_shell.ts. Edit that file, not this one. [1c770ec8]

## The buses, the menus' music and sounds, and the pool of voices.
extends SessionSuite

const EFFECTS: String = "res://Assets/Audio/brawl"
## Each playback delays its stream by this much.
const RESAMPLER_FRAMES: int = 2
const HUB_THEME: String = "res://Assets/Audio/hub_theme.ogg"
## Ten sounds, each of which outlasts the case that starts it.
const LONG_SOUNDS: Array[String] = [
	"boss_alarm",
	"boss_roar",
	"boss_defeat",
	"merge_charge",
	"merge_impact",
	"knockout",
	"game_over",
	"rank",
	"rank_top",
	"warn_bomb",
]

func test_music_and_effects_have_their_own_buses() -> void:
	for bus: String in ["Music", "SFX"]:
		var index: int = AudioServer.get_bus_index(bus)
		if self.check(index > 0, "there is a " + bus + " bus"):
			self.equal(AudioServer.get_bus_send(index), "Master", bus)

func test_each_step_through_the_menus_makes_one_sound() -> void:
	var manifests: StagedManifests = StagedManifests.new()
	manifests.add_as_concept("platformer")
	var sounds: MenuSounds = await self.open_hub()
	self.equal(sounds.plays, 0, "sounds from the hub opening")
	var heard: Array[String] = []
	for key: int in [
		Key.KEY_RIGHT,
		Key.KEY_ENTER,
		Key.KEY_LEFT,
		Key.KEY_ENTER,
		Key.KEY_DOWN,
		Key.KEY_RIGHT,
		Key.KEY_ESCAPE,
	]:
		await self.tap_key(key)
		await self.frames(2)
		heard.append(sounds.last_sound)
	self.equal(heard, ["focus", "refuse", "focus", "confirm", "focus", "change", "back"], "the sounds")
	self.equal(sounds.plays, 7, "how many")

func test_the_pause_menu_is_heard_while_the_game_is_paused() -> void:
	var sounds: MenuSounds = MenuSounds.new()
	root.add_child(sounds)
	self.start()
	var heard: Array[String] = []
	for key: int in [Key.KEY_ESCAPE, Key.KEY_DOWN, Key.KEY_ESCAPE]:
		await self.tap_key(key)
		heard.append(sounds.last_sound)
		self.check(not sounds.stream_paused, "the menu sounds are not frozen")
	self.equal(heard, ["pause", "focus", "back"], "the sounds")

func test_the_hub_and_the_menu_loop_a_copy_of_their_tracks() -> void:
	await self.open_hub()
	self.equal(self.music().track, "hub_theme", "in the hub")
	self.check(self.music().playing, "the hub theme plays")
	self.equal(self.music().stream.get("loop"), true, "the copy loops")
	self.equal((load(HUB_THEME) as AudioStream).get("loop"), false, "the shared resource loops")
	await self.tap_key(Key.KEY_ENTER)
	await self.frames(2)
	self.equal(self.music().track, "code_city_cli_ide_district", "in the Beat'em Up menu")

func test_a_busy_pool_gives_up_its_oldest_least_important_voice() -> void:
	var pool: VoicePool = self.busy_pool()
	pool.play("explosion", 0.0, 1, 0.0)
	self.equal(pool.voices[1].sound, "explosion", "the second voice, since the first has priority")
	self.equal(pool.get_child_count(), 10, "voices")
	pool.play("land", 0.0, 0, 0.0)
	for voice: Voice in pool.voices:
		self.check(voice.sound != "land", "a footfall takes no voice from a blow")

func test_a_decoded_effect_has_the_samples_of_its_file() -> void:
	var bank: SoundBank = SoundBank.new("res://Assets/Audio/menus")
	var file: AudioStream = bank.named("confirm")
	while bank.decode_more():
		bank.jobs.finish()
	var decoded: AudioStream = bank.named("confirm")
	self.check(decoded is AudioStreamWAV, "it is decoded")
	self.near(decoded.get_length(), file.get_length(), 0.001, "its length")
	var before: PackedVector2Array = self.samples_of(file)
	var after: PackedVector2Array = self.samples_of(decoded)
	var loudest: float = 0.0
	var worst: float = 0.0
	for index: int in range(mini(before.size(), after.size()) - RESAMPLER_FRAMES):
		loudest = maxf(loudest, before.get(index).length())
		worst = maxf(worst, before.get(index).distance_to(after.get(index + RESAMPLER_FRAMES)))
	self.check(loudest > 0.01 and worst < 0.001, "the samples differ by " + JsNumber.text(worst) + ", and peak at " + JsNumber.text(loudest))

func test_five_blows_at_once_are_one_sound() -> void:
	var pool: VoicePool = VoicePool.new(EFFECTS)
	root.add_child(pool)
	for _blow: int in range(5):
		pool.play("hit_jab", -200.0, 1, 0.0)
	self.equal(pool.count("hit_jab"), 5, "requests")
	self.equal(pool.voices[0].position.x, -200.0, "where it is heard")
	self.equal(pool.voices[1].sound, "", "the second voice")

func test_pitch_varies_within_its_spread() -> void:
	var pitches: Array[float] = []
	for voice: Voice in self.busy_pool().voices:
		self.near(voice.pitch_scale, 1.0, 0.0701, "pitch")
		if not JsArray.includes(pitches, voice.pitch_scale):
			pitches.append(voice.pitch_scale)
	self.check(pitches.size() > 5, "the pitches differ")

func test_a_sound_on_the_left_is_louder_in_the_left_speaker() -> void:
	var pool: VoicePool = VoicePool.new(EFFECTS)
	root.add_child(pool)
	var bank: SoundBank = SoundBank.of(EFFECTS)
	# A maker's sound in place of the knockout may be over too soon to be metered.
	var found: Variant = null
	for name: String in ["knockout"] + LONG_SOUNDS:
		if bank.named(name).get_length() > 0.6:
			found = name
			break
	var sound: Variant = found
	pool.play(sound if sound != null else "knockout", -640.0, 1, 0.0)
	var bus: int = AudioServer.get_bus_index("SFX")
	while pool.voices[0].playing and pool.voices[0].get_playback_position() < 0.3:
		# The mixer runs in real time, even when frames do not.
		OS.delay_msec(10)
		await self.frames()
	var lean_db: float = AudioServer.get_bus_peak_volume_left_db(bus, 0) - AudioServer.get_bus_peak_volume_right_db(bus, 0)
	self.near(lean_db, 9.5, 1.0, "decibels more on the left")

func test_godot_loops_back_to_the_exact_sample() -> void:
	var player: MusicPlayer = MusicPlayer.new()
	root.add_child(player)
	player.start(player.add_track(HUB_THEME))
	self.equal(player.stream.get("loop"), true, "whether it loops")
	if not MakersAudio.is_synthesised(load(HUB_THEME)):
		return
	# Three bars at 102 beats a minute; the loop is 24 more.
	var loop_frame: int = 311294
	var playback: AudioStreamPlayback = player.stream.instantiate_playback()
	playback.start(0.0)
	playback.mix_audio(1.0, loop_frame + 100)
	var first_time: PackedVector2Array = playback.mix_audio(1.0, 1000)
	playback.mix_audio(1.0, 2490353 - 1000)
	self.check(playback.mix_audio(1.0, 1000) == first_time, "the second pass is the same samples as the first")

func samples_of(stream: AudioStream) -> PackedVector2Array:
	var playback: AudioStreamPlayback = stream.instantiate_playback()
	playback.start(0.0)
	return playback.mix_audio(1.0, floori(stream.get_length() * AudioServer.get_mix_rate()))

func busy_pool() -> VoicePool:
	var pool: VoicePool = VoicePool.new(EFFECTS)
	root.add_child(pool)
	for index: int in range(10):
		pool.play(LONG_SOUNDS[index], 0.0, 2 if index == 0 else 1, 0.07)
	return pool

func open_hub() -> MenuSounds:
	var sounds: MenuSounds = MenuSounds.new()
	root.add_child(sounds)
	Navigator.next_options = LaunchOptions.new()
	Navigator.last_route = ""
	Navigator.open_hub()
	await self.frames(2)
	return sounds

func music() -> MusicPlayer:
	return current_scene.get_node("Music")
