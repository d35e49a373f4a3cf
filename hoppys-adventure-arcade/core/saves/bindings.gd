# Generated from ts-src/core/saves/bindings.ts. Edit that file, not this one. [9b29ee34]

## The keys, or the pad buttons, that a player has chosen. Slots are numbered through `Buttons.NAMES` in order.
@tool
extends RefCounted
class_name Bindings

const UNBOUND: int = -1
const NO_SLOT: int = -1
const HIGHEST_CODE: int = 4194447
## A trigger's code is this plus its axis.
const TRIGGER_BASE: int = 100
## Godot's numbers. Escape, F11, Guide and Start are left out: they keep their meaning.
static var KEY_RANGES: Array[Array] = [
	[32, 255] as Array[int],
	[4194306, 4194341] as Array[int],
	[4194343, 4194447] as Array[int],
]
static var PAD_RANGES: Array[Array] = [
	[0, 4] as Array[int],
	[7, 20] as Array[int],
	[104, 105] as Array[int],
]

var is_pad: bool = false
## One for each slot; empty while the project's own input map applies.
var codes: Array[int] = []

func _init(is_pad: bool) -> void:
	self.is_pad = is_pad

func slots_per_action() -> int:
	return 1 if is_pad else 2

func first_slot_of(action: String) -> int:
	var slot: int = 0
	for button_name: String in Buttons.NAMES:
		if button_name == action:
			return slot
		slot += self.slots_per_action()
	return Bindings.NO_SLOT

func action_of(slot: int) -> String:
	return Buttons.NAMES[Js.index(Js.trunc(float(slot) / Js.divisor(self.slots_per_action())))]

func slot_of(code: int) -> int:
	return codes.find(code)

## The codes that are bound to an action.
func codes_of(action: String) -> Array[int]:
	var found: Array[int] = []
	for slot: int in range(codes.size()):
		if self.action_of(slot) == action and codes[slot] != Bindings.UNBOUND:
			found.append(codes[slot])
	return found

func allows(code: int) -> bool:
	var spans: Array[Array] = Bindings.PAD_RANGES if is_pad else Bindings.KEY_RANGES
	for span: Array[int] in spans:
		if code >= Js.item(span, 0, NAN) and code <= Js.item(span, 1, NAN):
			return true
	return false

## A slot that already has the code gets this slot's old one. Refused if that would leave an action with none.
func bind(slot: int, code: int) -> bool:
	if not self.allows(code):
		return false
	var rival: int = self.slot_of(code)
	if rival != Bindings.NO_SLOT:
		var rival_action: String = self.action_of(rival)
		var takes_last: bool = rival_action != self.action_of(slot) and self.codes_of(rival_action).size() == 1
		if takes_last and (slot >= 0 and slot < codes.size() and codes[slot] == Bindings.UNBOUND):
			return false
		Js.store(codes, rival, codes[slot if slot >= 0 else Js.index(slot)])
	Js.store(codes, slot, code)
	return true
