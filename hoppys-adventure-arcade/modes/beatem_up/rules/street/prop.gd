# Generated from ts-src/modes/beatem_up/rules/street/prop.ts. Edit that file, not this one. [3e7ef80b]

## Something breakable. It blocks the way until it breaks, and then stays as wreckage.
@tool
extends BrawlBody
class_name BrawlProp

var row: int = 0
var spec: Dictionary
var hp: int = 0
## The world tick on which it was last hit.
var flash_tick: int = 0
## What it holds, as a row of the campaign's loot.
var contents: int = 0

func _init(row: int, spec: Dictionary) -> void:
	self.row = row
	self.spec = spec
	hp = spec.hp

func take_hit(world: BrawlWorld, player: BrawlPlayer, damage: int) -> void:
	flash_tick = world.tick
	if damage < hp:
		hp -= damage
		world.events.cue("prop_hit", self, spec.name, hp)
		return
	self.smash(world)
	player.score.award(world, self, Js.product(BeatemUpContentScoring.PROP_POINTS, player.score.multiplier()))

func smash(world: BrawlWorld) -> void:
	hp = 0
	world.threats.cancel_owned_by(id)
	world.events.cue("prop_break", self, spec.name)
	world.loot.toss(world, world.campaign.loot[contents if contents >= 0 else Js.index(contents)], self, 0)

func sync(tape: Tape) -> void:
	super.sync(tape)
	hp = tape.whole(hp)
	flash_tick = tape.whole(flash_tick)
	contents = tape.whole(contents)
