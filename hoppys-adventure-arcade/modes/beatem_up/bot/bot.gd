# Generated from ts-src/modes/beatem_up/bot/bot.ts. Edit that file, not this one. [219d3f63]

## A mortal player: it does what its tactics want, unless something that it has noticed would hit it.
extends Bot
class_name BrawlBot

## Keeps its dice apart from those of the run with the same seed.
const SEED_OFFSET: int = 7919

var world: BrawlWorld
var hero: BrawlPlayer
var skill: Dictionary
var sight: BrawlSight
var tricks: BrawlTricks
var tactics: BrawlTactics
var hands: BrawlHands
var is_escaping: bool = false
var escape_frame: int = 0

func _init(world: BrawlWorld, seat: int, skill: Dictionary, run_seed: int) -> void:
	var dice: Dice = Dice.new(run_seed + Js.product(BrawlBot.SEED_OFFSET, seat + 1))
	self.world = world
	hero = world.seats[seat if seat >= 0 else Js.index(seat)]
	self.skill = skill
	sight = BrawlSight.new(skill, dice)
	tricks = BrawlTricks.new(world, hero, dice, skill.trick_odds)
	tactics = BrawlTactics.new(world, hero, sight, tricks)
	hands = BrawlHands.new(skill.press_ticks, skill.reflex.reaction_ticks)

func next_frame() -> int:
	if not world.flow.is_fighting() or not hero.is_present or hero.hp <= 0:
		return BrawlErrands.between_fights(world)
	var is_startled: bool = sight.glance(world)
	var was_mid_trick: bool = tricks.is_under_way()
	var intent: int = tactics.intent()
	if is_startled or world.tick % skill.replan_ticks == 0:
		self.look_out(intent)
	if is_escaping:
		return hands.play(hero, escape_frame, true)
	return hands.play(hero, intent, was_mid_trick or tricks.is_under_way())

func look_out(intent: int) -> void:
	is_escaping = false
	var dangers: Array[BrawlDanger] = []
	for danger: BrawlDanger in sight.dangers(world):
		if not self.can_interrupt(danger):
			dangers.append(danger)
	tricks.is_wary = not dangers.is_empty()
	if dangers.is_empty():
		return
	var evasion: BrawlEvasion = BrawlEvasion.new(world, hero, dangers)
	if evasion.is_safe(intent):
		return
	tricks.abandon()
	is_escaping = true
	escape_frame = evasion.escape(skill.can_roll)

## Whether its next blow will land on the attacker first, and stop the attack.
func can_interrupt(danger: BrawlDanger) -> bool:
	var target: BrawlFoe = tactics.target
	if not target is BrawlEnemy or (target as BrawlEnemy).id != danger.owner_id or (target as BrawlEnemy).has_trait("poise"):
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
