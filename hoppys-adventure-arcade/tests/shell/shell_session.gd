# Generated from ts-src/tests/shell/shell_session.ts. Edit that file, not this one. [1c4ec5af]

## A run's files: the arguments that name them, and what ends up in them.
extends SessionSuite

const REPLAY: String = "{\"format\": 1,\n\"mode\": \"code_city_brawl\", \"seed\": 7,\n\"inputs\": [[[2, \"right\"], [1, \"jump\"]]]}"

var folder: DirAccess = null

func before_each() -> void:
	folder = DirAccess.create_temp("hoppy session")

func test_leaving_in_mid_run_still_ends_the_trace_and_saves_the_replay() -> void:
	self.start(self.options_for(["--trace=" + self.path("trace"), "--record=" + self.path("run")]))
	self.play(2)
	self.flick(Key.KEY_SPACE)
	self.play(2)
	self.stop()
	var end: String = "{\"tick\":4,\"type\":\"end\",\"result\":\"unfinished\",\"score\":1500,\"hash\":" + str(game.state_hash()) + "}"
	self.equal(self.read("trace"), "{\"tick\":0,\"type\":\"ready\"}\n{\"tick\":3,\"type\":\"jump\"}\n" + end + "\n", "the trace")
	self.start(self.options_for(["--replay=" + self.path("run"), "--trace=" + self.path("again")]))
	self.equal(self.play(4), [0, 0, Buttons.JUMP, 0], "the frames played back")
	self.equal(self.read("again"), self.read("trace"), "the replay's trace")

func test_a_defeat_ends_the_files_and_a_retry_takes_the_end_back() -> void:
	var files: Array[String] = Array(["trace", "hashes", "record"].map(func(flag: String) -> String: return "--" + flag + "=" + self.path(flag)), TYPE_STRING, &"", null)
	self.start(self.options_for(files))
	var results: Array[String] = []
	var callback: Callable = func(result: String) -> void:
		results.append(result)
	self.session().ended.connect(callback)
	devices.key(Key.KEY_E, true)
	self.play(3)
	self.check(self.read("trace").contains("\"tick\":1,\"type\":\"end\",\"result\":\"defeat\""), "the trace ends at the defeat")
	self.equal(self.read("hashes").count("\n"), 2, "the hashes of ticks 0 and 1")
	devices.key(Key.KEY_E, false)
	self.flick(Key.KEY_SPACE)
	self.play(1)
	self.flick(Key.KEY_E)
	self.play(1)
	self.stop()
	self.equal(results, ["defeat", "defeat"], "the results announced")
	var end: String = "{\"tick\":5,\"type\":\"end\",\"result\":\"defeat\",\"score\":1500,\"hash\":" + str(game.state_hash()) + "}"
	self.equal(self.read("trace"), "{\"tick\":0,\"type\":\"ready\"}\n{\"tick\":4,\"type\":\"jump\"}\n" + end + "\n", "the trace")
	self.equal(self.read("hashes").count("\n"), 6, "the hashes of ticks 0 to 5")
	self.equal(
		self.options_for(["--replay=" + self.path("record")]).replay.tracks[0].lengths,
		[3, 1, 1],
		"the replay",
	)

func test_a_replay_ignores_devices_and_focus_until_it_ends() -> void:
	self.write(REPLAY.to_utf8_buffer())
	self.start(self.options_for(["--replay=" + self.path("run")]))
	self.lose_focus()
	self.flick(Key.KEY_J)
	self.session().press(Buttons.ATTACK)
	self.equal(self.play(4), [Buttons.RIGHT, Buttons.RIGHT, Buttons.JUMP, 0], "the frames")
	self.flick(Key.KEY_J)
	self.equal(self.play(1), [Buttons.ATTACK], "the frame once the watcher has the controls")

func test_a_replay_saved_by_windows_reads_the_same() -> void:
	var text: String = char(0xfeff) + REPLAY.replace("\n", "\r\n").to_upper()
	for bytes: PackedByteArray in [text.to_utf8_buffer(), text.to_utf16_buffer()]:
		self.write(bytes)
		var options: LaunchOptions = self.options_for(["--replay=" + self.path("run")])
		self.equal(options.setup.run_seed, 7, "the seed")
		self.equal(options.replay.tracks[0].frames, [Buttons.RIGHT, Buttons.JUMP], "the inputs")

func test_a_bad_replay_is_named_with_its_cause() -> void:
	var argument: String = "--replay=" + self.path("run")
	self.expect_refusal([argument], "run: there is no such file")
	self.write(PackedByteArray())
	self.expect_refusal([argument], "run: the file is empty")
	self.write(REPLAY.left(30).to_utf8_buffer())
	self.expect_refusal([argument], "run: not valid JSON near line 2")
	self.write(REPLAY.replace("[2,", "[2000000,").to_utf8_buffer())
	self.expect_refusal([argument], "run: inputs[0][1]: takes the replay past its limit")
	self.write(
		JsArray.join(JsText.split(REPLAY, "[[[2,"), "[" + JsText.repeat("[], ", 100000) + "[[2,").to_utf8_buffer(),
	)
	self.expect_refusal([argument], "run: inputs: Code City Brawl is not built for 100001 players")

func test_a_recording_goes_through_a_link() -> void:
	self.write(PackedByteArray())
	# Windows lets few users make one.
	var is_linked: bool = folder.create_link(self.path("run"), self.path("link")) == Error.OK
	self.start(self.options_for(["--record=" + self.path("link" if is_linked else "run")]))
	self.play(2)
	self.stop()
	self.check(self.read("run").contains("\"ticks\": 2"), "the file behind the link has it")

func test_a_file_that_cannot_be_written_is_refused_before_play() -> void:
	self.write(REPLAY.to_utf8_buffer())
	var run: String = self.path("run")
	self.expect_refusal(["--trace=" + self.path("none/trace")], "none/trace: its folder does not exist")
	self.expect_refusal(["--record=" + self.path("")], "it is a folder")
	self.expect_refusal(["--replay=" + run, "--record=" + run], "another argument names the same file")
	self.expect_refusal(
		["--record=" + run, "--mode=code_city_brawl", "--players=3"],
		"--players: Code City Brawl is not built for 3",
	)
	self.equal(self.read("run"), REPLAY, "the file that was named")

func path(file_name: String) -> String:
	return folder.get_current_dir().path_join(file_name)

func read(file_name: String) -> String:
	return FileAccess.get_file_as_string(self.path(file_name))

func write(bytes: PackedByteArray) -> void:
	FileAccess.open(self.path("run"), FileAccess.WRITE).store_buffer(bytes)

func options_for(words: Array[String]) -> LaunchOptions:
	var parsed: GameArguments = CommandLine.read(PackedStringArray(words), Manifests.load_routes())
	self.equal(parsed.problem, "", "the problem with the arguments")
	return parsed.options

func expect_refusal(words: Array[String], cause: String) -> void:
	var problem: String = CommandLine.read(PackedStringArray(words), Manifests.load_routes()).problem
	self.check(problem.contains(cause), "\"" + problem + "\" says \"" + cause + "\"")
