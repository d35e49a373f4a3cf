# Generated from ts-src/tests/support/error_log.ts. Edit that file, not this one. [af7d9be0]

## Collects the engine's errors and warnings, so that the case that caused one fails.
extends Logger
class_name TestErrorLog

var entries: Array[String] = []
## The engine logs from any thread.
var mutex: Mutex = Mutex.new()

func _log_error(_function_name: String, file: String, line: int, code: String, rationale: String, _editor_notify: bool, _error_type: int, _script_backtraces: Array[ScriptBacktrace]) -> void:
	var message: String = code if rationale == "" else rationale
	mutex.lock()
	entries.append(message + " (" + file + ":" + str(line) + ")")
	mutex.unlock()

## What was logged since the last call.
func take() -> Array[String]:
	mutex.lock()
	var taken: Array[String] = entries
	entries = []
	mutex.unlock()
	return taken
