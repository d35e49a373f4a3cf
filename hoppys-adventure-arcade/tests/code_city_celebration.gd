# Generated from ts-src/tests/code_city_celebration.ts. Edit that file, not this one. [c4941a29]

## The 5.2 seconds between the Force Merge and the epilogue, with their music.
extends BrawlSuite

const MUSIC: String = "res://Assets/Audio/Beat'em Up/"
const BOSS_TRACK: String = "code_city_grand_merge_conflict"
## A hundredth of full scale: an edge this small cannot be heard as a click.
const QUIET: float = 0.01

func test_the_jingle_lasts_3_5_seconds_and_starts_and_ends_without_a_click() -> void:
	var jingle: AudioStream = load(MUSIC + "victory_jingle.ogg")
	self.equal(jingle.get("loop"), false, "whether it loops")
	if not MakersAudio.is_synthesised(jingle):
		return
	self.near(jingle.get_length(), 3.5, 0.001, "its length")
	var samples: PackedVector2Array = self.mix(jingle, 0.0, 3.5)
	self.check(self.steepest_step(samples, 0, samples.size()) > 0.05, "it is not silence")
	self.near(samples.get(0).length(), 0.0, QUIET, "its first sample")
	self.near(
		self.steepest_step(samples, samples.size() - 200, samples.size()),
		0.0,
		QUIET,
		"end",
	)

func test_the_loop_lasts_16_552_seconds_and_its_seam_is_no_steeper_than_its_music() -> void:
	var shared: AudioStream = load(MUSIC + "victory_loop.ogg")
	self.equal(shared.get("loop"), false, "whether it loops as imported")
	if not MakersAudio.is_synthesised(shared):
		return
	var loop: AudioStream = shared.duplicate()
	self.near(loop.get_length() - loop.get("loop_offset"), 16.552, 0.001, "its length")
	loop.set("loop", true)
	var samples: PackedVector2Array = self.mix(loop, loop.get_length() - 0.5, 1.0)
	var seam: int = int(samples.size() / 2.0)
	var usual: float = maxf(self.steepest_step(samples, 0, seam - 16), self.steepest_step(samples, seam + 16, 2 * seam))
	self.check(samples.size() >= AudioServer.get_mix_rate() and usual > 0.05, "it plays on over the seam")
	self.check(self.steepest_step(samples, seam - 16, seam + 16) < usual, "the seam does not stand out")

func test_he_cheers_in_three_frames_under_confetti_and_the_banner_with_the_hud_hidden() -> void:
	var run: BrawlSceneRun = self.scene_in("celebration")
	var frames: Array[int] = []
	for tick: int in range(312):
		self.equal([run.hero_pose(), run.banner()], ["hoppy cheer", "MERGE SUCCESSFUL"], "his pose and the banner")
		self.equal(run.hud_parts(), [false, false, false], "the HUD")
		if not frames.has(run.hero_view().sprite.frame):
			frames.append(run.hero_view().sprite.frame)
		if tick == 120:
			self.check(self.count_confetti(run) > 30, "confetti falls")
		run.hold(1)
	self.equal(frames, [0, 1, 2], "the frames of the cheer")

func test_it_ends_once_after_5_2_seconds_whatever_is_pressed() -> void:
	var run: BrawlSceneRun = self.scene_in("celebration")
	var ticks: int = 0
	while run.phase() == "celebration":
		run.hold(1, "jump attack special" if ticks % 2 == 0 else "")
		ticks += 1
	self.equal(ticks, 312, "its ticks")
	run.hold(120)
	self.equal(JsArray.slice(run.values_of("phase", "name"), -3), ["force_merge", "celebration", "epilogue"], "the phases")
	self.equal(run.world.flow.page, 0, "the epilogue's page")

