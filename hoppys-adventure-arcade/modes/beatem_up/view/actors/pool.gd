# Generated from ts-src/modes/beatem_up/view/actors/pool.ts. Edit that file, not this one. [df771602]

## A pool of views, which it lends to bodies.
extends Node2D
class_name BrawlPool

## A culled body is still drawn this far beyond the screen's edge.
const OVERSCAN_PX: float = 120.0

@export
var view_scene: PackedScene = null
## How many views are made before play. Use the rules' cap, so that a fight never waits for a new node.
@export
var capacity: int = 1
## Whether a body off screen gets no view.
@export
var is_culled: bool = false
## The views on show.
var views: Array[BrawlBodyView] = []
var spare: Array[BrawlBodyView] = []

func _ready() -> void:
	for _index: int in range(capacity):
		self.add_spare()

func view_of(id: int) -> BrawlBodyView:
	for view: BrawlBodyView in views:
		if view.body.id == id:
			return view
	return null

## Call it once a tick. It updates a view for each body, and hides the rest.
func show_bodies(world: BrawlWorld, art: BrawlArt, bodies: Array) -> void:
	var used: int = 0
	for body: BrawlBody in bodies:
		if is_culled and not world.camera.shows(body.x, -BrawlPool.OVERSCAN_PX):
			continue
		# Bodies keep their order, so a view is nearly always where it was.
		if used < views.size() and views[used].body == body:
			views[used].update(world, art)
		else:
			views.insert(used, self.take_view(world, art, body))
		used += 1
	while views.size() > used:
		var view: BrawlBodyView = views.pop_back()
		view.visible = false
		spare.append(view)

## The body's own view, taken out of `views`, or else a spare one. It is updated either way.
func take_view(world: BrawlWorld, art: BrawlArt, body: BrawlBody) -> BrawlBodyView:
	# Not by id, since a new run gives its bodies the same ids.
	var found: BrawlBodyView = null
	for view_2: BrawlBodyView in views:
		if view_2.body == body:
			found = view_2
			break
	var known: BrawlBodyView = found if found != null else null
	# On the tick that one body replaces another at the cap, both hold a view.
	if known == null and spare.is_empty():
		self.add_spare()
	var view: BrawlBodyView = spare.pop_back() if known == null else known
	if known == null:
		view.attach(body, art)
	else:
		views.erase(view)
	view.visible = true
	view.update(world, art)
	if known == null:
		view.reset_physics_interpolation()
	return view

func add_spare() -> void:
	var view: BrawlBodyView = view_scene.instantiate()
	view.visible = false
	self.add_child(view)
	spare.append(view)
