# Generated from ts-src/modes/beatem_up/rules/hero/attack.ts. Edit that file, not this one. [639ca187]

## The attack that Hoppy is making, or made last. Its clock is his `state_ticks`.
@tool
extends RefCounted
class_name BrawlAttack

## A row of the campaign's moves.
var row: int = 0
var move: Dictionary
## The ids of all that this attack has reached, so that nothing is hit twice.
var touched_ids: Array[int] = []
var campaign: BrawlCampaign

func _init(campaign: BrawlCampaign) -> void:
	self.campaign = campaign
	move = campaign.moves[0]

func start(world: BrawlWorld, player: BrawlPlayer, row: int) -> void:
	self.row = row
	move = campaign.moves[row if row >= 0 else Js.index(row)]
	touched_ids.clear()
	player.enter(BrawlPlayer.State.ATTACK)
	if move.step > 0:
		world.events.swing(player.seat, move.step, player.gear.weapon_name(), player.facing)
		return
	player.combo.reset()
	world.events.cue("trick", player, move.name)

func step(world: BrawlWorld, player: BrawlPlayer) -> void:
	var active_tick: int = player.state_ticks - BrawlMoves.contact_tick(move)
	if active_tick < 0 or active_tick >= move.active_ticks:
		return
	if row == BrawlMoves.THROW:
		BrawlGrab.throw_held(world, player)
	elif row == BrawlMoves.WEAPON_THROW:
		world.loot.throw_weapon(world, player)
	elif BrawlStrike.sweep(world, player, player, move, touched_ids):
		if move.weapon >= 0:
			player.gear.wear(world, player)
	elif move.step > 0 and touched_ids.is_empty():
		world.events.cue("miss", player, move.name, move.step)

func sync(tape: Tape) -> void:
	row = tape.whole(row)
	move = campaign.moves[row if row >= 0 else Js.index(row)]
	touched_ids = tape.wholes(touched_ids)
