# Generated from ts-src/modes/beatem_up/rules/attack.ts. Edit that file, not this one. [546be119]

## The attack that Hoppy is making, or made last. Its clock is his `state_ticks`.
extends RefCounted
class_name BrawlAttack

## A row of the campaign's moves.
var row: int = 0
var move: Dictionary
## Whom it has met already: nobody is hit twice by one attack.
var met_ids: Array[int] = []
var campaign: BrawlCampaign

func _init(campaign: BrawlCampaign) -> void:
	self.campaign = campaign
	self.move = campaign.moves[0]

func start(world: BrawlWorld, player: BrawlPlayer, row: int) -> void:
	self.row = row
	self.move = self.campaign.moves[row]
	self.met_ids.clear()
	player.enter(BrawlPlayer.State.ATTACK)
	if self.move.step > 0:
		world.events.swing(player.seat, self.move.step, player.gear.weapon_name(), player.facing)
		return
	player.combo.break_off()
	world.events.cue("trick", player, self.move.name)

func step(world: BrawlWorld, player: BrawlPlayer) -> void:
	var active_tick: int = player.state_ticks - BrawlMoves.contact_tick(self.move)
	if active_tick < 0 or active_tick >= self.move.active_ticks:
		return
	if self.row == BrawlMoves.THROW:
		BrawlGrab.hurl(world, player)
	elif self.row == BrawlMoves.WEAPON_THROW:
		world.loot.throw_weapon(world, player)
	elif BrawlStrike.sweep(world, player, player, self.move, self.met_ids):
		if self.move.weapon >= 0:
			player.gear.wear(world, player)
	elif self.move.step > 0 and self.met_ids.is_empty():
		world.events.cue("miss", player, self.move.name, self.move.step)

func sync(tape: Tape) -> void:
	self.row = tape.whole(self.row)
	self.move = self.campaign.moves[self.row]
	self.met_ids = tape.wholes(self.met_ids)
