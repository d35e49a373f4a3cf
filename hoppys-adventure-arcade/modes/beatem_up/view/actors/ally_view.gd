# Generated from ts-src/modes/beatem_up/view/actors/ally_view.ts. Edit that file, not this one. [5a7ae580]

## A friend with a gift.
extends BrawlActorView
class_name BrawlAllyView

const CLIPS: Dictionary = {
	BrawlAlly.State.AWAY: "idle",
	BrawlAlly.State.ARRIVING: "move",
	BrawlAlly.State.OFFERING: "windup",
	BrawlAlly.State.GIVING: "attack",
	BrawlAlly.State.LEAVING: "move",
}

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var ally: BrawlAlly = body
	sprite.use(art.sheet(world.campaign.allies[ally.row].name))
	if world.flow.is_fighting():
		sprite.show_after(BrawlAllyView.CLIPS[ally.state], ally.state_ticks, ally.facing)
	else:
		sprite.show_after("idle" if world.leader().hp > 0 else "defeat", world.tick, ally.facing)
