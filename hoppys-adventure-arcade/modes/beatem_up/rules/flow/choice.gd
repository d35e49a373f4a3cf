# Generated from ts-src/modes/beatem_up/rules/flow/choice.ts. Edit that file, not this one. [0ff96222]

# One card of a choice. `picture` names an item or an actor's sheet.
# interface ChoiceOption {
#   title: string;
#   text: string;
#   picture: string;
# }

## A menu between fights. It is a rule and takes input frames, so a replay makes the same choice. Any player can use it.
@tool
extends RefCounted
class_name BrawlChoice

const COLUMNS: int = 4
const CONFIRM_BUTTONS: int = Buttons.ATTACK + Buttons.JUMP
## Someone still pressing attack as the cards come up must not pick one by accident.
const LOCKED_TICKS: int = 40

var cursor: int = 0
var held: int = 0

## True once the card under the cursor is taken.
func step(world: BrawlWorld, clock: int) -> bool:
	var frame: int = 0
	for player: BrawlPlayer in world.players:
		frame = Js.int32(frame | player.controls.held)
	var pressed: int = 0 if clock <= 1 else Js.int32(frame & ~held)
	held = frame
	var count: int = world.variant.options(world).size()
	var row_step: int = BrawlChoice.COLUMNS if count > BrawlChoice.COLUMNS else 0
	var moved: int = Buttons.axis(pressed, Buttons.LEFT, Buttons.RIGHT) + Js.product(Buttons.axis(pressed, Buttons.UP, Buttons.DOWN), row_step)
	cursor = posmod(cursor + moved, count)
	if moved != 0:
		world.events.cue("cursor", world.leader(), "", cursor)
	return clock >= BrawlChoice.LOCKED_TICKS and Buttons.holds(pressed, BrawlChoice.CONFIRM_BUTTONS)

func sync(tape: Tape) -> void:
	cursor = tape.whole(cursor)
	held = tape.whole(held)
