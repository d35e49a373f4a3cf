# Generated from ts-src/modes/beatem_up/view/things/prop_view.ts. Edit that file, not this one. [e5d0556f]

## Something breakable: whole, damaged, or wreckage.
extends BrawlActorView
class_name BrawlPropView

func show_state(world: BrawlWorld, _art: BrawlArt) -> void:
	var prop: BrawlProp = self.body
	var damage: String = "damaged" if prop.hp > 0 else "broken"
	self.sprite.show_frame(str(prop.spec.name) + "_" + str(damage if prop.hp < prop.spec.hp else "intact"), 0)
	self.show_blow(world, prop.flash_tick)
	# Wreckage is walked over, so it goes under everyone.
	self.lift.z_index = 0 if prop.hp > 0 else -2
