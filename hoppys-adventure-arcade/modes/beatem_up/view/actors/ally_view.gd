# Generated from ts-src/modes/beatem_up/view/actors/ally_view.ts. Edit that file, not this one. [92671e40]

## A friend with a gift.
extends BrawlActorView
class_name BrawlAllyView

## A clip for each `BrawlAlly.State`, in its order.
const CLIPS: Array[String] = ["idle", "move", "windup", "attack", "move"]

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var ally: BrawlAlly = self.body
	self.sprite.use(art.sheet(world.campaign.allies[ally.row].name))
	if world.flow.is_fighting():
		self.sprite.show_after(BrawlAllyView.CLIPS[ally.state], ally.state_ticks, ally.facing)
	else:
		self.sprite.show_after("idle" if world.leader().hp > 0 else "defeat", world.tick, ally.facing)
