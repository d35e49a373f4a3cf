# Generated from ts-src/modes/beatem_up/rules/enemy.ts. Edit that file, not this one. [9b0dbc58]

## A common enemy: its state, and how blows change it. What sets one kind apart is all in its row.
extends BrawlFoe
class_name BrawlEnemy

var spec: Dictionary
var state: BrawlEnemy.State = BrawlEnemy.State.WAITING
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
	self.hp = spec.hp
	self.is_armored = BrawlEnemy.lists(spec, "armor") or BrawlEnemy.lists(spec, "guard")
	self.can_revive = BrawlEnemy.lists(spec, "revive")
	self.is_volatile = BrawlEnemy.lists(spec, "volatile")
	self.can_fly = BrawlEnemy.lists(spec, "fly")
	if self.can_fly:
		self.z = BrawlFoes.HOVER_PX

static func lists(spec: Dictionary, wanted: String) -> bool:
	for listed: String in spec.traits:
		if listed == wanted:
			return true
	return false

func has_trait(wanted: String) -> bool:
	return BrawlEnemy.lists(self.spec, wanted)

## Whether it still holds the gate shut, as one that has yet to revive or to blow up does.
func is_living() -> bool:
	return self.hp > 0 or self.can_revive or self.is_volatile

func is_on_the_move() -> bool:
	return self.state == BrawlEnemy.State.WAITING or self.state == BrawlEnemy.State.CLOSING_IN

func is_attacking() -> bool:
	return self.state == BrawlEnemy.State.WINDING_UP or self.state == BrawlEnemy.State.STRIKING

func is_standing() -> bool:
	return self.state < BrawlEnemy.State.GRABBED

func can_be_hit() -> bool:
	if self.state == BrawlEnemy.State.AIRBORNE:
		return self.hp > 0 and self.tumble.can_be_juggled()
	return self.is_standing() and self.state != BrawlEnemy.State.DODGING

func enter(state: BrawlEnemy.State) -> void:
	self.state = state
	self.state_ticks = 0
	self.is_walking = false

func step(world: BrawlWorld) -> void:
	self.state_ticks += 1
	self.rest_ticks -= 1
	if self.trait_rest_ticks > 0:
		self.trait_rest_ticks -= 1
	if self.can_fly and self.is_standing():
		self.hover()
	if self.is_on_the_move():
		BrawlStalking.step(world, self)
	elif self.is_attacking():
		BrawlEnemyAttack.step(world, self)
	elif self.state == BrawlEnemy.State.HEALING:
		BrawlHealing.step(world, self)
	elif self.is_standing():
		self.recover(world)
	else:
		BrawlEnemyFall.step(world, self)
	# Arrivals start outside the room, and keep coming in whatever happens to them.
	self.x = move_toward(self.x, world.encounter.within(self.x), BrawlFoes.WALK_IN_SPEED)

func is_reached(source: BrawlBody, move: Dictionary) -> bool:
	return (self.can_be_hit()
			and absf(self.z - source.z) <= BrawlMoves.HEIGHT_REACH_PX
			and BrawlStrike.covers(source, move, self, 0.0, 0.0))

func turns_aside(world: BrawlWorld, move: Dictionary, way: int) -> bool:
	return BrawlDefence.turns_aside(world, self, move, way)

func damage_from(_move: Dictionary, damage: int) -> int:
	return 1 if self.is_armored else damage

func react(world: BrawlWorld, player: BrawlPlayer, move: Dictionary, way: int) -> void:
	var is_braced: bool = self.is_armored and not BrawlDefence.is_guarding(self)
	if self.is_armored:
		world.events.cue("armor_break", self, self.spec.name)
	self.is_armored = false
	if self.stolen_kind >= 0:
		BrawlThieving.drop(world, self, -way)
	var goes_flying: bool = self.hp <= 0 or self.state == BrawlEnemy.State.AIRBORNE or (move.reaction == "launch" and not is_braced)
	if not goes_flying and self.is_attacking() and self.has_trait("poise"):
		return
	world.threats.call_back(self.id)
	self.facing = -way
	if goes_flying:
		self.tumble.launch(self, move, way)
		if self.hp <= 0:
			BrawlEnemyFall.defeat(world, self, player)
		return
	self.tumble.speed_x = way * move.push_speed
	self.enter(BrawlEnemy.State.STAGGERED if move.reaction == "stagger" else BrawlEnemy.State.STUNNED)

func sync(tape: Tape) -> void:
	super.sync(tape)
	self.state = tape.whole(self.state)
	self.state_ticks = tape.whole(self.state_ticks)
	self.is_armored = tape.flag(self.is_armored)
	self.can_revive = tape.flag(self.can_revive)
	self.is_volatile = tape.flag(self.is_volatile)
	self.is_walking = tape.flag(self.is_walking)
	self.side = tape.whole(self.side)
	self.rest_ticks = tape.whole(self.rest_ticks)
	self.trait_rest_ticks = tape.whole(self.trait_rest_ticks)
	self.stolen_kind = tape.whole(self.stolen_kind)
	self.stolen_charges = tape.whole(self.stolen_charges)
	self.tumble.sync(tape)

## A blow brings it down within reach, and it is slow to climb out again.
func hover() -> void:
	var is_dazed: bool = self.state == BrawlEnemy.State.STAGGERED or self.state == BrawlEnemy.State.STUNNED
	if is_dazed:
		self.z = move_toward(self.z, 0.0, BrawlFoes.SINK_SPEED)
	else:
		self.z = move_toward(self.z, BrawlFoes.HOVER_PX, BrawlFoes.CLIMB_SPEED)

func recover(world: BrawlWorld) -> void:
	self.tumble.skid(world, self)
	if self.state_ticks < self.recovery_ticks():
		return
	self.tumble.stop()
	self.enter(BrawlEnemy.State.WAITING)

func recovery_ticks() -> int:
	match self.state:
		BrawlEnemy.State.DODGING:
			return BrawlFoes.DODGE_TICKS
		BrawlEnemy.State.STAGGERED:
			return BrawlFoes.STAGGER_TICKS
		BrawlEnemy.State.STUNNED:
			return BrawlFoes.STUN_TICKS
		_:
			return self.spec.recovery_ticks

## Before `GRABBED` it is on its feet. `DORMANT` is a first defeat that it will rise from, and `PRIMED` one that it will blow up in.
enum State { WAITING, CLOSING_IN, WINDING_UP, STRIKING, RECOVERING, DODGING, STAGGERED, STUNNED, HEALING, GRABBED, AIRBORNE, DOWNED, DORMANT, RISING, PRIMED, DEFEATED }
