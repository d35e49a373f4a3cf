# Generated from ts-src/modes/beatem_up/view/stage/pool.ts. Edit that file, not this one. [398ac26f]

## Lends views to bodies. On each tick, `keep` every body that is there, and then `sweep` the rest away.
extends Node2D
class_name BrawlPool

@export
var view_scene: PackedScene = null
## Made before play starts. It is the rules' cap, so a fight never waits for a new node.
@export
var capacity: int = 1
## The views on show.
var views: Array[BrawlBodyView] = []
var spare: Array[BrawlBodyView] = []
## How many at the front of `views` have been kept on this tick.
var kept: int = 0

func _ready() -> void:
	for _index: int in range(capacity):
		self.add_spare()

func view_of(id: int) -> BrawlBodyView:
	for view: BrawlBodyView in views:
		if view.body.id == id:
			return view
	return null

func keep(world: BrawlWorld, art: BrawlArt, body: BrawlBody) -> void:
	var place: int = kept
	kept += 1
	# Bodies keep their order, so a view is nearly always where it was.
	if place < views.size() and views[place].body.id == body.id:
		views[place].follow(world, art)
		return
	var known: BrawlBodyView = self.view_of(body.id)
	var view: BrawlBodyView = self.lend(body) if known == null else known
	view.follow(world, art)
	if known == null:
		view.reset_physics_interpolation()
	else:
		views.erase(view)
	views.insert(place, view)

func sweep() -> void:
	while views.size() > kept:
		var view: BrawlBodyView = views.pop_back()
		view.visible = false
		spare.append(view)
	kept = 0

func lend(body: BrawlBody) -> BrawlBodyView:
	# On the tick that one body replaces another at the cap, both hold a view.
	if spare.is_empty():
		self.add_spare()
	var view: BrawlBodyView = spare.pop_back()
	view.adopt(body)
	view.visible = true
	return view

func add_spare() -> void:
	var scene: PackedScene = view_scene
	var view: BrawlBodyView = scene.instantiate()
	view.visible = false
	self.add_child(view)
	spare.append(view)
