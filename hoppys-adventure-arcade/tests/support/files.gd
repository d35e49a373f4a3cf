# Generated from ts-src/tests/support/files.ts. Edit that file, not this one. [b5775986]

@tool
extends RefCounted
class_name TestFiles

## The files with these extensions under a folder, at any depth, skipping hidden folders.
static func find(folder: String, extensions: Array[String]) -> Array[String]:
	var paths: Array[String] = []
	for name: String in DirAccess.get_files_at(folder):
		if extensions.has(name.get_extension()):
			paths.append(folder.path_join(name))
	for name: String in DirAccess.get_directories_at(folder):
		if not name.begins_with("."):
			paths.append_array(TestFiles.find(folder.path_join(name), extensions))
	return paths
