# Generated from ts-src/shell/session/run_files.ts. Edit that file, not this one. [e5c11942]

## Writes the trace, the per-tick hashes and the replay that a run's options ask for. A defeat ends all three, and a retry
## takes that end back.
@tool
extends RefCounted
class_name RunFiles

## How much of the run a crash may cost the replay.
const DRAFT_EVERY_TICKS: int = 120

var run: RecordedRun
var record_path: String
var trace: OutputFile
var hashes: OutputFile
var jobs: JobQueue = JobQueue.new()
var last_write: RecordWrite = null
var next_draft_tick: int = 1
var has_ended: bool = false
## Where the trace's closing lines begin.
var end_position: int = 0
## The lines of the ticks since a defeat.
var held_events: Array[Dictionary] = []
var held_hashes: Array[String] = []

func _init(run: RecordedRun, options: LaunchOptions) -> void:
	self.run = run
	record_path = options.record_path
	trace = OutputFile.new(options.trace_path)
	hashes = OutputFile.new(options.hashes_path)
	if hashes.is_open():
		var value: OutputFile = (hashes as OutputFile)
		value.write(self.hash_line())
	if options.replay == null:
		return
	var warning: String = options.replay.rules_warning(run.simulation.rules_version())
	if warning != "":
		printerr("Note: " + options.replay_path + ": " + warning)

func write_tick(events: Array[Dictionary]) -> void:
	if not jobs.is_idle():
		jobs.poll()
	if has_ended and not run.is_over():
		self.resume()
	if not has_ended:
		self.write_events(events)
		if hashes.is_open():
			var value: OutputFile = (hashes as OutputFile)
			value.write(self.hash_line())
		if run.simulation.tick >= next_draft_tick and self.can_draft():
			self.write_record()
	elif run.can_resume():
		if trace.is_open():
			held_events.append_array(events)
		if hashes.is_open():
			var value_2: Array[String] = (held_hashes as Array[String])
			value_2.append(self.hash_line())

## Ends the trace and saves the replay.
func end() -> void:
	if has_ended:
		return
	has_ended = true
	self.write_record()
	hashes.flush()
	end_position = trace.position()
	if trace.is_open():
		self.write_events(run.closing_events())

## False when a file could not be written.
func close() -> bool:
	self.end()
	jobs.finish()
	trace.close()
	hashes.close()
	return not trace.has_failed and not hashes.has_failed and (last_write == null or not last_write.has_failed)

func resume() -> void:
	has_ended = false
	trace.cut_back(end_position)
	self.write_events(held_events)
	for line: String in held_hashes:
		hashes.write(line)
	held_events.clear()
	held_hashes.clear()

## After a failure, only the end is tried again.
func can_draft() -> bool:
	return jobs.is_idle() and (last_write == null or not last_write.has_failed)

func write_record() -> void:
	next_draft_tick = run.simulation.tick + RunFiles.DRAFT_EVERY_TICKS
	if record_path == "":
		return
	var write: RecordWrite = RecordWrite.new(record_path, run.recording.copy())
	last_write = write
	jobs.add(write)

func write_events(events: Array[Dictionary]) -> void:
	if not trace.is_open() or events.is_empty():
		return
	for event: Dictionary in events:
		trace.write(JSON.stringify(event, "", false) + "\n")
	trace.flush()

func hash_line() -> String:
	return str(run.simulation.tick) + " " + str(run.simulation.state_hash()) + "\n"
