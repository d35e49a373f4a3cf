# Generated from ts-src/shell/saves/saved_history.ts. Edit that file, not this one. [23e8cff8]

## Completes an old record from its best replay and from its game's manifest.
@tool
extends ProgressHistory
class_name SavedHistory

var files: ReplayFiles

func _init(files: ReplayFiles) -> void:
	self.files = files

func kind_of(record: GameRecord) -> RunKind:
	return files.kind_under_plain_name(record)

func level_ids(mode: String) -> Array[String]:
	var ids: Array[String] = []
	var manifest: ModeManifest = files.routes.named(mode)
	if manifest == null:
		return ids
	for file: String in manifest.levels.by_number():
		ids.append(manifest.levels.id_of(file))
	return ids
