# Generated from ts-src/modes/beatem_up/bot/bot.ts. Edit that file, not this one. [33d0448e]

## A bot that can lose. It follows its tactics, unless a threat that it has noticed would hit it.
@tool
extends Bot
class_name BrawlBot

## Makes the bot's seed differ from the run's.
const SEED_OFFSET: int = 7919

var world: BrawlWorld
var hero: BrawlPlayer
var skill: Dictionary
var perception: BrawlPerception
var extra_moves: BrawlExtraMoves
var tactics: BrawlTactics
var input: BrawlInputFilter
var is_escaping: bool = false
var escape_frame: int = 0

func _init(world: BrawlWorld, seat: int, skill: Dictionary, run_seed: int) -> void:
	var dice: Dice = Dice.new(run_seed + Js.product(BrawlBot.SEED_OFFSET, seat + 1))
	self.world = world
	hero = world.seats[seat if seat >= 0 else Js.index(seat)]
	self.skill = skill
	perception = BrawlPerception.new(skill, dice)
	extra_moves = BrawlExtraMoves.new(world, hero, dice, skill.move_odds)
	tactics = BrawlTactics.new(world, hero, perception, extra_moves)
	input = BrawlInputFilter.new(skill.press_ticks, skill.reflex.reaction_ticks)

func next_frame() -> int:
	if not world.flow.is_fighting() or not hero.is_present or hero.hp <= 0:
		return BrawlSideGoals.between_fights(world)
	var has_new_danger: bool = perception.update(world)
	var was_mid_move: bool = extra_moves.is_under_way()
	var intent: int = tactics.intent()
	if has_new_danger or world.tick % skill.replan_ticks == 0:
		self.plan_escape(intent)
	if is_escaping:
		return input.filter(hero, escape_frame, true)
	return input.filter(hero, intent, was_mid_move or extra_moves.is_under_way())

func plan_escape(intent: int) -> void:
	is_escaping = false
	var dangers: Array[BrawlDanger] = []
	for danger: BrawlDanger in perception.dangers(world):
		if not self.can_interrupt(danger):
			dangers.append(danger)
	extra_moves.sees_danger = not dangers.is_empty()
	if dangers.is_empty():
		return
	var evasion: BrawlEvasion = BrawlEvasion.new(world, hero, dangers)
	if evasion.is_safe(intent):
		return
	extra_moves.cancel()
	is_escaping = true
	escape_frame = evasion.escape(skill.can_roll)

## Whether its next hit will land on the attacker first, and stop the attack.
func can_interrupt(danger: BrawlDanger) -> bool:
	var target: BrawlFoe = tactics.target
	if not target is BrawlEnemy or (target as BrawlEnemy).id != danger.owner_id or (target as BrawlEnemy).has_poise():
		return false
	if BrawlOpenings.needs_kick(target) or BrawlOpenings.needs_throw(target):
		return false
	var first_step: Dictionary = world.campaign.moves[Js.index(world.campaign.combo_move(hero.gear.weapon, 0))]
	var is_swinging: bool = hero.state == BrawlPlayer.State.ATTACK
	var busy_ticks: int = hero.attack.move.ticks - hero.state_ticks if is_swinging else 0
	var needed_ticks: int = busy_ticks + BrawlMoves.contact_tick(first_step) + skill.press_ticks
	return ((target as BrawlEnemy).state == BrawlEnemy.State.WINDING_UP
			and danger.from_tick > needed_ticks
			and tactics.is_in_reach(target))
