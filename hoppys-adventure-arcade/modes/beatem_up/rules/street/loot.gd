# Generated from ts-src/modes/beatem_up/rules/street/loot.ts. Edit that file, not this one. [5b15fd11]

## The pickups on the street. Consumables are collected on contact; weapons need the pickup button.
@tool
extends RefCounted
class_name BrawlLoot

var pickups: Array[BrawlPickup] = []

func name_of(world: BrawlWorld, kind: int) -> String:
	return world.campaign.loot[kind if kind >= 0 else Js.index(kind)].name

## At the cap, the oldest pickup is removed.
func lay(world: BrawlWorld, item: Dictionary, at_x: float, at_y: float) -> BrawlPickup:
	if pickups.size() >= BeatemUpContentCatalog.MAX_PICKUPS:
		pickups.pop_front()
	var pickup: BrawlPickup = BrawlPickup.new()
	pickup.id = world.new_id()
	pickup.kind = JsArray.index_of(world.campaign.loot, item)
	pickup.place(at_x, at_y)
	if pickup.weapon() >= 0:
		pickup.charges = world.campaign.weapons[Js.index(pickup.weapon())].durability
	pickups.append(pickup)
	return pickup

## Pops a pickup out of `source`: along the street, or with `way` 0 toward its middle.
func toss(world: BrawlWorld, item: Dictionary, source: BrawlBody, way: int) -> BrawlPickup:
	var pickup: BrawlPickup = self.lay(world, item, source.x, source.y)
	pickup.pop_up(way)
	if way == 0:
		pickup.speed_y = JsNumber.sign(BeatemUpContentCatalog.DEPTH_PX * 0.5 - source.y) * BeatemUpContentItems.TOSS_SPEED
	return pickup

## Moves pickups out of the wall that closes behind Hoppy as he enters a room.
func clear_wall(wall_x: float) -> void:
	for pickup: BrawlPickup in pickups:
		if pickup.x >= wall_x:
			pickup.x = JsNumber.max(pickup.x, wall_x + BeatemUpContentCatalog.WALL_MARGIN_PX)

func weapon_near(player: BrawlPlayer) -> BrawlPickup:
	for pickup: BrawlPickup in pickups:
		if not player.is_near(pickup, BeatemUpContentHero.PICKUP_REACH_PX, BeatemUpContentHero.PICKUP_REACH_PX):
			continue
		if pickup.weapon() >= 0 and pickup.is_resting():
			return pickup
	return null

## The weapon that the player was holding is dropped, and keeps its remaining charges.
func equip(world: BrawlWorld, player: BrawlPlayer, pickup: BrawlPickup) -> void:
	pickups.erase(pickup)
	if player.gear.is_armed():
		self.release_weapon(world, player).pop_up(-player.facing)
	player.gear.equip(pickup.weapon(), pickup.charges)
	world.events.cue("equip", player, player.gear.weapon_name(), pickup.charges)

func throw_weapon(world: BrawlWorld, player: BrawlPlayer) -> void:
	if not player.gear.is_armed():
		return
	var pickup: BrawlPickup = self.release_weapon(world, player)
	pickup.thrower_seat = player.seat
	pickup.facing = player.facing
	pickup.speed_x = player.facing * BeatemUpContentHero.WEAPON_THROW_SPEED
	pickup.z = BeatemUpContentHero.WEAPON_THROW_HEIGHT_PX

func step(world: BrawlWorld) -> void:
	for pickup: BrawlPickup in pickups.duplicate():
		pickup.age_ticks += 1
		if pickup.thrower_seat >= 0:
			self.fly(world, pickup)
		elif pickup.z > 0.0 or pickup.speed_z > 0.0:
			self.drop(world, pickup)
		elif pickup.kind < BeatemUpContentItems.CONSUMABLES.size():
			self.try_collect(world, pickup)

func sync(tape: Tape) -> void:
	if tape.is_reading:
		pickups.clear()
	for index: int in range(tape.whole(pickups.size())):
		if tape.is_reading:
			pickups.append(BrawlPickup.new())
		pickups[index].sync(tape)

func release_weapon(world: BrawlWorld, player: BrawlPlayer) -> BrawlPickup:
	var pickup: BrawlPickup = self.lay(world, world.campaign.weapons[player.gear.weapon if player.gear.weapon >= 0 else Js.index(player.gear.weapon)], player.x, player.y)
	pickup.charges = player.gear.charges
	player.gear.empty()
	return pickup

## A thrown weapon bounces back off the first thing that it meets, and a hit costs it a charge.
func fly(world: BrawlWorld, pickup: BrawlPickup) -> void:
	pickup.x += pickup.speed_x
	var touched_ids: Array[int] = []
	var move: Dictionary = BrawlMoves.SHARED[BrawlMoves.WEAPON_THROW]
	if BrawlStrike.sweep(world, world.seats[pickup.thrower_seat if pickup.thrower_seat >= 0 else Js.index(pickup.thrower_seat)], pickup, move, touched_ids):
		pickup.charges -= 1
	if pickup.charges <= 0:
		world.events.cue("weapon_break", pickup, self.name_of(world, pickup.kind))
		pickups.erase(pickup)
	elif not touched_ids.is_empty() or not world.camera.shows(pickup.x, BeatemUpContentCatalog.WALL_MARGIN_PX):
		pickup.pop_up(-pickup.facing)

## A falling pickup is kept inside the room and out of props, so that Hoppy can reach it.
func drop(world: BrawlWorld, pickup: BrawlPickup) -> void:
	pickup.fall()
	pickup.x = world.encounter.within(pickup.x)
	world.terrain.slide(pickup, 0.0, 0.0)

func try_collect(world: BrawlWorld, pickup: BrawlPickup) -> void:
	var player: BrawlPlayer = world.nearest_player(pickup)
	if (absf(pickup.x - player.x) <= BeatemUpContentHero.TOUCH_REACH_PX
			and absf(pickup.y - player.y) <= BeatemUpContentHero.TOUCH_REACH_PX
			and player.z < BeatemUpContentHero.TOUCH_REACH_PX):
		self.consume(world, player, pickup)
	elif pickup.age_ticks >= BeatemUpContentItems.HARMFUL_LIFE_TICKS and pickup.can_expire():
		pickups.erase(pickup)

func consume(world: BrawlWorld, player: BrawlPlayer, pickup: BrawlPickup) -> void:
	var item: Dictionary = BeatemUpContentItems.CONSUMABLES[pickup.kind if pickup.kind >= 0 else Js.index(pickup.kind)]
	var healed: int = mini(item.get("heals") if item.get("heals") != null else 0, world.max_hearts - player.hp)
	pickups.erase(pickup)
	player.hp += healed
	world.events.cue("collect", pickup, item.name, healed)
	if item.get("points") != null:
		player.score.award(world, pickup, item.get("points"))
	if item.get("status") != null:
		player.statuses.apply(world, player, item.get("status"))
