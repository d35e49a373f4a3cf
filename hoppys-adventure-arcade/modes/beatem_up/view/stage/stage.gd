# Generated from ts-src/modes/beatem_up/view/stage/stage.ts. Edit that file, not this one. [0f793e46]

## The street and everything on it.
extends Node2D
class_name BrawlStage

## Props and pickups this far beyond the screen's edge are still drawn.
const OVERSCAN_PX: float = 120.0

var art: BrawlArt = BrawlArt.new()
## The scenery on show.
var district: Node = null
var district_index: int = -1
## Whether the next tick jumps to its state, with no interpolation from the last.
var needs_cut: bool = true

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
## The editor shows the first district here. In play, each district is loaded in its place.
@onready
var district_slot: InstancePlaceholder = self.get_node("Scenery/District")
@onready
var feedback: BrawlFeedback = BrawlFeedback.new(effects, popups, cast)
@onready
var ongoing: BrawlOngoingEffects = BrawlOngoingEffects.new(effects, cast)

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
	if world.encounter.district_index != district_index:
		self.load_district(world)
	if needs_cut:
		cast.attach_heroes(world, art)
	cast.show_state(world, art)
	self.show_things(world)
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

func load_district(world: BrawlWorld) -> void:
	var district: Dictionary = world.encounter.district(world)
	if self.district != null:
		self.district.free()
	cast.drop_sheets()
	var own: Array[Dictionary] = [district]
	art.load_districts(world.campaign.districts if world.variant.mixes_districts() else own)
	self.district = district_slot.create_instance(false, BrawlArt.district_scene(district))
	district_index = world.encounter.district_index

func show_things(world: BrawlWorld) -> void:
	for prop: BrawlProp in world.terrain.props:
		if world.camera.shows(prop.x, -BrawlStage.OVERSCAN_PX):
			props.show_body(world, art, prop)
	props.release_unused()
	for pickup: BrawlPickup in world.loot.pickups:
		if world.camera.shows(pickup.x, -BrawlStage.OVERSCAN_PX):
			pickups.show_body(world, art, pickup)
	pickups.release_unused()
	for shot: BrawlShot in world.threats.shots:
		shots.show_body(world, art, shot)
	shots.release_unused()
	for warning: BrawlWarning in world.threats.warnings:
		warnings.show_body(world, art, warning)
	warnings.release_unused()
