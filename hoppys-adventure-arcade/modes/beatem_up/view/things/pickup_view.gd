# Generated from ts-src/modes/beatem_up/view/things/pickup_view.ts. Edit that file, not this one. [39b78215]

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

var pickup: BrawlPickup = null
var item: String = ""
var has_landed: bool = false
var can_expire: bool = false

func attach(body: BrawlBody, art: BrawlArt) -> void:
	super.attach(body, art)
	pickup = body
	sprite.use(art.look.items)
	has_landed = false
	can_expire = pickup.can_expire()

## A pickup that has landed only bobs, so most of the update is skipped.
func update(world: BrawlWorld, art: BrawlArt) -> void:
	var pickup: BrawlPickup = self.pickup
	var age: int = pickup.age_ticks
	var rise: float = BrawlPickupView.BOB * (1.0 + sin((TAU * age) / BrawlPickupView.BOB_TICKS))
	if has_landed and pickup.z == 0.0:
		self.move_to_body()
		sprite.show_after(item, age)
		sprite.set_position(Vector2(0.0, -rise))
	else:
		super.update(world, art)
		has_landed = pickup.is_resting()
		var is_spinning: bool = pickup.weapon() >= 0 and not has_landed
		var turn: float = pickup.facing * age * BrawlPickupView.SPIN if is_spinning else 0.0
		var middle: float = BrawlPickupView.MIDDLE
		item = world.loot.name_of(world, pickup.kind)
		sprite.show_after(item, age)
		sprite.rotation = turn
		sprite.position = Vector2(-middle * sin(turn), middle * (cos(turn) - 1.0) - rise)
		lift.visible = true
	var is_expiring: bool = can_expire and age > BeatemUpContentItems.HARMFUL_LIFE_TICKS - BrawlPickupView.EXPIRY_TICKS
	if is_expiring:
		lift.visible = Easing.blink(age, 5)
