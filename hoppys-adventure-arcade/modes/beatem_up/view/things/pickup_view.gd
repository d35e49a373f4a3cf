# Generated from ts-src/modes/beatem_up/view/things/pickup_view.ts. Edit that file, not this one. [0c078d11]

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

var has_landed: bool = false
var can_expire: bool = false

func attach(body: BrawlBody, art: BrawlArt) -> void:
	super.attach(body, art)
	sprite.use(art.look.items)
	has_landed = false
	can_expire = (body as BrawlPickup).is_harmful()

## A pickup that has landed only bobs, so most of the update is skipped.
func update(world: BrawlWorld, art: BrawlArt) -> void:
	var pickup: BrawlPickup = body
	var is_resting: bool = pickup.is_resting()
	if is_resting and has_landed:
		self.move_to_body()
		sprite.show_after(sprite.clip, pickup.age_ticks)
		self.bob(pickup.age_ticks, 0.0)
	else:
		super.update(world, art)
	has_landed = is_resting

func show_state(world: BrawlWorld, _art: BrawlArt) -> void:
	var pickup: BrawlPickup = body
	var is_spinning: bool = pickup.weapon() >= 0 and not pickup.is_resting()
	var turn: float = pickup.facing * pickup.age_ticks * BrawlPickupView.SPIN if is_spinning else 0.0
	sprite.show_after(world.loot.name_of(world, pickup.kind), pickup.age_ticks)
	sprite.rotation = turn
	lift.visible = true
	self.bob(pickup.age_ticks, turn)

func bob(age: int, turn: float) -> void:
	var rise: float = BrawlPickupView.BOB * (1.0 + Easing.wave(age, BrawlPickupView.BOB_TICKS))
	var middle: float = BrawlPickupView.MIDDLE
	sprite.position = Vector2(-middle * sin(turn), middle * (cos(turn) - 1.0) - rise)
	var is_expiring: bool = can_expire and age > BeatemUpContentItems.HARMFUL_LIFE_TICKS - BrawlPickupView.EXPIRY_TICKS
	if is_expiring:
		lift.visible = Easing.blink(age, 5)
