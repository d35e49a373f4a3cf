# Generated from ts-src/tests/support/suite.ts. Edit that file, not this one. [fbb4004b]

## The base of every suite. Each method named `test_...` is a case, and they run in the order written.
## A case fails on a failed check, an engine error or warning, a leaked node, an endless wait, or no check at all.
extends TestDriver
class_name TestSuite

const CASE_PREFIX: String = "test_"
const RENDERED_SLOWDOWN: int = 10
## The audio thread releases a stopped sound on its next mix. Quitting before then reports a leak.
const AUDIO_DRAIN_MS: int = 250

## The running case's time limit, in real time or in physics ticks. A case that needs longer raises it.
var case_limit_seconds: int = 300

var error_log: TestErrorLog = TestErrorLog.new()
var case_name: String = ""
var case_started_ms: int = 0
var case_started_tick: int = 0
var cases_passed: int = 0
var cases_failed: int = 0
var is_finished: bool = false

func _initialize() -> void:
	var has_passed: bool = await self.run_cases()
	await TestSuite.quit_after_sounds(self, has_passed)

static func quit_after_sounds(tree: SceneTree, has_passed: bool) -> void:
	OS.delay_msec(TestSuite.AUDIO_DRAIN_MS)
	for _frame: int in range(3):
		await tree.process_frame
	tree.quit(0 if has_passed else 1)

## Prints each case's result and a summary, and returns whether the suite passed.
func run_cases() -> bool:
	OS.add_logger(error_log)
	await process_frame
	# A headless window is 64x64, and a real one may open maximised.
	root.mode = Window.MODE_WINDOWED
	root.size = Vector2i(1280, 720)
	await self.frames()
	process_frame.connect(check_time_limit)
	process_frame.connect(wait_for_mixer)
	for name: String in self.list_cases():
		await self.run_case(name)
	process_frame.disconnect(check_time_limit)
	process_frame.disconnect(wait_for_mixer)
	return self.finish()

## The game under test may quit the tree, which must count as a failure.
func _finalize() -> void:
	if is_finished:
		return
	self.abort_suite("Godot quit before it ended")

## Runs before each case.
func before_each() -> void:
	pass

## Runs after each case, while its nodes are still there.
func after_each() -> void:
	pass

## What a route's contract suite prints once all its cases have passed, such as `SELFTEST OK`.
func passing_line() -> String:
	return ""

func list_cases() -> Array[String]:
	var wanted: String = self.setting("case", "").to_lower().replace(" ", "_")
	var names: Array[String] = []
	for method: Dictionary in self.get_method_list():
		var name: String = method.get("name")
		if not name.begins_with(TestSuite.CASE_PREFIX) or names.has(name):
			continue
		if wanted == "" or name.contains(wanted):
			names.append(name)
	return names

func run_case(name: String) -> void:
	case_name = name.trim_prefix(TestSuite.CASE_PREFIX).replace("_", " ")
	case_started_ms = Time.get_ticks_msec()
	case_started_tick = Engine.get_physics_frames()
	checks_made = 0
	var old_orphans: Array[int] = Array(Node.get_orphan_node_ids(), TYPE_INT, &"", null)
	# Called by name, since a suite may write any of the three with or without `async`.
	for method: String in ["before_each", name, "after_each"]:
		await self.call(method)
	await self.reset_tree()
	self.check_for_leaks(old_orphans)
	if checks_made == 0:
		failures.append("it made no checks")
	self.report_case()

func check_for_leaks(old_orphans: Array[int]) -> void:
	for id: int in Node.get_orphan_node_ids():
		if not old_orphans.has(id):
			failures.append("it leaked the node " + instance_from_id(id).to_string())

func report_case() -> void:
	var reasons: Array[String] = error_log.take()
	reasons.append_array(failures)
	failures.clear()
	if reasons.is_empty():
		cases_passed += 1
		print("ok   " + case_name)
		return
	cases_failed += 1
	print("FAIL " + case_name)
	for reason: String in reasons:
		print("       " + reason)

## An `await` that never returns would otherwise keep Godot running for ever.
func check_time_limit() -> void:
	var limit_seconds: int = case_limit_seconds * (TestSuite.RENDERED_SLOWDOWN if self.is_rendered() else 1)
	var real_seconds: float = (Time.get_ticks_msec() - case_started_ms) / 1000.0
	# With `--fixed-fps` the engine never sleeps, so ticks are counted too, to end an endless wait sooner.
	var tick_seconds: float = float(Engine.get_physics_frames() - case_started_tick) / Engine.physics_ticks_per_second
	if maxf(real_seconds, tick_seconds) <= limit_seconds:
		return
	self.abort_suite("it was still waiting after " + str(limit_seconds) + " s")

## Frames that outrun the audio mixer can crash the engine. `PlaySession` does this for games; this covers menus.
func wait_for_mixer() -> void:
	AudioServer.lock()
	AudioServer.unlock()

func abort_suite(reason: String) -> void:
	failures.append(reason)
	self.report_case()
	self.finish()
	self.quit(1)

func finish() -> bool:
	is_finished = true
	OS.remove_logger(error_log)
	var has_passed: bool = cases_failed == 0 and cases_passed > 0
	if has_passed and self.passing_line() != "":
		print(self.passing_line())
	print(str(cases_passed) + " passed, " + str(cases_failed) + " failed")
	return has_passed
