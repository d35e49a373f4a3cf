# Generated from ts-src/modes/candy_survival/bot/bot.ts. Edit that file, not this one. [fca7ee6f]

## Plays a seat from what is on the screen. The bot keeps no plan, so it can take over a seat on any tick.
@tool
extends Bot
class_name CandyBot

## The bot uses Ghost when its stack is at least this tall and a rival is within `THREAT_STEPS`.
const PROTECTED_STACK: int = 4
const THREAT_STEPS: int = 3
const UNSEEN: int = -1

var world: CandyWorld
var player: CandyPlayer
var skill: Dictionary
var planner: CandyPlanner
var dice: Dice
var direction: int = 0
var planned_cell: int = CandyArena.NOWHERE
var pause_ticks: int = 0
## The ticks on which the bot will press Knock and Ghost.
var knock_tick: int = CandyBot.UNSEEN
var ghost_tick: int = CandyBot.UNSEEN

func _init(world: CandyWorld, seat: int, skill: Dictionary, run_seed: int) -> void:
	self.world = world
	player = world.players[seat if seat >= 0 else Js.index(seat)]
	self.skill = skill
	planner = CandyPlanner.new(world, seat, skill)
	dice = Dice.new(run_seed + Js.product(seat + 1, 104729))

func next_frame() -> int:
	if not world.is_playing() or player.is_dazed():
		return 0
	knock_tick = self.next_press_tick(self.can_steal(), knock_tick)
	ghost_tick = self.next_press_tick(self.is_threatened(), ghost_tick)
	var frame: int = self.walk()
	if world.tick == ghost_tick:
		frame += CandyPlayer.GHOST_BUTTON
	elif world.tick == knock_tick:
		frame += CandyPlayer.KNOCK_BUTTON
	return frame

func walk() -> int:
	var walker: CandyWalker = player.walker
	if pause_ticks > 0:
		pause_ticks -= 1
		return 0
	if walker.is_moving() and walker.next_cell == planned_cell:
		return direction
	planned_cell = walker.next_cell
	if walker.is_moving() and dice.chance(skill.pause_odds):
		var step_ticks: int = Js.ceil(float(CandySurvivalContentTuning.STEP_BEATS) / Js.divisor(world.beats_per_tick()))
		pause_ticks = step_ticks + Reflexes.roll_delay(skill.reflex, dice)
		return 0
	direction = planner.next_direction()
	return direction

## The tick of the press that reacts to what is seen. The press comes even if it is too late by then, as a person's
## would.
func next_press_tick(is_seen: bool, due_tick: int) -> int:
	if due_tick >= world.tick:
		return due_tick
	if not is_seen or due_tick + skill.reflex.reaction_ticks > world.tick:
		return due_tick
	var due: int = world.tick + Reflexes.roll_delay(skill.reflex, dice)
	# When the bot overlooks the cue, a tick in the past gives the usual wait with no press.
	return world.tick - 1 if dice.chance(skill.reflex.overlook_odds) else due

func can_steal() -> bool:
	if player.knocks == 0 or player.is_ghost():
		return false
	var target: int = CandyKnocks.target_of(world, player)
	return target != CandyKnocks.NOBODY and world.players[target if target >= 0 else Js.index(target)].stack >= skill.knock_stack

func is_threatened() -> bool:
	if player.stack < CandyBot.PROTECTED_STACK or player.ghosts == 0 or player.is_ghost():
		return false
	for rival: CandyPlayer in world.players:
		if rival.seat == player.seat or rival.knocks == 0 or rival.is_ghost() or rival.is_dazed():
			continue
		if CandyArena.steps(rival.walker.nearest_cell(), player.walker.nearest_cell()) <= CandyBot.THREAT_STEPS:
			return true
	return false
