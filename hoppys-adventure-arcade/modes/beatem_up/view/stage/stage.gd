# Generated from ts-src/modes/beatem_up/view/stage/stage.ts. Edit that file, not this one. [ac083b08]

## The street and everything on it.
extends Node2D
class_name BrawlStage

## Props and pickups this far beyond the screen's edge are still drawn.
const OVERSCAN_PX: float = 120.0

var art: BrawlArt = BrawlArt.new()
## The scenery on show.
var district: Node = null
var district_index: int = -1
var needs_cut: bool = true

@onready
var camera: BrawlCameraRig = self.get_node("%Camera")
@onready
var hero: BrawlHeroView = self.get_node("%Hero")
@onready
var partner: BrawlHeroView = self.get_node("%Partner")
## One for each seat.
@onready
var heroes: Array[BrawlHeroView] = [hero, partner]
@onready
var hit_areas: BrawlHitAreas = self.get_node("%HitAreas")
@onready
var floor_cues: BrawlFloorCues = self.get_node("%FloorCues")
@onready
var enemies: BrawlPool = self.get_node("%Enemies")
@onready
var bosses: BrawlPool = self.get_node("%Bosses")
@onready
var allies: BrawlPool = self.get_node("%Allies")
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
var popups: BrawlPopups = self.get_node("%Popups")
@onready
var callouts: BrawlCallouts = self.get_node("%Callouts")
## The editor shows the first district here. In play it marks where each is loaded.
@onready
var district_slot: InstancePlaceholder = self.get_node("Scenery/District")

func dress(art: BrawlArt) -> void:
	self.art = art
	effects.look = art.look

func clear() -> void:
	effects.clear()
	popups.clear()
	callouts.clear()
	camera.clear()
	needs_cut = true

func show_event(world: BrawlWorld, event: Dictionary) -> void:
	BrawlFeedback.answer(self, world, event)

func show_state(world: BrawlWorld) -> void:
	if world.encounter.district_index != district_index:
		self.load_district(world)
	for player: BrawlPlayer in world.seats:
		self.show_hero(world, player)
	self.show_cast(world)
	self.show_things(world)
	BrawlFlourishes.add(self, world)
	effects.advance()
	popups.advance()
	floor_cues.show_state(world)
	hit_areas.show_state(world)
	callouts.show_state(world)
	camera.show_state(world)
	if needs_cut:
		self.reset_physics_interpolation()
	needs_cut = false

## The view of Hoppy, an enemy or a boss.
func actor_with_id(id: int) -> BrawlActorView:
	for hero: BrawlHeroView in heroes:
		if id == hero.body.id:
			return hero
	var enemy: BrawlBodyView = enemies.view_of(id)
	return bosses.view_of(id) if enemy == null else enemy

func load_district(world: BrawlWorld) -> void:
	var district: Dictionary = world.encounter.district(world)
	if self.district != null:
		self.district.free()
	for pool: BrawlPool in [enemies, bosses, allies]:
		for view: Node in pool.get_children():
			(view as BrawlActorView).drop_sheet()
	var own: Array[Dictionary] = [district]
	art.load_districts(world.campaign.districts if world.variant.mixes_districts() else own)
	self.district = district_slot.create_instance(false, BrawlArt.district_scene(district))
	district_index = world.encounter.district_index

func show_hero(world: BrawlWorld, player: BrawlPlayer) -> void:
	var view: BrawlHeroView = heroes[player.seat]
	var has_joined: bool = player.is_present and not view.visible
	view.visible = player.is_present
	if needs_cut:
		view.adopt(player)
	if view.visible:
		view.follow(world, art)
	if has_joined:
		view.reset_physics_interpolation()

func show_cast(world: BrawlWorld) -> void:
	for enemy: BrawlEnemy in world.crowd.enemies:
		enemies.keep(world, art, enemy)
	enemies.sweep()
	if world.crowd.boss != null:
		bosses.keep(world, art, world.crowd.boss)
	bosses.sweep()
	# The rules stop moving an ally when the fight ends.
	var has_ally: bool = world.ally.state != BrawlAlly.State.AWAY and world.leader().state != BrawlPlayer.State.AUTO_RUN
	if has_ally:
		allies.keep(world, art, world.ally)
	allies.sweep()

func show_things(world: BrawlWorld) -> void:
	for prop: BrawlProp in world.terrain.props:
		if world.camera.shows(prop.x, -BrawlStage.OVERSCAN_PX):
			props.keep(world, art, prop)
	props.sweep()
	for pickup: BrawlPickup in world.loot.pickups:
		if world.camera.shows(pickup.x, -BrawlStage.OVERSCAN_PX):
			pickups.keep(world, art, pickup)
	pickups.sweep()
	for shot: BrawlShot in world.threats.shots:
		shots.keep(world, art, shot)
	shots.sweep()
	for warning: BrawlWarning in world.threats.warnings:
		warnings.keep(world, art, warning)
	warnings.sweep()
