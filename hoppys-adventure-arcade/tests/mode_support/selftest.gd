# Generated from ts-src/tests/mode_support/selftest.ts. Edit that file, not this one. [20bf2e39]

## The cases that every game's rules must pass.
@abstract
extends ModeSuite
class_name ModeSelftest

const TICKS: int = 600

func passing_line() -> String:
	return "SELFTEST OK"

func test_the_same_seed_and_inputs_play_the_same_run() -> void:
	var hashes: Array[int] = []
	for _attempt: int in range(2):
		var run: ModeRun = self.rules(7)
		hashes.append(run.simulation.state_hash())
		run.play(self.bot_for(run), ModeSelftest.TICKS)
		hashes.append(run.simulation.state_hash())
	self.check(hashes[1] != hashes[0], "playing changes the state")
	self.equal(hashes[3], hashes[1], "the state after the second run")

func test_a_run_restored_from_a_snapshot_goes_on_as_the_original() -> void:
	var run: ModeRun = self.rules(7)
	var bot: Bot = self.bot_for(run)
	run.play(bot, ModeSelftest.TICKS)
	var tape: Tape = Tape.new()
	run.simulation.sync(tape)
	tape.rewind()
	var twin: ModeRun = self.rules(7)
	twin.simulation.sync(tape)
	for _tick: int in range(ModeSelftest.TICKS):
		var frame: int = bot.next_frame()
		run.step(frame)
		twin.step(frame)
	self.equal(twin.simulation.state_hash(), run.simulation.state_hash(), "the restored state")

func test_a_recording_replays_to_the_same_end() -> void:
	var first: ModeRun = self.rules(7)
	var original: RecordedRun = RecordedRun.new(first.simulation, first.setup)
	original.bots.append(self.bot_for(first))
	while not original.is_over() and first.simulation.tick < ModeSelftest.TICKS:
		var frames: Array[int] = original.bot_frames()
		while frames.size() < first.setup.players:
			frames.append(0)
		original.step(frames)
	var replayed: RecordedRun = RecordedRun.new(self.rules(7).simulation, first.setup)
	replayed.play_back(original.recording)
	while not replayed.is_over():
		replayed.step(replayed.bot_frames())
	self.equal(replayed.end_event(), original.end_event(), "the end of the replay")
