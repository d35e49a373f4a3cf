# Generated from ts-src/tests/editor_support/suite_plugin.ts. Edit that file, not this one. [c1d1bbde]

## Runs the suite that `HOPPY_EDITOR_SUITE` names, on the editor's own tree. `tests/editor/support.ts` enables it.
## An editor that is started with `--script` has two trees, and its dialogs fail.
@tool
extends EditorPlugin

func _ready() -> void:
	var name: String = OS.get_environment("HOPPY_EDITOR_SUITE")
	if name == "":
		return
	# An import that the suite starts would run it again.
	OS.unset_environment("HOPPY_EDITOR_SUITE")
	# The editor reopens its scenes when its first scan ends.
	await EditorInterface.get_resource_filesystem().sources_changed
	var tree: SceneTree = self.get_tree()
	tree.set_script(load("res://tests/in_editor/" + name + ".gd"))
	var suite: EditorSuite = tree
	await suite.finish_scan()
	tree.quit(0 if await suite.run_cases() else 1)
