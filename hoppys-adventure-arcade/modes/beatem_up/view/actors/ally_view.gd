# Generated from ts-src/modes/beatem_up/view/actors/ally_view.ts. Edit that file, not this one. [9fd1be8a]

## A friend with a gift.
extends BrawlActorView
class_name BrawlAllyView

## A clip for each `BrawlAlly.State`, in its order.
const CLIPS: Array[String] = ["idle", "move", "windup", "attack", "move"]

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var ally: BrawlAlly = body
	sprite.use(art.sheet(world.campaign.allies[ally.row].name))
	if world.flow.is_fighting():
		sprite.show_after(BrawlAllyView.CLIPS[ally.state], ally.state_ticks, ally.facing)
	else:
		sprite.show_after("idle" if world.leader().hp > 0 else "defeat", world.tick, ally.facing)
