# Generated from ts-src/tests/shell/support/save_suite.ts. Edit that file, not this one. [389a86c1]

## Gives each case a save folder of its own, which goes when the case ends.
extends BrawlSuite
class_name SaveSuite

const MODE: String = "code_city_brawl"

var scratch: DirAccess = null

func before_each() -> void:
	scratch = DirAccess.create_temp("hoppy saves")

func after_each() -> void:
	super.after_each()
	self.shut_down()
	scratch = null

func path_of(file_name: String) -> String:
	return scratch.get_current_dir().path_join(file_name)

## Closes the saves if they are open, and opens them as a launch does.
func launch() -> SaveKeeper:
	self.shut_down()
	var keeper: SaveKeeper = SaveKeeper.new(self.path_of(""))
	root.add_child(keeper)
	return keeper

func folder() -> SaveFolder:
	return Saves.folder

func store() -> ProgressStore:
	return ProgressStore.of(self.folder())

## What another launch would find at this moment.
func on_disk() -> SaveFolder:
	if Saves.folder != null:
		ProgressStore.of(Saves.folder).replays.finish()
	var folder: SaveFolder = SaveFolder.new(self.path_of(""))
	ProgressStore.of(folder)
	return folder

func put(file_name: String, bytes: PackedByteArray) -> void:
	var file: FileAccess = FileAccess.open(self.path_of(file_name), FileAccess.WRITE)
	file.store_buffer(bytes)
	file.close()

func bytes_of(file_name: String) -> PackedByteArray:
	return FileAccess.get_file_as_bytes(self.path_of(file_name))

func shut_down() -> void:
	for child: Node in root.get_children():
		if child is SaveKeeper:
			(child as SaveKeeper).free()
