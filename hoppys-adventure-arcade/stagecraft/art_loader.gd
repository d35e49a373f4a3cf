# Generated from ts-src/stagecraft/art_loader.ts. Edit that file, not this one. [24562c6e]

## Holds a changing set of sheets and pictures, and loads the missing ones on another thread. It loads one at a time, so
## that a frame uploads at most one texture. Where there are no threads, each `poll` loads one itself.
##
## It does not use `load_threaded_request`, which leaks a resource that is collected just as it arrives, and which leaves
## the memory of a large decode with every thread of the engine's pool in turn.
@tool
extends RefCounted
class_name ArtLoader

## Not a `res://` path, which the web export would read as a use of every asset by the hub.
const BAKED_FOLDER: String = "Assets/"

## By path.
var held: Dictionary = {}
## The path that is being loaded; empty for none.
var loading: String = ""
## Files under `Assets/` that were made by hand, and so may hold any kind of resource.
var unbaked: Array[String] = []
var wanted: Array[String] = []
var queue: Array[String] = []
var thread: Thread = Thread.new()
## What the thread has loaded for `loading`.
var media: Media = null

## Releases everything else, and queues the missing ones in this order.
func want_only(paths: Array[String]) -> void:
	wanted = paths
	for path: String in held.keys():
		if not paths.has(path):
			held.erase(path)
	queue = paths.filter(func(path: String) -> bool: return not held.has(path) and path != loading)

## Call it once a tick. It never waits for the other thread.
func poll() -> void:
	if loading != "":
		if thread.is_alive():
			return
		self.await_load()
	if queue.is_empty():
		return
	var path: String = queue.pop_front()
	if OS.has_feature("threads"):
		loading = path
		media = Media.new()
		var is_baked: bool = path.trim_prefix("res://").begins_with(ArtLoader.BAKED_FOLDER) and not unbaked.has(path)
		thread.start(func() -> void: ArtLoader.load_ahead(path, is_baked, media), Thread.PRIORITY_LOW)
	else:
		self.fetch(path)

## The resource, at once. One that has not arrived is loaded on this thread, and held until the next `want_only`.
func fetch(path: String) -> Resource:
	if not held.has(path):
		self.await_load()
	if not held.has(path):
		queue.erase(path)
		self.hold(path, load(path))
	return held[path]

## Loads all that is wanted before it returns.
func finish() -> void:
	for path: String in wanted:
		self.fetch(path)

## Call it before loading anything else, since the headless renderer cannot make textures on two threads at once.
func await_load() -> void:
	if loading == "":
		return
	thread.wait_to_finish()
	if wanted.has(loading):
		self.hold(loading, load(loading))
	media = null
	loading = ""

## The owner must call it as it leaves the tree, so that the thread ends before the game does.
func clear() -> void:
	self.want_only([])
	self.await_load()

## Of a resource that is not baked, only the `Media` can be loaded here. The main thread loads the rest.
static func load_ahead(path: String, is_baked: bool, media: Media) -> void:
	if is_baked:
		media.load_whole(path)
	else:
		media.load_for(path)

func hold(path: String, resource: Resource) -> void:
	if resource is SpriteFrames and not unbaked.has(path):
		Sheets.clips_of(resource)
	held.set(path, resource)
