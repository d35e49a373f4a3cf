# Generated from ts-src/tests/mode_support/saves.ts. Edit that file, not this one. [857cbc2e]

## An empty saves folder for one case, which scenes opened after it read and write. Close it at the case's end.
@tool
extends RefCounted
class_name ModeSaves

var scratch: DirAccess = DirAccess.create_temp("hoppy saves")
var keeper: SaveKeeper

func _init(root: Node) -> void:
	keeper = SaveKeeper.new(scratch.get_current_dir())
	root.add_child(keeper)

## As the file holds it now, for Normal.
func record_of(route: String) -> GameRecord:
	return ProgressStore.of(SaveFolder.new(scratch.get_current_dir())).progress.record_of(route, "normal")

func close() -> void:
	keeper.free()
