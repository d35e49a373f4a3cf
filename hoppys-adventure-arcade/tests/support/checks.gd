# Generated from ts-src/tests/support/checks.ts. Edit that file, not this one. [eca3bc02]

## The assertions. A failed one is recorded with its file and line, and the case continues.
extends SceneTree
class_name TestChecks

const SUPPORT_FOLDER: String = "res://tests/support/"

var checks_made: int = 0
var failures: Array[String] = []

## Returns the condition, so that a case can stop when the rest depends on it.
func check(condition: bool, claim: String) -> bool:
	checks_made += 1
	if not condition:
		failures.append(claim + " (" + self.calling_line() + ")")
	return condition

## Arrays and records are equal when their contents are.
func equal(actual: Variant, expected: Variant, subject: String) -> bool:
	if self.kind_of(actual) == self.kind_of(expected) and actual == expected:
		return self.check(true, subject)
	return self.check(false, subject + ": expected " + var_to_str(expected) + ", got " + var_to_str(actual))

func near(actual: float, expected: float, tolerance: float, subject: String) -> bool:
	var range_text: String = var_to_str(expected) + " give or take " + var_to_str(tolerance)
	var claim: String = subject + ": expected " + range_text + ", got " + var_to_str(actual)
	return self.check(absf(actual - expected) <= tolerance, claim)

## Comparing values of different types is a script error in GDScript, except for the pairs merged here.
func kind_of(value: Variant) -> int:
	var kind: int = typeof(value)
	if kind == Variant.Type.TYPE_INT:
		return Variant.Type.TYPE_FLOAT
	if kind == Variant.Type.TYPE_STRING_NAME:
		return Variant.Type.TYPE_STRING
	return kind

func calling_line() -> String:
	for backtrace: ScriptBacktrace in Engine.capture_script_backtraces():
		for frame: int in range(backtrace.get_frame_count()):
			var file: String = backtrace.get_frame_file(frame)
			if not file.begins_with(TestChecks.SUPPORT_FOLDER):
				return file + ":" + str(backtrace.get_frame_line(frame))
	return "in the harness"
