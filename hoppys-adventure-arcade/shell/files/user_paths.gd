# Generated from ts-src/shell/files/user_paths.ts. Edit that file, not this one. [51020567]

## Files that a person names on the command line.
@tool
extends RefCounted
class_name UserPaths

## Ends a loop of links.
const MAX_LINKS: int = 40

## A relative path starts in the folder that the command was typed in.
static func resolve(path: String) -> String:
	if path == "":
		return ""
	var full: String = path if path.is_absolute_path() else UserPaths.starting_folder().path_join(path)
	return full.simplify_path()

## The file that a link leads to, or else the path itself. Replacing a link would leave that file as it was.
static func behind_links(path: String) -> String:
	var target: String = path
	for _hop: int in range(UserPaths.MAX_LINKS):
		var folder: DirAccess = DirAccess.open(target.get_base_dir())
		if folder == null or not folder.is_link(target):
			break
		var next: String = folder.read_link(target)
		target = next if next.is_absolute_path() else target.get_base_dir().path_join(next)
	return target

## Why a file cannot be written, or empty. It changes nothing that exists.
static func write_problem(path: String) -> String:
	if DirAccess.dir_exists_absolute(path):
		return "it is a folder"
	if not DirAccess.dir_exists_absolute(path.get_base_dir()):
		return "its folder does not exist"
	var existed: bool = FileAccess.file_exists(path)
	var file: FileAccess = FileAccess.open(path, FileAccess.READ_WRITE if existed else FileAccess.WRITE)
	if file == null:
		return "the system does not allow it"
	file.close()
	if not existed:
		DirAccess.remove_absolute(path)
	return ""

## Godot's `--path` and npm both change the working directory; the shell's PWD and npm's INIT_CWD remember it.
static func starting_folder() -> String:
	var is_npm_start: bool = OS.get_environment("npm_lifecycle_event") == "start"
	var folder: String = OS.get_environment("INIT_CWD" if is_npm_start else "PWD")
	if folder.is_absolute_path() and DirAccess.dir_exists_absolute(folder):
		return folder
	var here: DirAccess = DirAccess.open(".")
	return "." if here == null else String(here.get_current_dir())
