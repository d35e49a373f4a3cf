# Generated from ts-src/tests/beatem_up/sound_brawl.ts. Edit that file, not this one. [6e623419]

## The brawler's music envelope and effects, stepped beside a world that a bot plays.
extends TestSuite

const PATIENCE_TICKS: int = 20000

var world: BrawlWorld
## Null while nobody is at the controls.
var bot: Bot = null

func test_a_district_boss_dips_the_music_and_the_exit_fades_it() -> void:
	var sound: BrawlSound = self.start("1-3", "expert")
	self.play(sound, 30)
	self.expect_music(sound, "code_city_cli_ide_district", 1.0, "in the street")
	self.play_to_boss(sound)
	self.play(sound, 8)
	self.expect_music(sound, "code_city_cli_ide_district", 0.5, "on the way down")
	self.play(sound, 9)
	self.expect_music(sound, "code_city_district_boss", 0.0, "at the bottom")
	self.play(sound, 18)
	self.expect_music(sound, "code_city_district_boss", 1.0, "after 0.6 s")
	self.play_to(sound, "boss_down")
	self.play(sound, 36)
	self.expect_music(sound, "code_city_cli_ide_district", 1.0, "once the boss is down")
	self.play_to(sound, "exit")
	self.play(sound, 36)
	self.expect_music(sound, "code_city_cli_ide_district", 0.5, "halfway through the run-off")
	self.play(sound, 40)
	self.expect_music(sound, "code_city_cli_ide_district", 0.0, "on black")
	self.play_to(sound, "combat")
	self.expect_music(sound, "code_city_security_sector", 1.0, "in the next district")
	for effect: String in ["swing_jab", "hit_heavy", "warn_gremlin", "boss_alarm", "boss_land", "boss_defeat", "wave"]:
		self.check(sound.effects.count(effect) > 0, effect + " was heard")

func test_a_knockout_ducks_the_music_and_a_retry_restores_it() -> void:
	var sound: BrawlSound = self.start("1-1", "")
	self.play_to(sound, "knockout")
	self.play(sound, 120)
	self.expect_music(sound, "code_city_cli_ide_district", 0.15, "under the card")
	self.equal(sound.effects.count("stamp"), 1, "stamps")
	self.equal(sound.effects.count("last_heart"), 1, "last-heart alarms")
	world.retry()
	self.play(sound, 18)
	self.expect_music(sound, "code_city_cli_ide_district", 1.0, "after the retry")

func test_a_retry_in_mid_dip_returns_to_the_district_track() -> void:
	var sound: BrawlSound = self.start("2-3", "expert")
	self.play_to_boss(sound)
	self.play(sound, 20)
	world.retry()
	self.play(sound, 18)
	self.expect_music(sound, "code_city_security_sector", 1.0, "after the retry")

func test_the_celebration_ducks_then_plays_the_jingle_then_the_loop() -> void:
	var sound: BrawlSound = self.start("3-3", "expert")
	self.play_to(sound, "celebration")
	self.play(sound, 17)
	self.expect_music(sound, "code_city_grand_merge_conflict", 0.08, "before the jingle")
	self.check(not sound.music.jingle.playing, "the jingle waits until the duck is over")
	self.play(sound, 1)
	self.check(sound.music.jingle.playing, "the jingle plays")
	var playback: AudioStreamPlayback = sound.music.jingle.get_stream_playback()

	paused = true
	await self.frames()
	sound.show_state(world)
	self.check(sound.music.stream_paused and sound.music.jingle.stream_paused, "pause freezes track and jingle")
	paused = false
	self.check(not sound.music.stream_paused and not sound.music.jingle.stream_paused, "both go on after it")

	self.play(sound, 209)
	self.equal(sound.music.track, "code_city_grand_merge_conflict", "the track until the jingle ends")
	self.play(sound, 1)
	self.expect_music(sound, "victory_loop", 1.0, "after the jingle")
	self.play_to(sound, "victory")
	self.play(sound, 60)
	self.expect_music(sound, "victory_loop", 1.0, "on the results")
	var jingle: AudioStreamPlayer = sound.music.jingle
	self.check(not jingle.playing or jingle.get_stream_playback() == playback, "the jingle was not started again")

func test_a_retry_during_the_jingle_cancels_it() -> void:
	var sound: BrawlSound = self.start("3-3", "expert")
	self.play_to(sound, "celebration")
	self.play(sound, 40)
	world.retry()
	self.play(sound, 18)
	self.check(not sound.music.jingle.playing, "the jingle has stopped")
	self.expect_music(sound, "code_city_git_hq", 1.0, "after the retry")

func test_pause_freezes_effects() -> void:
	var sound: BrawlSound = self.start("1-1", "")
	sound.effects.play("boss_defeat", 0.0, 3, 0.0)
	await self.ticks()
	paused = true
	self.check(sound.effects.voices[0].stream_paused, "the voice is frozen")

func test_the_game_steps_its_sound() -> void:
	var game: BrawlGame = self.open_scene("res://scenes/beatem_up/code_city_brawl.tscn")
	game.set_physics_process(false)
	game.skip_pages()
	for _tick: int in range(30):
		game.step()
	self.expect_music(game.sound, "code_city_cli_ide_district", 1.0, "during the run-in")
	self.equal(game.sound.effects.count("district_start"), 1, "run-in sounds")

func start(encounter: String, bot_name: String) -> BrawlSound:
	var setup: RunSetup = RunSetup.new()
	setup.mode = "code_city_brawl"
	setup.start = encounter
	world = BrawlWorld.new(setup, BrawlTestCampaigns.of(setup.mode))
	bot = null
	if bot_name != "":
		bot = BrawlBots.make(world, bot_name, 0, setup.run_seed)
	var sound: BrawlSound = BrawlSound.new()
	root.add_child(sound)
	sound.begin(world)
	return sound

func play(sound: BrawlSound, ticks: int) -> void:
	for _tick: int in range(ticks):
		var frames: Array[int] = [0 if bot == null else bot.next_frame()]
		world.step(frames)
		for event: Dictionary in world.take_events():
			sound.show_event(world, event)
		sound.show_state(world)

func play_to(sound: BrawlSound, phase: String) -> void:
	while self.phase() != phase and world.tick < PATIENCE_TICKS:
		self.play(sound, 1)
	self.equal(self.phase(), phase, "the phase reached")

func play_to_boss(sound: BrawlSound) -> void:
	while world.crowd.boss == null and world.tick < PATIENCE_TICKS:
		self.play(sound, 1)
	self.check(world.crowd.boss != null, "the boss comes")

func phase() -> String:
	return BrawlStageFlow.PHASE_NAMES[world.flow.phase]

func expect_music(sound: BrawlSound, track: String, level: float, moment: String) -> void:
	self.equal(sound.music.track, track, "the track " + moment)
	self.near(sound.music.volume_linear, level, 0.001, "the level " + moment)
	self.check(sound.music.playing, "music plays " + moment)
