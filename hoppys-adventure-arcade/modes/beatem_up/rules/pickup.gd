# Generated from ts-src/modes/beatem_up/rules/pickup.ts. Edit that file, not this one. [36506b60]

## A consumable or a weapon: lying on the street, tossed through the air, or thrown by Hoppy.
extends BrawlBody
class_name BrawlPickup

## A row of `BrawlItems.CONSUMABLES` or, counting on from their end, of the campaign's weapons.
var kind: int = 0
var charges: int = 0
var age_ticks: int = 0
var speed_x: float = 0.0
var speed_y: float = 0.0
var speed_z: float = 0.0
## Who threw this weapon, while it can still hit; otherwise -1.
var thrower_seat: int = -1

## Its row in the campaign's weapons; below zero for a consumable.
func weapon() -> int:
	return self.kind - BrawlItems.CONSUMABLES.size()

func is_harmful() -> bool:
	if self.weapon() >= 0:
		return false
	var row: int = BrawlCampaign.row_of(BrawlItems.STATUSES, BrawlItems.CONSUMABLES[self.kind].status)
	return row >= 0 and BrawlItems.STATUSES[row].is_harmful

func is_resting() -> bool:
	return self.z <= 0.0 and self.speed_z <= 0.0

func pop_up(way: int) -> void:
	self.thrower_seat = -1
	self.speed_x = way * BrawlItems.TOSS_SPEED
	self.speed_z = BrawlItems.TOSS_LIFT_SPEED

func fall() -> void:
	self.x += self.speed_x
	self.y = clampf(self.y + self.speed_y, 0.0, BrawlCatalog.DEPTH_PX)
	self.speed_z -= BrawlCatalog.GRAVITY
	self.z = maxf(0.0, self.z + self.speed_z)

func sync(tape: Tape) -> void:
	super.sync(tape)
	self.kind = tape.whole(self.kind)
	self.charges = tape.whole(self.charges)
	self.age_ticks = tape.whole(self.age_ticks)
	self.speed_x = tape.real(self.speed_x)
	self.speed_y = tape.real(self.speed_y)
	self.speed_z = tape.real(self.speed_z)
	self.thrower_seat = tape.whole(self.thrower_seat)
