# Generated from ts-src/modes/candy_survival/bot/bot.ts. Edit that file, not this one. [31f7f45c]

## Plays a seat from what is on the screen. It keeps no plan, so it can take a seat over at any tick.
extends Bot
class_name CandyBot

## It turns ghost to save a stack this tall from a rival this near.
const PRECIOUS_STACK: int = 4
const CORNERED_STEPS: int = 3
const UNSEEN: int = -1

var world: CandyWorld
var player: CandyPlayer
var skill: Dictionary
var planner: CandyPlanner
var dice: Dice
var direction: int = 0
var planned_cell: int = CandyArena.NOWHERE
var pause_ticks: int = 0
## The ticks at which it will have reacted to a chance and to a threat.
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
	knock_tick = self.reaction_to(self.can_steal(), knock_tick)
	ghost_tick = self.reaction_to(self.is_cornered(), ghost_tick)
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

## When it will act on something that it sees. It acts even if the moment has passed by then, as a person would.
func reaction_to(is_seen: bool, due_tick: int) -> int:
	if due_tick >= world.tick:
		return due_tick
	if not is_seen or due_tick + skill.reflex.reaction_ticks > world.tick:
		return due_tick
	var due: int = world.tick + Reflexes.roll_delay(skill.reflex, dice)
	# An overlooked moment is one that it waits out with no press.
	return world.tick - 1 if dice.chance(skill.reflex.overlook_odds) else due

func can_steal() -> bool:
	if player.knocks == 0 or player.is_ghost():
		return false
	var target: int = CandyKnocks.target_of(world, player)
	return target != CandyKnocks.NOBODY and world.players[target if target >= 0 else Js.index(target)].stack >= skill.knock_stack

func is_cornered() -> bool:
	if player.stack < CandyBot.PRECIOUS_STACK or player.ghosts == 0 or player.is_ghost():
		return false
	for rival: CandyPlayer in world.players:
		if rival.seat == player.seat or rival.knocks == 0 or rival.is_ghost() or rival.is_dazed():
			continue
		if CandyArena.steps(rival.walker.place(), player.walker.place()) <= CandyBot.CORNERED_STEPS:
			return true
	return false
