# Generated from ts-src/editor/dock/commands/code_editor.ts. Edit that file, not this one. [e4c7b104]

## The maker's own editor, as set in Editor Settings > Text Editor > External. Godot cannot edit TypeScript.
@tool
extends RefCounted
class_name DockCodeEditor

const SETTINGS: String = "text_editor/external/"

## Empty when none is set.
static func program() -> String:
	return EditorInterface.get_editor_settings().get_setting(DockCodeEditor.SETTINGS + "exec_path")

## `file` is from the repository's root.
static func open(file: String, line: int) -> void:
	var flags: String = EditorInterface.get_editor_settings().get_setting(DockCodeEditor.SETTINGS + "exec_flags")
	var args: Array[String] = DockCodeEditor.arguments_for(flags, DockNpmScript.in_repository(""), file, line)
	OS.create_process(DockCodeEditor.program(), args)

## Reads the flags as Godot does: spaces outside double quotes divide them, and the file is added if they lack it.
static func arguments_for(flags: String, folder: String, file: String, line: int) -> Array[String]:
	var args: Array[String] = [""]
	var is_quoted: bool = false
	for letter: String in flags if flags.contains("{file}") else flags + " {file}":
		if letter == "\"":
			is_quoted = not is_quoted
		elif letter == " " and not is_quoted:
			args.append("")
		else:
			args[args.size() - 1] += letter
	var values: Dictionary = {"project": folder, "file": folder.path_join(file), "line": line, "col": 1}
	return Array(args.filter(func(arg: String) -> bool: return arg != "").map(func(arg: String) -> String: return arg.format(values)), TYPE_STRING, &"", null)
