# Generated from ts-src/modes/beatem_up/rules/street/pickup.ts. Edit that file, not this one. [32c0b37b]

## A consumable or a weapon: lying on the street, tossed through the air, or thrown by Hoppy.
@tool
extends BrawlBody
class_name BrawlPickup

## A row of the campaign's loot.
var kind: int = 0
var charges: int = 0
var age_ticks: int = 0
var speed_x: float = 0.0
var speed_y: float = 0.0
var speed_z: float = 0.0
## Who threw this weapon, while it can still hit; otherwise -1.
var thrower_seat: int = -1
## A district's scene put it there, so it waits however long the players take.
var is_placed: bool = false

## Its row in the campaign's weapons; below zero for a consumable.
func weapon() -> int:
	return kind - BeatemUpContentItems.CONSUMABLES.size()

func is_harmful() -> bool:
	if kind >= BeatemUpContentItems.CONSUMABLES.size():
		return false
	var status: Variant = BeatemUpContentItems.CONSUMABLES[kind if kind >= 0 else Js.index(kind)].get("status")
	return status != null and BeatemUpContentStatuses.STATUSES[status if status >= 0 else Js.index(status)].is_harmful

func can_expire() -> bool:
	return not is_placed and self.is_harmful()

func is_resting() -> bool:
	return z <= 0.0 and speed_z <= 0.0

func pop_up(way: int) -> void:
	thrower_seat = -1
	speed_x = way * BeatemUpContentItems.TOSS_SPEED
	speed_z = BeatemUpContentItems.TOSS_LIFT_SPEED

func fall() -> void:
	x += speed_x
	y = clampf(y + speed_y, 0.0, BeatemUpContentCatalog.DEPTH_PX)
	speed_z -= BeatemUpContentCatalog.GRAVITY
	z = maxf(0.0, z + speed_z)

func sync(tape: Tape) -> void:
	super.sync(tape)
	kind = tape.whole(kind)
	charges = tape.whole(charges)
	age_ticks = tape.whole(age_ticks)
	speed_x = tape.real(speed_x)
	speed_y = tape.real(speed_y)
	speed_z = tape.real(speed_z)
	thrower_seat = tape.whole(thrower_seat)
	is_placed = tape.flag(is_placed)
