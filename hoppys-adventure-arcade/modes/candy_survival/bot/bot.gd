# Generated from ts-src/modes/candy_survival/bot/bot.ts. Edit that file, not this one. [83c939e7]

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
	self.player = world.players[seat]
	self.skill = skill
	self.planner = CandyPlanner.new(world, seat, skill)
	self.dice = Dice.new(run_seed + (seat + 1) * 104729)

func next_frame() -> int:
	if not self.world.is_playing() or self.player.is_dazed():
		return 0
	self.knock_tick = self.reaction_to(self.can_steal(), self.knock_tick)
	self.ghost_tick = self.reaction_to(self.is_cornered(), self.ghost_tick)
	var frame: int = self.walk()
	if self.world.tick == self.ghost_tick:
		frame += CandyPlayer.GHOST_BUTTON
	elif self.world.tick == self.knock_tick:
		frame += CandyPlayer.KNOCK_BUTTON
	return frame

func walk() -> int:
	var walker: CandyWalker = self.player.walker
	if self.pause_ticks > 0:
		self.pause_ticks -= 1
		return 0
	if walker.is_moving() and walker.next_cell == self.planned_cell:
		return self.direction
	self.planned_cell = walker.next_cell
	if walker.is_moving() and self.dice.chance(self.skill.pause_odds):
		var step_ticks: int = ceili(float(CandyTuning.STEP_BEATS) / self.world.beats_per_tick())
		self.pause_ticks = step_ticks + Reflexes.roll_delay(self.skill.reflex, self.dice)
		return 0
	self.direction = self.planner.next_direction()
	return self.direction

## When it will act on something that it sees. It acts even if the moment has passed by then, as a person would.
func reaction_to(is_seen: bool, due_tick: int) -> int:
	if due_tick >= self.world.tick:
		return due_tick
	if not is_seen or due_tick + self.skill.reflex.reaction_ticks > self.world.tick:
		return due_tick
	var due: int = self.world.tick + Reflexes.roll_delay(self.skill.reflex, self.dice)
	# An overlooked moment is one that it waits out with no press.
	return self.world.tick - 1 if self.dice.chance(self.skill.reflex.overlook_odds) else due

func can_steal() -> bool:
	if self.player.knocks == 0 or self.player.is_ghost():
		return false
	var target: int = CandyKnocks.target_of(self.world, self.player)
	return target != CandyKnocks.NOBODY and self.world.players[target].stack >= self.skill.knock_stack

func is_cornered() -> bool:
	if self.player.stack < CandyBot.PRECIOUS_STACK or self.player.ghosts == 0 or self.player.is_ghost():
		return false
	for rival: CandyPlayer in self.world.players:
		if rival.seat == self.player.seat or rival.knocks == 0 or rival.is_ghost() or rival.is_dazed():
			continue
		if CandyArena.steps(rival.walker.place(), self.player.walker.place()) <= CandyBot.CORNERED_STEPS:
			return true
	return false
