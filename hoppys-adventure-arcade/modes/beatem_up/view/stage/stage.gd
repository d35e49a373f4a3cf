# Generated from ts-src/modes/beatem_up/view/stage/stage.ts. Edit that file, not this one. [d24c7c64]

## The street and everything on it.
extends Node2D
class_name BrawlStage

var art: BrawlArt = BrawlArt.new()
## The district's scene, with its scenery.
var district: Node = null
var district_index: int = -1
## Whether the next tick jumps to its state, with no interpolation from the last.
var needs_cut: bool = true
var room_motion: BrawlRoomMotion = BrawlRoomMotion.new()
var room_pictures: BrawlRoomPictures = BrawlRoomPictures.new()

@onready
var camera: BrawlCameraRig = self.get_node("%Camera")
@onready
var cast: BrawlCast = self.get_node("%Cast")
## The first seat's.
@onready
var hero: BrawlHeroView = cast.heroes[0]
@onready
var hit_areas: BrawlHitAreas = self.get_node("%HitAreas")
@onready
var floor_cues: BrawlFloorCues = self.get_node("%FloorCues")
@onready
var props: BrawlPool = self.get_node("%Props")
@onready
var pickups: BrawlPool = self.get_node("%Pickups")
@onready
var shots: BrawlPool = self.get_node("%Shots")
@onready
var warnings: BrawlPool = self.get_node("%Warnings")
@onready
var effects: BrawlEffects = self.get_node("%Effects")
@onready
var popups: Popups = self.get_node("%Popups")
@onready
var callouts: BrawlCallouts = self.get_node("%Callouts")
## The editor shows the first district's scenery here. In play, it holds each district in turn.
@onready
var scenery: ParallaxKeeper = self.get_node("Scenery")
@onready
var feedback: BrawlFeedback = self.get_node("Effects/Feedback")
@onready
var ongoing: BrawlOngoingEffects = self.get_node("Effects/Ongoing")

func _exit_tree() -> void:
	art.loader.clear()

func apply_look(art: BrawlArt) -> void:
	self.art = art
	effects.apply_look(art.look)

func clear() -> void:
	effects.clear()
	popups.clear()
	callouts.clear()
	camera.shake = 0.0
	needs_cut = true

func show_event(world: BrawlWorld, event: Dictionary) -> void:
	feedback.show_event(world, event)

func show_state(world: BrawlWorld) -> void:
	if needs_cut or world.encounter.district_index != district_index:
		self.load_art(world)
	room_pictures.release_passed(world)
	room_motion.follow(world.camera)
	var has_new_plan: bool = art.follow(world)
	if needs_cut:
		cast.attach_heroes(world, art)
	cast.show_state(world, art)
	if has_new_plan:
		cast.drop_spare_sheets()
	props.show_bodies(world, art, world.terrain.props)
	pickups.show_bodies(world, art, world.loot.pickups)
	shots.show_bodies(world, art, world.threats.shots)
	warnings.show_bodies(world, art, world.threats.warnings)
	ongoing.show_state(world)
	effects.advance()
	popups.advance()
	floor_cues.show_state(world)
	hit_areas.show_state(world)
	callouts.show_state(world)
	camera.show_state(world)
	if needs_cut:
		self.reset_physics_interpolation()
	needs_cut = false

## The screen is black. What is released goes first, so that two districts' pictures are never held at once.
func load_art(world: BrawlWorld) -> void:
	cast.drop_sheets(world, art)
	art.begin(world)
	if world.encounter.district_index != district_index or room_pictures.lacks_any(world):
		self.load_district(world)
	room_pictures.release_passed(world)
	room_pictures.release_unreached(world)
	art.loader.finish()

func load_district(world: BrawlWorld) -> void:
	if self.district != null:
		self.district.free()
	var district: Node = (load(world.encounter.district(world).scene_path) as PackedScene).instantiate()
	self.district = district
	scenery.add_child(district)
	# The scenery is a placeholder, so that reading a district's rooms loads none of its pictures.
	for placeholder: Node in district.find_children("*", "InstancePlaceholder", true, false):
		(placeholder as InstancePlaceholder).create_instance(true).owner = district
	var layout: BrawlStreetLayout = BrawlStreetLayout.arrange(district)
	scenery.line_up()
	district_index = world.encounter.district_index
	room_motion.use(district, layout.pictures.size())
	room_pictures.use(([] as Array[Sprite2D]) if layout.is_repeating else layout.pictures)
