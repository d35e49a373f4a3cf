# Generated from ts-src/modes/beatem_up/rules/hero/grab.ts. Edit that file, not this one. [881c41ac]

## Grabbing and throwing an enemy that is stunned, or that only a throw can hurt.
@tool
extends RefCounted
class_name BrawlGrab

static func candidate(world: BrawlWorld, player: BrawlPlayer) -> BrawlEnemy:
	for enemy: BrawlEnemy in world.crowd.enemies:
		if absf(enemy.x - player.x) > BeatemUpContentHero.GRAB_REACH_PX:
			continue
		if absf(enemy.y - player.y) <= BrawlMoves.SHARED[0].lane_px and BrawlGrab.can_be_grabbed(enemy):
			return enemy
	return null

static func start(world: BrawlWorld, player: BrawlPlayer) -> bool:
	var enemy: BrawlEnemy = BrawlGrab.candidate(world, player)
	if enemy == null:
		return false
	player.facing = player.side_of(enemy)
	player.held_id = enemy.id
	player.controls.clear_presses()
	player.enter(BrawlPlayer.State.GRAB)
	world.threats.cancel_owned_by(enemy.id)
	enemy.enter(BrawlEnemy.State.GRABBED)
	enemy.z = 0.0
	BrawlGrab.carry(world, player)
	world.events.cue("grab", enemy)
	return true

## Hoppy can turn while he holds an enemy, and so throw it either way.
static func step(world: BrawlWorld, player: BrawlPlayer) -> void:
	BrawlActions.turn(player)
	BrawlGrab.carry(world, player)
	var is_pressed: bool = player.controls.take(Buttons.ATTACK) or player.controls.take(Buttons.PICKUP)
	if is_pressed or player.state_ticks >= BeatemUpContentHero.GRAB_TICKS:
		player.attack.start(world, player, BrawlMoves.THROW)

static func throw_held(world: BrawlWorld, player: BrawlPlayer) -> void:
	var enemy: BrawlEnemy = world.crowd.enemy_with_id(player.held_id)
	player.held_id = 0
	if enemy == null:
		return
	BrawlStrike.land(world, player, enemy, BrawlMoves.SHARED[BrawlMoves.THROW], player.facing)
	enemy.tumble.thrower_seat = player.seat

static func release(world: BrawlWorld, player: BrawlPlayer) -> void:
	var enemy: BrawlEnemy = world.crowd.enemy_with_id(player.held_id)
	player.held_id = 0
	if enemy != null:
		enemy.enter(BrawlEnemy.State.STAGGERED)

static func can_be_grabbed(enemy: BrawlEnemy) -> bool:
	if enemy.state == BrawlEnemy.State.STUNNED:
		return enemy.z < BrawlMoves.HEIGHT_REACH_PX
	return enemy.is_standing() and enemy.state != BrawlEnemy.State.STRIKING and enemy.needs_throw()

static func carry(world: BrawlWorld, player: BrawlPlayer) -> void:
	var enemy: BrawlEnemy = world.crowd.enemy_with_id(player.held_id)
	if enemy == null:
		return
	enemy.place(world.encounter.within(player.x + player.facing * BeatemUpContentHero.GRAB_HOLD_PX), player.y)
	enemy.facing = -player.facing
