# Generated from ts-src/modes/beatem_up/view/actors/cast.ts. Edit that file, not this one. [bfdccc5f]

## The views of the heroes, the enemies, the boss and the ally.
extends Node2D
class_name BrawlCast

## One for each seat.
@onready
var heroes: Array[BrawlHeroView] = [
	self.get_node("%Hero"),
	self.get_node("%Partner"),
]
@onready
var enemies: BrawlPool = self.get_node("%Enemies")
@onready
var bosses: BrawlPool = self.get_node("%Bosses")
@onready
var allies: BrawlPool = self.get_node("%Allies")

func attach_heroes(world: BrawlWorld, art: BrawlArt) -> void:
	for player: BrawlPlayer in world.seats:
		heroes[player.seat].attach(player, art)

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	for player: BrawlPlayer in world.seats:
		var view: BrawlHeroView = heroes[player.seat]
		if not player.is_present and not view.visible:
			continue
		var has_joined: bool = not view.visible
		view.visible = player.is_present
		if player.is_present:
			view.update(world, art)
		if has_joined:
			view.reset_physics_interpolation()
	enemies.show_bodies(world, art, world.crowd.enemies)
	var boss: BrawlBossBase = world.crowd.boss
	if boss != null or not bosses.views.is_empty():
		bosses.show_bodies(world, art, [] if boss == null else [boss])
	# The rules stop moving an ally when the fight ends.
	var has_ally: bool = world.ally.state != BrawlAlly.State.AWAY and world.leader().state != BrawlPlayer.State.AUTO_RUN
	if has_ally or not allies.views.is_empty():
		allies.show_bodies(world, art, [world.ally] if has_ally else [])

## The view of a hero, an enemy or a boss.
func actor_with_id(id: int) -> BrawlActorView:
	for hero: BrawlHeroView in heroes:
		if id == hero.body.id:
			return hero
	var value: BrawlBodyView = enemies.view_of(id)
	return value if value != null else bosses.view_of(id)

## Lets the district's sheets be unloaded.
func drop_sheets(world: BrawlWorld, art: BrawlArt) -> void:
	for pool: BrawlPool in [enemies, bosses, allies]:
		pool.show_bodies(world, art, [])
	self.drop_spare_sheets()

## A view that is not on show would keep its last sheet loaded.
func drop_spare_sheets() -> void:
	for pool: BrawlPool in [enemies, bosses, allies]:
		for view: Node in pool.get_children():
			if view is BrawlActorView and not (view as BrawlActorView).visible:
				(view as BrawlActorView).drop_sheet()
