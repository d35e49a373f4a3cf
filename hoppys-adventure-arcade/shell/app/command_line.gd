# Generated from ts-src/shell/app/command_line.ts. Edit that file, not this one. [09f9d47d]

## The game arguments, together with the files that they name.
@tool
extends RefCounted
class_name CommandLine

const BAD_ARGUMENT_EXIT_CODE: int = 2

static func read(words: PackedStringArray, routes: Routes) -> GameArguments:
	var list: Array[String] = []
	for word: String in words:
		list.append(word)
	var parsed: GameArguments = GameArguments.new(list)
	var options: LaunchOptions = parsed.options
	options.replay_path = UserPaths.resolve(options.replay_path)
	if options.record_path != "":
		options.record_path = UserPaths.behind_links(UserPaths.resolve(options.record_path))
	options.trace_path = UserPaths.resolve(options.trace_path)
	options.hashes_path = UserPaths.resolve(options.hashes_path)
	if parsed.problem == "" and options.replay_path != "":
		CommandLine.read_replay(parsed, routes)
	parsed.check(routes)
	if parsed.problem == "":
		parsed.problem = CommandLine.output_problem(options)
	return parsed

static func read_replay(parsed: GameArguments, routes: Routes) -> void:
	var path: String = parsed.options.replay_path
	var file: JsonFile = JsonFile.new(path)
	var reader: ReplayReader = ReplayReader.new(file.value, routes)
	for warning: String in reader.warnings:
		printerr("Note: " + path + ": " + warning)
	var problem: String = reader.problem if file.problem == "" else file.problem
	if problem == "":
		parsed.adopt_replay(reader.replay)
	else:
		parsed.problem = "--replay: " + path + ": " + problem

## Checks the output files at launch, so that a bad path does not waste a whole run.
static func output_problem(options: LaunchOptions) -> String:
	var flags: Array[String] = ["--record", "--trace", "--hashes"]
	var paths: Array[String] = [options.record_path, options.trace_path, options.hashes_path]
	for index: int in range(paths.size()):
		var path: String = paths[index]
		if path == "":
			continue
		var is_taken: bool = path == options.replay_path or paths.count(path) > 1
		var cause_2: String = "another argument names the same file" if is_taken else UserPaths.write_problem(path)
		if cause_2 != "":
			return flags[index] + ": cannot write " + path + ": " + cause_2
	var cause: String = "" if options.record_path == "" else UserPaths.write_problem(RecordWrite.draft_of(options.record_path))
	return "" if cause == "" else "--record: cannot write a draft beside " + options.record_path + ": " + cause
