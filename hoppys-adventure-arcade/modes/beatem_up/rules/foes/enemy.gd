# Generated from ts-src/modes/beatem_up/rules/foes/enemy.ts. Edit that file, not this one. [cba5f666]

## A common enemy: its state, and how blows change it. What sets one kind apart is all in its row.
extends BrawlFoe
class_name BrawlEnemy

var spec: Dictionary
var state: State = State.WAITING
var state_ticks: int = 0
var is_armored: bool = false
var can_revive: bool = false
## Until its last blast has gone off.
var is_volatile: bool = false
var is_walking: bool = false
## The side of Hoppy that it keeps to: -1 or 1.
var side: int = 1
## Counts down from its last attack. At zero and below it wants a turn, and the lowest gets one.
var rest_ticks: int = 0
## Until it can dodge, heal or steal again.
var trait_rest_ticks: int = 0
## What it has pocketed, as `BrawlLoot` numbers things, or -1.
var stolen_kind: int = -1
var stolen_charges: int = 0
var tumble: BrawlTumble = BrawlTumble.new()
var can_fly: bool = false

func _init(row: int, spec: Dictionary) -> void:
	self.row = row
	self.spec = spec
	hp = spec.hp
	is_armored = BrawlEnemy.lists(spec, "armor") or BrawlEnemy.lists(spec, "guard")
	can_revive = BrawlEnemy.lists(spec, "revive")
	is_volatile = BrawlEnemy.lists(spec, "volatile")
	can_fly = BrawlEnemy.lists(spec, "fly")
	if can_fly:
		z = BeatemUpContentFoes.HOVER_PX

static func lists(spec: Dictionary, wanted: String) -> bool:
	for listed: String in spec.traits:
		if listed == wanted:
			return true
	return false

func has_trait(wanted: String) -> bool:
	return BrawlEnemy.lists(spec, wanted)

## Whether it still holds the gate shut, as one that has yet to revive or to blow up does.
func is_living() -> bool:
	return hp > 0 or can_revive or is_volatile

func is_on_the_move() -> bool:
	return state == State.WAITING or state == State.CLOSING_IN

func is_attacking() -> bool:
	return state == State.WINDING_UP or state == State.STRIKING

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

func step(world: BrawlWorld) -> void:
	state_ticks += 1
	rest_ticks -= 1
	if trait_rest_ticks > 0:
		trait_rest_ticks -= 1
	if can_fly and self.is_standing():
		self.hover()
	if self.is_on_the_move():
		BrawlApproach.step(world, self)
	elif self.is_attacking():
		BrawlEnemyAttack.step(world, self)
	elif state == State.HEALING:
		BrawlHealing.step(world, self)
	elif self.is_standing():
		self.recover(world)
	else:
		BrawlEnemyFall.step(world, self)
	# Arrivals start outside the room, and keep coming in whatever happens to them.
	x = move_toward(x, world.encounter.within(x), BeatemUpContentFoes.WALK_IN_SPEED)

func is_reached(source: BrawlBody, move: Dictionary) -> bool:
	return (self.can_be_hit()
			and absf(z - source.z) <= BrawlMoves.HEIGHT_REACH_PX
			and BrawlStrike.covers(source, move, self, 0.0, 0.0))

func turns_aside(world: BrawlWorld, move: Dictionary, way: int) -> bool:
	return BrawlDefence.turns_aside(world, self, move, way)

func damage_from(_move: Dictionary, damage: int) -> int:
	return 1 if is_armored else damage

func react(world: BrawlWorld, player: BrawlPlayer, move: Dictionary, way: int) -> void:
	var is_braced: bool = is_armored and not BrawlDefence.is_guarding(self)
	if is_armored:
		world.events.cue("armor_break", self, spec.name)
	is_armored = false
	if stolen_kind >= 0:
		BrawlThieving.drop(world, self, -way)
	var goes_flying: bool = hp <= 0 or state == State.AIRBORNE or (move.reaction == "launch" and not is_braced)
	if not goes_flying and self.is_attacking() and self.has_trait("poise"):
		return
	world.threats.call_back(id)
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

## A blow brings it down within reach, and it is slow to climb out again.
func hover() -> void:
	var is_dazed: bool = state == State.STAGGERED or state == State.STUNNED
	if is_dazed:
		z = move_toward(z, 0.0, BeatemUpContentFoes.SINK_SPEED)
	else:
		z = move_toward(z, BeatemUpContentFoes.HOVER_PX, BeatemUpContentFoes.CLIMB_SPEED)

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

## Before `GRABBED` it is on its feet. `DORMANT` is a first defeat that it will rise from, and `PRIMED` one that it will blow up in.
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
