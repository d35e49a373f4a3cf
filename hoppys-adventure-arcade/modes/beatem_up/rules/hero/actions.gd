# Generated from ts-src/modes/beatem_up/rules/hero/actions.ts. Edit that file, not this one. [45060858]

## Which action a press starts in each of Hoppy's states, in order of priority.
@tool
extends RefCounted
class_name BrawlActions

static func start(world: BrawlWorld, player: BrawlPlayer) -> void:
	if player.state == BrawlPlayer.State.ATTACK:
		BrawlActions.cancel_swing(world, player)
	elif player.state == BrawlPlayer.State.GRAB:
		BrawlGrab.step(world, player)
	elif player.state == BrawlPlayer.State.FREE or player.state == BrawlPlayer.State.DASH:
		BrawlActions.act(world, player)
	player.controls.end_tick(player.state == BrawlPlayer.State.ATTACK or player.state == BrawlPlayer.State.PICKUP)

## Never called during a swing, so a hit area cannot flip.
static func turn(player: BrawlPlayer) -> void:
	var way: int = player.controls.take_facing()
	if way != 0:
		player.facing = Js.product(way, player.statuses.steering())

static func act(world: BrawlWorld, player: BrawlPlayer) -> void:
	if player.state == BrawlPlayer.State.FREE:
		BrawlActions.turn(player)
	if not player.is_grounded():
		# When Hoppy is too low for a kick to connect, the press waits and becomes a jab on landing.
		var has_time: bool = player.speed_z > 0.0 or player.z >= BeatemUpContentHero.LOWEST_KICK_PX
		if has_time and player.controls.take(Buttons.ATTACK):
			player.attack.start(world, player, BrawlMoves.JUMP_KICK)
		return
	if BrawlActions.dodge_or_special(world, player) or BrawlActions.jump(world, player):
		return
	if player.controls.dash_x != 0:
		BrawlActions.dash(world, player)
	if player.controls.take(Buttons.PICKUP) and BrawlActions.interact(world, player):
		return
	if player.controls.take(Buttons.ATTACK):
		BrawlActions.swing(world, player)

## A roll or the special cancels a combo step at any time, and a jump does after the contact tick.
static func cancel_swing(world: BrawlWorld, player: BrawlPlayer) -> void:
	if player.attack.move.step == 0 or BrawlActions.dodge_or_special(world, player):
		return
	if player.state_ticks > BrawlMoves.contact_tick(player.attack.move):
		BrawlActions.jump(world, player)

static func dodge_or_special(world: BrawlWorld, player: BrawlPlayer) -> bool:
	if player.controls.take(Buttons.SPECIAL) and player.meter >= BeatemUpContentHero.METER_FULL:
		player.meter = 0
		player.attack.start(world, player, BrawlMoves.SPECIAL)
		return true
	if not player.controls.take(Buttons.DODGE):
		return false
	player.heading_x = Js.product(player.controls.axis_x(), player.statuses.steering())
	player.heading_y = Js.product(player.controls.axis_y(), player.statuses.steering())
	if player.heading_x == 0 and player.heading_y == 0:
		player.heading_x = player.facing
	if player.heading_x != 0:
		player.facing = player.heading_x
	player.enter(BrawlPlayer.State.DODGE)
	player.controls.clear_presses()
	world.events.cue("dodge", player)
	return true

static func jump(world: BrawlWorld, player: BrawlPlayer) -> bool:
	if not player.controls.take(Buttons.JUMP):
		return false
	player.is_leaping = player.state == BrawlPlayer.State.DASH
	player.enter(BrawlPlayer.State.FREE)
	player.speed_z = BeatemUpContentHero.JUMP_SPEED
	world.events.cue("jump", player)
	return true

static func dash(world: BrawlWorld, player: BrawlPlayer) -> void:
	player.facing = Js.product(player.controls.dash_x, player.statuses.steering())
	player.enter(BrawlPlayer.State.DASH)
	world.events.cue("dash", player)

static func swing(world: BrawlWorld, player: BrawlPlayer) -> void:
	var is_dashing: bool = player.state == BrawlPlayer.State.DASH
	var row: int = BrawlMoves.DASH_ATTACK if is_dashing else world.campaign.combo_move(player.gear.weapon, player.combo.advance())
	player.attack.start(world, player, row)

## One button: grab a stunned enemy, else pick a weapon up, else throw the one in hand.
static func interact(world: BrawlWorld, player: BrawlPlayer) -> bool:
	if BrawlGrab.start(world, player):
		return true
	var weapon: BrawlPickup = world.loot.weapon_near(player)
	if weapon != null:
		world.loot.equip(world, player, weapon)
		player.combo.reset()
		player.enter(BrawlPlayer.State.PICKUP)
		return true
	# A buffered press was meant for something else, so it does not throw the weapon.
	if not player.gear.is_armed() or not player.controls.is_fresh(Buttons.PICKUP):
		return false
	player.attack.start(world, player, BrawlMoves.WEAPON_THROW)
	return true
