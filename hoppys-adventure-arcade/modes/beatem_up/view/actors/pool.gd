# Generated from ts-src/modes/beatem_up/view/actors/pool.ts. Edit that file, not this one. [c08e47b0]

## A pool of views. On each tick, call `show_body` for every body, and then `release_unused`.
extends Node2D
class_name BrawlPool

@export
var view_scene: PackedScene = null
## How many views are made before play. Use the rules' cap, so that a fight never waits for a new node.
@export
var capacity: int = 1
## The views on show.
var views: Array[BrawlBodyView] = []
var spare: Array[BrawlBodyView] = []
## How many at the front of `views` have been used on this tick.
var used: int = 0

func _ready() -> void:
	for _index: int in range(capacity):
		self.add_spare()

func view_of(id: int) -> BrawlBodyView:
	for view: BrawlBodyView in views:
		if view.body.id == id:
			return view
	return null

func show_body(world: BrawlWorld, art: BrawlArt, body: BrawlBody) -> void:
	var place: int = used
	used += 1
	# Bodies keep their order, so a view is nearly always where it was.
	if place < views.size() and views[place].body.id == body.id:
		views[place].update(world, art)
		return
	var known: BrawlBodyView = self.view_of(body.id)
	var view: BrawlBodyView = self.take_spare(body, art) if known == null else known
	view.update(world, art)
	if known == null:
		view.reset_physics_interpolation()
	else:
		views.erase(view)
	views.insert(place, view)

func release_unused() -> void:
	while views.size() > used:
		var view: BrawlBodyView = views.pop_back()
		view.visible = false
		spare.append(view)
	used = 0

func take_spare(body: BrawlBody, art: BrawlArt) -> BrawlBodyView:
	# On the tick that one body replaces another at the cap, both hold a view.
	if spare.is_empty():
		self.add_spare()
	var view: BrawlBodyView = spare.pop_back()
	view.attach(body, art)
	view.visible = true
	return view

func add_spare() -> void:
	var scene: PackedScene = view_scene
	var view: BrawlBodyView = scene.instantiate()
	view.visible = false
	self.add_child(view)
	spare.append(view)
