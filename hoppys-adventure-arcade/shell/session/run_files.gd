# Generated from ts-src/shell/session/run_files.ts. Edit that file, not this one. [e255dd1f]

## Writes the trace, the per-tick hashes and the replay that a run's options ask for.
extends RefCounted
class_name RunFiles

var run: RecordedRun
var record_path: String
var trace: OutputFile
var hashes: OutputFile

func _init(run: RecordedRun, options: LaunchOptions) -> void:
	self.run = run
	record_path = options.record_path
	trace = OutputFile.new(options.trace_path)
	hashes = OutputFile.new(options.hashes_path)
	self.write_hash()
	if options.replay == null:
		return
	var warning: String = options.replay.rules_warning(run.simulation.rules_version())
	if warning != "":
		printerr("Note: " + options.replay_path + ": " + warning)

func write_tick(events: Array[Dictionary]) -> void:
	self.write_events(events)
	self.write_hash()

## Ends the trace and saves the replay. False when a file could not be written.
func close() -> bool:
	# A run of no ticks still holds the events of its set-up.
	if trace.is_open():
		self.write_events(run.simulation.take_events())
	self.write_events([run.end_event()])
	var record: OutputFile = OutputFile.new(record_path)
	if record.is_open():
		record.write(ReplayWriter.to_text(run.recording))
	var files: Array[OutputFile] = [trace, hashes, record]
	for file: OutputFile in files:
		file.close()
	return not trace.has_failed and not hashes.has_failed and not record.has_failed

func write_events(events: Array[Dictionary]) -> void:
	if not trace.is_open() or events.is_empty():
		return
	for event: Dictionary in events:
		trace.write(JSON.stringify(event, "", false) + "\n")
	trace.flush()

func write_hash() -> void:
	if not hashes.is_open():
		return
	hashes.write(str(run.simulation.tick) + " " + str(run.simulation.state_hash()) + "\n")
