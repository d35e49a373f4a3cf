# Generated from ts-src/modes/beatem_up/view/actors/pool.ts. Edit that file, not this one. [1ffcc683]

## A pool of views, which it lends to bodies.
extends Node2D
class_name BrawlPool

## A culled body is drawn this far from the screen's middle, which is a little past the edge.
const REACH_PX: float = 0.5 * BeatemUpContentCatalog.SCREEN_WIDTH_PX + 120.0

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
	if bodies.is_empty() and views.is_empty():
		return
	var middle_x: float = world.camera.centre() if is_culled else 0.0
	var used: int = 0
	for body: BrawlBody in bodies:
		if is_culled and absf(body.x - middle_x) > BrawlPool.REACH_PX:
			continue
		if used < views.size() and views[used].body == body:
			views[used].update(world, art)
		else:
			self.bring_view(world, art, body, used)
		used += 1
	while views.size() > used:
		self.put_away(used)

## Puts the body's view at `place`. Bodies keep their order, so any view before its own has lost its body.
func bring_view(world: BrawlWorld, art: BrawlArt, body: BrawlBody, place: int) -> void:
	for index: int in range(place, views.size()):
		# Not by id, since a new run gives its bodies the same ids.
		if views[index].body != body:
			continue
		for _lost: int in range(place, index):
			self.put_away(place)
		views[place].update(world, art)
		return
	# On the tick that one body replaces another at the cap, both hold a view.
	if spare.is_empty():
		self.add_spare()
	var view: BrawlBodyView = spare.pop_back()
	views.insert(place, view)
	view.attach(body, art)
	view.visible = true
	view.update(world, art)
	view.reset_physics_interpolation()

func put_away(place: int) -> void:
	var view: BrawlBodyView = views.pop_at(place)
	view.visible = false
	spare.append(view)

func add_spare() -> void:
	var view: BrawlBodyView = view_scene.instantiate()
	view.visible = false
	self.add_child(view)
	spare.append(view)
