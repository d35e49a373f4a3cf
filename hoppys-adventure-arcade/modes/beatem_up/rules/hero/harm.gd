# Generated from ts-src/modes/beatem_up/rules/hero/harm.ts. Edit that file, not this one. [f8c065c8]

## What a threat does to Hoppy once it has caught him. Every threat costs one HP.
@tool
extends RefCounted
class_name BrawlHarm

static func deal(world: BrawlWorld, player: BrawlPlayer, threat: Dictionary, from_x: float, warning_id: int) -> void:
	if BrawlHarm.absorb(world, player):
		player.safe_ticks = BeatemUpContentHero.BLOCK_SAFE_TICKS
		player.block_ticks = BeatemUpContentHero.BLOCK_TICKS
		return
	player.hp -= 1
	if from_x != player.x:
		player.facing = 1 if from_x > player.x else -1
	world.events.hurt(player.seat, player.hp, threat.name, warning_id)
	player.score.count_hurt(world, player)
	player.combo.reset()
	BrawlGrab.release(world, player)
	if player.hp <= 0:
		player.hp = world.variant.hearts_after_knockout(world)
	if player.hp <= 0:
		BrawlTeam.fall(world, player)
		return
	player.enter(BrawlPlayer.State.HURT)
	player.safe_ticks = BeatemUpContentHero.HURT_SAFE_TICKS
	world.stop_for(BeatemUpContentHero.HURT_STOP_TICKS)
	if threat.get("status") != null:
		player.statuses.apply(world, player, threat.get("status"))

## The Approval Shield goes first, since it would expire anyway.
static func absorb(world: BrawlWorld, player: BrawlPlayer) -> bool:
	if player.statuses.has(BeatemUpContentStatuses.Status.SHIELD):
		player.statuses.end(BeatemUpContentStatuses.Status.SHIELD)
		world.events.cue("block", player, BeatemUpContentStatuses.STATUSES[BeatemUpContentStatuses.Status.SHIELD].name)
		return true
	if not player.gear.is_guarding():
		return false
	world.events.cue("block", player, player.gear.weapon_name())
	player.gear.wear(world, player)
	return true
