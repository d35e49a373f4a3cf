# Generated from ts-src/stagecraft/art_loader.ts. Edit that file, not this one. [bd630338]

## Holds a changing set of resources, and loads the missing ones on another thread. It loads one at a time, so that a
## frame uploads at most one texture. Where there are no threads, each `poll` loads one itself.
extends RefCounted
class_name ArtLoader

## Godot reports a load as done just before its thread lets go of it. Collected in between, it is never freed.
const SETTLE_MS: int = 10

## By path.
var held: Dictionary = {}
## The path that is being loaded; empty for none.
var loading: String = ""
var wanted: Array[String] = []
var queue: Array[String] = []
## When `loading` was first seen to be done, or -1.
var done_ms: int = -1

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
		if not self.has_arrived():
			return
		self.await_load()
	if queue.is_empty():
		return
	loading = queue.pop_front()
	ResourceLoader.load_threaded_request(loading)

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
	while not self.has_arrived():
		OS.delay_msec(1)
	var resource: Resource = ResourceLoader.load_threaded_get(loading)
	if wanted.has(loading):
		self.hold(loading, resource)
	loading = ""
	done_ms = -1

## The owner must call it as it leaves the tree: the engine keeps a requested resource until it is collected.
func clear() -> void:
	self.want_only([])
	self.await_load()

func has_arrived() -> bool:
	if done_ms >= 0:
		return Time.get_ticks_msec() - done_ms >= ArtLoader.SETTLE_MS
	var status: int = ResourceLoader.load_threaded_get_status(loading)
	if status != ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		done_ms = Time.get_ticks_msec()
	return false

func hold(path: String, resource: Resource) -> void:
	if resource is SpriteFrames:
		Sheets.clips_of(resource)
	held.set(path, resource)
