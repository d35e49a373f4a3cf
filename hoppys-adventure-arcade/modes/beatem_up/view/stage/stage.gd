# Generated from ts-src/modes/beatem_up/view/stage/stage.ts. Edit that file, not this one. [81740533]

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
var heroes: Array[BrawlHeroView] = [self.hero, self.partner]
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
	self.effects.look = art.look

func clear() -> void:
	self.effects.clear()
	self.popups.clear()
	self.callouts.clear()
	self.camera.clear()
	self.needs_cut = true

func show_event(world: BrawlWorld, event: Dictionary) -> void:
	BrawlFeedback.answer(self, world, event)

func show_state(world: BrawlWorld) -> void:
	if world.encounter.district_index != self.district_index:
		self.load_district(world)
	for player: BrawlPlayer in world.seats:
		self.show_hero(world, player)
	self.show_cast(world)
	self.show_things(world)
	BrawlFlourishes.add(self, world)
	self.effects.advance()
	self.popups.advance()
	self.floor_cues.show_state(world)
	self.hit_areas.show_state(world)
	self.callouts.show_state(world)
	self.camera.show_state(world)
	if self.needs_cut:
		self.reset_physics_interpolation()
	self.needs_cut = false

## The view of Hoppy, an enemy or a boss.
func actor_with_id(id: int) -> BrawlActorView:
	for hero: BrawlHeroView in self.heroes:
		if id == hero.body.id:
			return hero
	var enemy: BrawlBodyView = self.enemies.view_of(id)
	return (self.bosses.view_of(id) if enemy == null else enemy)

func load_district(world: BrawlWorld) -> void:
	var district: Dictionary = world.encounter.district(world)
	if self.district != null:
		self.district.free()
	var own: Array[Dictionary] = [district]
	self.art.load_districts(world.campaign, (world.campaign.districts as Variant) if world.variant.mixes_districts() else own)
	self.district = self.district_slot.create_instance(false, BrawlArt.district_scene(district))
	self.district_index = world.encounter.district_index

func show_hero(world: BrawlWorld, player: BrawlPlayer) -> void:
	var view: BrawlHeroView = self.heroes[player.seat]
	var has_joined: bool = player.is_present and not view.visible
	view.visible = player.is_present
	if self.needs_cut:
		view.adopt(player)
	if view.visible:
		view.follow(world, self.art)
	if has_joined:
		view.reset_physics_interpolation()

func show_cast(world: BrawlWorld) -> void:
	for enemy: BrawlEnemy in world.crowd.enemies:
		self.enemies.keep(world, self.art, enemy)
	self.enemies.sweep()
	if world.crowd.boss != null:
		self.bosses.keep(world, self.art, world.crowd.boss)
	self.bosses.sweep()
	# The rules stop moving an ally when the fight ends.
	var has_ally: bool = world.ally.state != BrawlAlly.State.AWAY and world.leader().state != BrawlPlayer.State.AUTO_RUN
	if has_ally:
		self.allies.keep(world, self.art, world.ally)
	self.allies.sweep()

func show_things(world: BrawlWorld) -> void:
	for prop: BrawlProp in world.terrain.props:
		if world.camera.shows(prop.x, -BrawlStage.OVERSCAN_PX):
			self.props.keep(world, self.art, prop)
	self.props.sweep()
	for pickup: BrawlPickup in world.loot.pickups:
		if world.camera.shows(pickup.x, -BrawlStage.OVERSCAN_PX):
			self.pickups.keep(world, self.art, pickup)
	self.pickups.sweep()
	for shot: BrawlShot in world.threats.shots:
		self.shots.keep(world, self.art, shot)
	self.shots.sweep()
	for warning: BrawlWarning in world.threats.warnings:
		self.warnings.keep(world, self.art, warning)
	self.warnings.sweep()
