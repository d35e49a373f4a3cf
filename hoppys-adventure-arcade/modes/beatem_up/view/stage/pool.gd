# Generated from ts-src/modes/beatem_up/view/stage/pool.ts. Edit that file, not this one. [ec6276a6]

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
var kept: Array[BrawlBodyView] = []

func _ready() -> void:
	for _index: int in range(self.capacity):
		self.add_spare()

func view_of(id: int) -> BrawlBodyView:
	for view: BrawlBodyView in self.views:
		if view.body.id == id:
			return view
	return null

func keep(world: BrawlWorld, art: BrawlArt, body: BrawlBody) -> void:
	var known: BrawlBodyView = self.view_of(body.id)
	var view: BrawlBodyView = self.lend(body) if known == null else known
	view.follow(world, art)
	if known == null:
		view.reset_physics_interpolation()
	else:
		self.views.erase(view)
	self.kept.append(view)

func sweep() -> void:
	for view: BrawlBodyView in self.views:
		view.visible = false
		self.spare.append(view)
	self.views = self.kept
	self.kept = []

func lend(body: BrawlBody) -> BrawlBodyView:
	# On the tick that one body replaces another at the cap, both hold a view.
	if self.spare.is_empty():
		self.add_spare()
	var view: BrawlBodyView = self.spare.pop_back()
	view.adopt(body)
	view.visible = true
	return view

func add_spare() -> void:
	var scene: PackedScene = self.view_scene
	var view: BrawlBodyView = scene.instantiate()
	view.visible = false
	self.add_child(view)
	self.spare.append(view)
