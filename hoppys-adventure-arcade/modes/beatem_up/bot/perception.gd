# Generated from ts-src/modes/beatem_up/bot/perception.ts. Edit that file, not this one. [9ed86402]

## The warnings and shots that a bot has noticed. It notices each warning late, and overlooks some with their shots.
@tool
extends RefCounted
class_name BrawlPerception

const NEVER: int = 2000000000
## How many warnings are remembered: more than can appear while one threat lasts.
const MEMORY: int = 48

var skill: Dictionary
var dice: Dice
var seen_ids: Array[int] = []
var noticed_ticks: Array[int] = []

func _init(skill: Dictionary, dice: Dice) -> void:
	self.skill = skill
	self.dice = dice

func reaction_ticks() -> int:
	return Reflexes.roll_delay(skill.reflex, dice)

## Starts the reaction time of each new warning. True on a tick when a reaction time ends.
func update(world: BrawlWorld) -> bool:
	for warning: BrawlWarning in world.threats.warnings:
		if warning.clock <= 1:
			self.has_noticed(world, warning.id)
	return noticed_ticks.has(world.tick)

func dangers(world: BrawlWorld) -> Array[BrawlDanger]:
	var dangers: Array[BrawlDanger] = []
	for warning: BrawlWarning in world.threats.warnings:
		if warning.is_in_view(world.camera) and self.has_noticed(world, warning.id):
			self.add_dangers(warning, dangers)
	for shot: BrawlShot in world.threats.shots:
		if self.has_noticed(world, shot.warning_id):
			dangers.append(BrawlDanger.of_shot(shot))
	return dangers

func add_dangers(warning: BrawlWarning, dangers: Array[BrawlDanger]) -> void:
	if warning.spec.height_px > 0:
		dangers.append(BrawlDanger.of_area(warning))
	for heading: Dictionary in warning.spec.headings:
		for live_tick: int in range(0, warning.live_ticks, BeatemUpContentCatalog.BURST_GAP_TICKS):
			if warning.clock < warning.warn_ticks + live_tick:
				dangers.append(BrawlDanger.of_coming_shot(warning, heading, live_tick))

func has_noticed(world: BrawlWorld, id: int) -> bool:
	for index: int in range(seen_ids.size()):
		if seen_ids[index] == id:
			return world.tick >= Js.item(noticed_ticks, index, NAN)
	var is_overlooked: bool = dice.chance(skill.reflex.overlook_odds)
	var delay_ticks: int = self.reaction_ticks()
	seen_ids.push_front(id)
	noticed_ticks.push_front(BrawlPerception.NEVER if is_overlooked else world.tick + delay_ticks)
	if seen_ids.size() > BrawlPerception.MEMORY:
		JsArray.splice(seen_ids, BrawlPerception.MEMORY, 1)
		JsArray.splice(noticed_ticks, BrawlPerception.MEMORY, 1)
	return false
