# Generated from ts-src/modes/beatem_up/view/things/pickup_view.ts. Edit that file, not this one. [0bedfbf5]

## An item or a weapon: bobbing where it lies, or spinning through the air.
extends BrawlActorView
class_name BrawlPickupView

const BOB: float = 4.0
const BOB_TICKS: int = 70
## Radians a tick.
const SPIN: float = 0.45
## From an item's pivot on the ground up to its middle, in screen pixels.
const MIDDLE: float = 26.0
## A harmful item blinks for this long before it goes.
const EXPIRY_TICKS: int = 90

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var pickup: BrawlPickup = self.body
	var age: int = pickup.age_ticks
	var is_spinning: bool = pickup.weapon() >= 0 and not pickup.is_resting()
	var turn: float = pickup.facing * age * BrawlPickupView.SPIN if is_spinning else 0.0
	var bob: float = BrawlPickupView.BOB * (1.0 + BrawlEasing.wave(age, BrawlPickupView.BOB_TICKS))
	var middle: float = BrawlPickupView.MIDDLE
	self.sprite.use(art.look.items)
	self.sprite.show_after(world.loot.name_of(world, pickup.kind), age)
	self.sprite.rotation = turn
	self.sprite.position = Vector2(-middle * sin(turn), middle * (cos(turn) - 1.0) - bob)
	var is_expiring: bool = age > BrawlItems.HARMFUL_LIFE_TICKS - BrawlPickupView.EXPIRY_TICKS and pickup.is_harmful()
	self.lift.visible = not is_expiring or BrawlEasing.blink(age, 5)
