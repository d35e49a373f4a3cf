# Generated from ts-src/modes/beatem_up/view/things/prop_view.ts. Edit that file, not this one. [e58a1d41]

## Something breakable: whole, damaged, or wreckage.
extends BrawlActorView
class_name BrawlPropView

## A prop has stopped flashing and shivering this long after a blow.
const STRUCK_TICKS: int = 12

var shown_hp: int = -1

func attach(body: BrawlBody, art: BrawlArt) -> void:
	super.attach(body, art)
	shown_hp = -1

## A prop changes only when it is hit, so most ticks skip the update.
func update(world: BrawlWorld, art: BrawlArt) -> void:
	var prop: BrawlProp = body
	if prop.hp == shown_hp and world.tick - prop.flash_tick > BrawlPropView.STRUCK_TICKS:
		return
	shown_hp = prop.hp
	super.update(world, art)

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var prop: BrawlProp = body
	var damage: String = "damaged" if prop.hp > 0 else "broken"
	sprite.use(art.prop_sheet(prop.spec.name))
	sprite.show_frame(str(prop.spec.name) + "_" + (damage if prop.hp < prop.spec.hp else "intact"), 0)
	self.show_blow(world, prop.flash_tick)
	# Wreckage is walked over, so it goes under everyone.
	lift.z_index = 0 if prop.hp > 0 else -2
