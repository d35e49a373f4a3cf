# Generated from ts-src/modes/beatem_up/rules/foes/enemy.ts. Edit that file, not this one. [18848487]

## An enemy that is not a boss: its state, and how hits change it. Its row and its traits hold all that is special.
@tool
extends BrawlFoe
class_name BrawlEnemy

var spec: Dictionary
var traits: Array[BrawlTrait]
var state: State = State.WAITING
var state_ticks: int = 0
var is_walking: bool = false
## The side of Hoppy that it keeps to: -1 or 1.
var side: int = 1
## Counts down from its last attack. At zero and below it wants a turn, and the lowest gets one.
var rest_ticks: int = 0
var tumble: BrawlTumble = BrawlTumble.new()

# Only traits change the fields below. They are here for the view, and to keep their place in the state hash.
## Counts down to zero. A trait uses it as its cooldown.
var trait_rest_ticks: int = 0
var is_armored: bool = false
var can_revive: bool = false
## True until its blast has gone off.
var is_volatile: bool = false
## What it has stolen, as a row of the campaign's loot, or -1.
var stolen_kind: int = -1
var stolen_charges: int = 0

func _init(row: int, spec: Dictionary) -> void:
	self.row = row
	self.spec = spec
	hp = spec.hp
	traits = BeatemUpRulesTraitsRegistry.make_traits(spec.traits)
	for behaviour: BrawlTrait in traits:
		behaviour.on_spawn(self)

## For views. A rule calls the traits' hooks instead.
func has_trait(name: String) -> bool:
	return (spec.traits as Array).has(name)

## Whether the wave goes on because of it.
func is_living() -> bool:
	if hp > 0:
		return true
	for behaviour: BrawlTrait in traits:
		if behaviour.holds_wave(self):
			return true
	return false

func has_poise() -> bool:
	for behaviour: BrawlTrait in traits:
		if behaviour.has_poise():
			return true
	return false

func flanks() -> bool:
	for behaviour: BrawlTrait in traits:
		if behaviour.flanks():
			return true
	return false

func needs_throw() -> bool:
	for behaviour: BrawlTrait in traits:
		if behaviour.needs_throw(self):
			return true
	return false

func is_on_the_move() -> bool:
	return state == State.WAITING or state == State.CLOSING_IN

func is_attacking() -> bool:
	return state == State.WINDING_UP or state == State.STRIKING

## Whether it uses one of the crowd's turns to attack.
func has_turn() -> bool:
	return state >= State.CLOSING_IN and state <= State.STRIKING

func is_standing() -> bool:
	return state < State.GRABBED

func can_be_hit() -> bool:
	if state == State.AIRBORNE:
		return hp > 0 and tumble.can_be_juggled()
	return self.is_standing() and state != State.DODGING

func enter(state: State) -> void:
	self.state = state
	state_ticks = 0
	is_walking = false

func step(world: BrawlWorld, approach: BrawlApproach) -> void:
	state_ticks += 1
	rest_ticks -= 1
	if trait_rest_ticks > 0:
		trait_rest_ticks -= 1
	var is_overridden: bool = false
	for behaviour: BrawlTrait in traits:
		if behaviour.on_tick(world, self):
			is_overridden = true
	if is_overridden:
		return
	if state <= State.CLOSING_IN:
		approach.step(world, self)
	elif state <= State.STRIKING:
		BrawlEnemyAttack.step(world, self)
	elif self.is_standing():
		self.recover(world)
	else:
		BrawlEnemyFall.step(world, self)

func is_reached(source: BrawlBody, move: Dictionary) -> bool:
	return (self.can_be_hit()
			and absf(z - source.z) <= BrawlMoves.HEIGHT_REACH_PX
			and BrawlStrike.covers(source, move, self, 0.0, 0.0))

func deflects(world: BrawlWorld, move: Dictionary, way: int) -> bool:
	return JsArray.some(traits, func(behaviour: BrawlTrait) -> bool: return behaviour.deflects(world, self, move, way))

func damage_from(_move: Dictionary, damage: int) -> int:
	var taken: int = damage
	for behaviour: BrawlTrait in traits:
		taken = behaviour.damage_taken(self, taken)
	return taken

func react(world: BrawlWorld, player: BrawlPlayer, move: Dictionary, way: int) -> void:
	var resists_launch: bool = traits.any(func(behaviour: BrawlTrait) -> bool: return behaviour.resists_launch(self))
	for behaviour: BrawlTrait in traits:
		behaviour.on_hit(world, self, player, way)
	var goes_flying: bool = hp <= 0 or state == State.AIRBORNE or (move.reaction == "launch" and not resists_launch)
	if not goes_flying and self.is_attacking() and self.has_poise():
		return
	world.threats.cancel_owned_by(id)
	facing = -way
	if goes_flying:
		tumble.launch(self, move, way)
		if hp <= 0:
			BrawlEnemyFall.defeat(world, self, player)
		return
	tumble.speed_x = way * move.push_speed
	self.enter(State.STAGGERED if move.reaction == "stagger" else State.STUNNED)

func sync(tape: Tape) -> void:
	super.sync(tape)
	state = tape.whole(state)
	state_ticks = tape.whole(state_ticks)
	is_armored = tape.flag(is_armored)
	can_revive = tape.flag(can_revive)
	is_volatile = tape.flag(is_volatile)
	is_walking = tape.flag(is_walking)
	side = tape.whole(side)
	rest_ticks = tape.whole(rest_ticks)
	trait_rest_ticks = tape.whole(trait_rest_ticks)
	stolen_kind = tape.whole(stolen_kind)
	stolen_charges = tape.whole(stolen_charges)
	tumble.sync(tape)
	for behaviour: BrawlTrait in traits:
		behaviour.sync(tape)

func recover(world: BrawlWorld) -> void:
	tumble.skid(world, self)
	if state_ticks < self.recovery_ticks():
		return
	tumble.stop()
	self.enter(State.WAITING)

func recovery_ticks() -> int:
	match state:
		State.DODGING:
			return BeatemUpContentFoes.DODGE_TICKS
		State.STAGGERED:
			return BeatemUpContentFoes.STAGGER_TICKS
		State.STUNNED:
			return BeatemUpContentFoes.STUN_TICKS
		_:
			return spec.recovery_ticks

## The order matters: an enemy has a turn from `CLOSING_IN` to `STRIKING`, and is off its feet from `GRABBED` on.
## `DODGING`, `HEALING`, `DORMANT` and `PRIMED` are entered only by traits.
enum State {
	WAITING,
	CLOSING_IN,
	WINDING_UP,
	STRIKING,
	RECOVERING,
	DODGING,
	STAGGERED,
	STUNNED,
	HEALING,
	GRABBED,
	AIRBORNE,
	DOWNED,
	DORMANT,
	RISING,
	PRIMED,
	DEFEATED,
}
