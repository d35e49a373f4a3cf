# Generated from ts-src/modes/beatem_up/rules/hero/team.ts. Edit that file, not this one. [a349b98c]

## Who is in the run: joining, leaving, falling and reviving. During a fight, at least one player is standing.
@tool
extends RefCounted
class_name BrawlTeam

## A seat with no frame holds nothing.
static func read(world: BrawlWorld, frames: Array[int]) -> void:
	for player: BrawlPlayer in world.seats:
		var frame: int = frames[player.seat if player.seat >= 0 else Js.index(player.seat)] if player.seat < frames.size() else 0
		if (frame & Buttons.JOIN) != 0:
			player.is_wanted = true
		if (frame & Buttons.LEAVE) != 0:
			player.is_wanted = false
		if player.is_present:
			player.controls.read(Js.int32(frame & ~3584))

## A join or a leave that was asked for in a cinematic waits for the cinematic's end.
static func apply_joins_and_leaves(world: BrawlWorld) -> void:
	for player: BrawlPlayer in world.seats:
		if player.is_wanted and not player.is_present:
			BrawlTeam.join(world, player)
	for player: BrawlPlayer in world.seats:
		if not player.is_wanted and player.is_present:
			BrawlTeam.leave(world, player)

## The other player, or null.
static func partner(world: BrawlWorld, player: BrawlPlayer) -> BrawlPlayer:
	for other: BrawlPlayer in world.players:
		if other != player:
			return other
	return null

## The nearest place to `at_x` that keeps the player on one screen with a standing partner.
static func tethered(world: BrawlWorld, player: BrawlPlayer, at_x: float) -> float:
	var partner: BrawlPlayer = BrawlTeam.partner(world, player)
	if partner == null or partner.hp <= 0:
		return at_x
	return clampf(at_x, partner.x - BeatemUpContentCoop.TETHER_PX, partner.x + BeatemUpContentCoop.TETHER_PX)

## Called when a player loses his last heart. If a partner is standing, he waits to be revived.
static func fall(world: BrawlWorld, player: BrawlPlayer) -> void:
	if world.leader().hp <= 0:
		world.flow.player_fell(world)
		return
	player.enter(BrawlPlayer.State.FALLEN)
	player.statuses.clear()
	player.revive_ticks = 0
	world.events.cue("fall", player)

## One tick of a fallen player. Progress rises while a partner is near, and falls as fast when none is.
static func step_revive(world: BrawlWorld, player: BrawlPlayer) -> void:
	var helper: BrawlPlayer = world.leader()
	var is_helped: bool = helper.is_grounded() and helper.is_near(player, BeatemUpContentCoop.REVIVE_REACH_PX, BeatemUpContentCoop.REVIVE_LANE_PX)
	player.revive_ticks = maxi(0, player.revive_ticks + (1 if is_helped else -1))
	if player.revive_ticks >= BeatemUpContentCoop.REVIVE_TICKS:
		BrawlTeam.rise(world, player)

## Revives every fallen player, and moves any who is off screen or outside the room to the leader.
static func raise_fallen(world: BrawlWorld) -> void:
	for player: BrawlPlayer in world.players:
		if player.hp > 0:
			continue
		if not world.camera.shows(player.x, 0.0) or world.encounter.within(player.x) != player.x:
			BrawlTeam.drop_beside_leader(world, player)
		BrawlTeam.rise(world, player)

static func rise(world: BrawlWorld, player: BrawlPlayer) -> void:
	player.hp = 1
	player.revive_ticks = 0
	player.safe_ticks = BeatemUpContentHero.HURT_SAFE_TICKS
	player.enter(BrawlPlayer.State.FREE)
	player.controls.clear_presses()
	world.events.cue("rise", player)

## A player rejoins with the hearts that he left with, so leaving heals nothing.
static func join(world: BrawlWorld, player: BrawlPlayer) -> void:
	BrawlTeam.drop_beside_leader(world, player)
	player.is_present = true
	player.safe_ticks = BeatemUpContentHero.HURT_SAFE_TICKS
	player.enter(BrawlPlayer.State.FREE if player.hp > 0 else BrawlPlayer.State.FALLEN)
	player.controls.clear_presses()
	world.list_players()
	world.events.cue("join", player)

## The last player cannot leave. A player who leaves a fallen partner pays one heart to revive him.
static func leave(world: BrawlWorld, player: BrawlPlayer) -> void:
	var partner: BrawlPlayer = BrawlTeam.partner(world, player)
	player.is_wanted = partner == null
	if partner == null:
		return
	BrawlGrab.release(world, player)
	if partner.hp <= 0:
		BrawlTeam.raise_fallen(world)
		player.hp -= 1
	player.is_present = false
	world.list_players()
	world.events.cue("leave", player)

static func drop_beside_leader(world: BrawlWorld, player: BrawlPlayer) -> void:
	var leader: BrawlPlayer = world.leader()
	var at_x: float = leader.x + JsNumber.sign(world.camera.centre() - leader.x) * BeatemUpContentCoop.REVIVE_REACH_PX
	player.place(world.encounter.within(at_x), leader.y)
	player.z = BeatemUpContentCoop.DROP_IN_HEIGHT_PX
	player.speed_z = 0.0
	player.facing = leader.facing