func test_the_boss_track_ducks_the_jingle_plays_once_and_the_loop_goes_on_to_the_results() -> void:
	var run: BrawlSceneRun = self.scene_in("celebration")
	var ears: BrawlTestEars = run.ears
	self.check(ears.level() > 0.5 and not ears.is_jingling(), "the boss track plays alone")
	run.until(func() -> bool: return ears.is_jingling())
	self.check(ears.track() == BOSS_TRACK and ears.level() < 0.2, "it is down for the jingle")
	var jingle: AudioStreamPlayback = ears.jingle_playback()
	var jingle_ticks: int = run.until(func() -> bool: return ears.track() != BOSS_TRACK)
	self.equal([jingle_ticks, run.phase()], [210, "celebration"], "the ticks from the jingle to the next track")
	for phase: String in ["celebration", "epilogue", "victory"]:
		run.until_phase(phase)
		run.hold(30)
		self.equal([ears.track(), ears.level(), ears.is_looping()], ["victory_loop", 1.0, true], "music in " + phase)
	self.check(not ears.is_jingling() or ears.jingle_playback() == jingle, "the jingle was not started again")

func test_the_camera_pushes_in_on_him_and_is_restored() -> void:
	var run: BrawlSceneRun = self.scene_in("celebration")
	var camera: BrawlCameraRig = run.game.stage.camera
	var place: Vector2 = camera.position
	self.equal(run.zoom(), 1.0, "the zoom at first")
	run.hold(120)
	var hero: Vector2 = run.hero_view().position
	self.check(run.zoom() > 1.1 and camera.position.distance_to(hero) < place.distance_to(hero), "it has moved in")
	run.until_phase("epilogue")
	self.equal([run.zoom(), camera.position, run.game.cinema.letterbox], [1.0, place, 0.0], "zoom, place and bars")

func test_pause_freezes_the_choreography_and_the_jingle() -> void:
	var run: BrawlSceneRun = self.scene_in("celebration")
	run.until(func() -> bool: return run.ears.is_jingling())
	var jingle: AudioStreamPlayback = run.ears.jingle_playback()
	await self.check_pause_freezes(run)
	self.check(run.ears.is_jingling() and run.ears.jingle_playback() == jingle, "the same jingle goes on")

func test_rebuilding_the_stage_cancels_it_in_the_duck_the_jingle_and_the_loop() -> void:
	for ticks: int in [5, 100, 260]:
		var run: BrawlSceneRun = self.scene_in("celebration")
		run.hold(ticks)
		run.world.retry()
		run.hold(1)
		self.equal([run.zoom(), self.count_confetti(run), run.ears.is_jingling()], [1.0, 0, false], "after " + str(ticks))
		run.until_phase("combat")
		run.empty_room()
		run.hold(312)
		self.equal(
			[run.phase(), run.hud_parts(), run.ears.is_jingling()],
			["combat", [true, true, true] as Array[bool], false],
			"later",
		)
		self.equal([run.ears.track(), run.ears.level()], ["code_city_git_hq", 1.0], "the music")

func test_leaving_cancels_it_in_the_duck_the_jingle_and_the_loop() -> void:
	for ticks: int in [5, 100, 260]:
		var run: BrawlSceneRun = self.scene_in("celebration")
		run.hold(ticks)
		await self.leave(run)
		self.equal(self.music_in_the_tree(), ["code_city_cli_ide_district"], "the music after leaving at " + str(ticks))

func count_confetti(run: BrawlSceneRun) -> int:
	return run.game.stage.effects.live.filter(func(particle: Particle) -> bool: return particle.clip.name == "confetti").size()

## The track of each player that is sounding on the Music bus.
func music_in_the_tree() -> Array:
	var tracks: Array = []
	for node: Node in root.find_children("*", "AudioStreamPlayer", true, false):
		var player: AudioStreamPlayer = node
		if player.playing and player.bus == "Music":
			tracks.append(player.get("track"))
	return tracks

func mix(stream: AudioStream, from_seconds: float, seconds: float) -> PackedVector2Array:
	var playback: AudioStreamPlayback = stream.instantiate_playback()
	playback.start(from_seconds)
	return playback.mix_audio(1.0, roundi(seconds * AudioServer.get_mix_rate()))

func steepest_step(samples: PackedVector2Array, first: int, end: int) -> float:
	var steepest: float = 0.0
	for index: int in range(first + 1, end):
		steepest = maxf(steepest, samples.get(index).distance_to(samples.get(index - 1)))
	return steepest
