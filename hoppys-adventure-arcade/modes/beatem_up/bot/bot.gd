# Generated from ts-src/modes/beatem_up/bot/bot.ts. Edit that file, not this one. [c71f1619]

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
	var dice: Dice = Dice.new(run_seed + BrawlBot.SEED_OFFSET * (seat + 1))
	self.world = world
	self.hero = world.seats[seat]
	self.skill = skill
	self.sight = BrawlSight.new(skill, dice)
	self.tricks = BrawlTricks.new(world, self.hero, dice, skill.trick_odds)
	self.tactics = BrawlTactics.new(world, self.hero, self.sight, self.tricks)
	self.hands = BrawlHands.new(skill.press_ticks, skill.reaction_ticks)

func next_frame() -> int:
	if not self.world.flow.is_fighting() or not self.hero.is_present or self.hero.hp <= 0:
		return BrawlErrands.between_fights(self.world)
	var is_startled: bool = self.sight.glance(self.world)
	var was_mid_trick: bool = self.tricks.is_under_way()
	var intent: int = self.tactics.intent()
	if is_startled or self.world.tick % self.skill.replan_ticks == 0:
		self.look_out(intent)
	if self.is_escaping:
		return self.hands.play(self.hero, self.escape_frame, true)
	return self.hands.play(self.hero, intent, was_mid_trick or self.tricks.is_under_way())

func look_out(intent: int) -> void:
	self.is_escaping = false
	var dangers: Array[BrawlDanger] = []
	for danger: BrawlDanger in self.sight.dangers(self.world):
		if not self.can_interrupt(danger):
			dangers.append(danger)
	self.tricks.is_wary = not dangers.is_empty()
	if dangers.is_empty():
		return
	var evasion: BrawlEvasion = BrawlEvasion.new(self.world, self.hero, dangers)
	if evasion.is_safe(intent):
		return
	self.tricks.abandon()
	self.is_escaping = true
	self.escape_frame = evasion.escape(self.skill.can_roll)

## Whether its next blow will land on the attacker first, and stop the attack.
func can_interrupt(danger: BrawlDanger) -> bool:
	var target: BrawlFoe = self.tactics.target
	if not (target is BrawlEnemy) or (target as BrawlEnemy).id != danger.owner_id or (target as BrawlEnemy).has_trait("poise"):
		return false
	if BrawlOpenings.needs_kick(target) or BrawlOpenings.needs_throw(target):
		return false
	var first_step: Dictionary = self.world.campaign.moves[self.world.campaign.combo_move(self.hero.gear.weapon, 0)]
	var is_swinging: bool = self.hero.state == BrawlPlayer.State.ATTACK
	var busy_ticks: int = self.hero.attack.move.ticks - self.hero.state_ticks if is_swinging else 0
	var needed_ticks: int = busy_ticks + BrawlMoves.contact_tick(first_step) + self.skill.press_ticks
	return ((target as BrawlEnemy).state == BrawlEnemy.State.WINDING_UP
			and danger.from_tick > needed_ticks
			and self.tactics.is_in_reach(target))
