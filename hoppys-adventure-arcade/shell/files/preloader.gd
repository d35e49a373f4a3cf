# Generated from ts-src/shell/files/preloader.ts. Edit that file, not this one. [6d21126a]

## Loads some of the files that scenes depend on, on worker threads, and holds them until it leaves the tree.
@abstract
extends Node
class_name Preloader

var visited: Array[String] = []
var requested: Array[String] = []

@abstract
func wants(path: String) -> bool

## The loader keeps each resource until it is collected.
func _exit_tree() -> void:
	for path: String in requested:
		ResourceLoader.load_threaded_get(path)

## Requests that file if it is wanted, or else looks through what it depends on.
func request(path: String) -> void:
	if visited.has(path) or ResourceLoader.has_cached(path):
		return
	visited.append(path)
	if self.wants(path):
		if ResourceLoader.load_threaded_request(path) == Error.OK:
			requested.append(path)
	elif path.ends_with(".tscn") or path.ends_with(".tres"):
		# A dependency is its path, or `UID::TYPE::PATH`.
		for entry: String in ResourceLoader.get_dependencies(path):
			self.request(entry.get_slice("::", 2))
