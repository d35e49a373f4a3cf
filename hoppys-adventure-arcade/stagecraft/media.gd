# Generated from ts-src/stagecraft/media.ts. Edit that file, not this one. [0822df5c]

## The pictures, sounds and fonts of some resources, which are the slow part of loading them. Only these are safe to
## load on a plain thread: a scene's scripts compile one at a time, and a resource that listens to another waits for the
## main thread, which may be waiting for it.
@tool
extends RefCounted
class_name Media

const EXTENSIONS: Array[String] = ["png", "webp", "jpg", "svg", "ogg", "woff2"]

var visited: Array[String] = []
var held: Array[Resource] = []

## Loads and holds a file that is known to be safe, as a baked sheet is.
func load_whole(path: String) -> void:
	held.append(load(path))

## Loads and holds the file, if it is one of those, or else all of them that it uses.
func load_for(path: String) -> void:
	if visited.has(path):
		return
	visited.append(path)
	if Media.EXTENSIONS.has(path.get_extension()):
		self.load_whole(path)
	elif path.ends_with(".tscn") or path.ends_with(".tres"):
		# A dependency is its path, or `UID::TYPE::PATH`.
		for entry: String in ResourceLoader.get_dependencies(path):
			self.load_for(entry.get_slice("::", 2))
