# Generated from ts-src/editor/dock/commands/npm_script.ts. Edit that file, not this one. [defd9813]

## Runs one of the project's npm scripts. It starts Node itself, as npm does, since on Windows npm needs a shell.
@tool
extends DockProcess
class_name DockNpmScript

## A Mac gives an app that is opened from the Finder none of these in its `PATH`.
const USUAL_FOLDERS: Array[String] = ["/opt/homebrew/bin", "/usr/local/bin"]

## A path from the repository's root, as the system spells it.
static func in_repository(path: String) -> String:
	return ProjectSettings.globalize_path("res://").path_join("..").path_join(path).simplify_path()

## Why no script can be run; empty when one can.
static func obstacle() -> String:
	if not FileAccess.file_exists(DockNpmScript.in_repository("scripts/run.mjs")):
		return "This page needs the whole repository: there is no scripts folder beside the Godot project."
	if DockNpmScript.find_node() == "":
		return "This page needs Node.js, from nodejs.org. If you have it, open the editor with \"npm run editor\"."
	if not DirAccess.dir_exists_absolute(DockNpmScript.in_repository("node_modules")):
		return "This page needs the project's packages. Run \"npm install\" in " + DockNpmScript.in_repository("") + "."
	return ""

static func find_node() -> String:
	var is_windows: bool = OS.has_feature("windows")
	var folders: Array[String] = JsText.split(OS.get_environment("PATH"), ";" if is_windows else ":")
	if OS.has_feature("macos"):
		folders.append_array(DockNpmScript.USUAL_FOLDERS)
	var programs: Array[String] = Array(folders.map(func(folder: String) -> String: return folder.path_join("node.exe" if is_windows else "node")), TYPE_STRING, &"", null)
	var candidates: Array[String] = Array([OS.get_environment("npm_node_execpath")] + programs, TYPE_STRING, &"", null)
	for path: String in candidates:
		if path.is_absolute_path() and FileAccess.file_exists(path):
			return path
	return ""

## `args` start with the script's name in `scripts/`. Call it only when there is no `obstacle`.
func run(args: Array[String]) -> void:
	# A child inherits the editor's variables, and can be given no others.
	var variables: Dictionary = {
		"HOPPY_STOP_WITH_STDIN": "1",
		"NO_COLOR": "1",
		"GODOT": OS.get_executable_path(),
	}
	var added: Array[String] = JsRecord.keys(variables).filter(func(name: String) -> bool: return not OS.has_environment(name))
	for name: String in added:
		OS.set_environment(name, variables[name])
	self.start(DockNpmScript.find_node(), Array([DockNpmScript.in_repository("scripts/run.mjs")] + args, TYPE_STRING, &"", null))
	for name: String in added:
		OS.unset_environment(name)

## See `tools/cli/parent.ts`. A script that was killed could not end the engines that it has started.
func interrupt() -> void:
	is_stopping = true
	if OS.is_process_running(pid):
		pipes[0].store_line("stop")
