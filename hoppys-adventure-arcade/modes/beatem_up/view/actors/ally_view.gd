# Generated from ts-src/modes/beatem_up/view/actors/ally_view.ts. Edit that file, not this one. [77c03db9]

## An ally, who walks in, gives an item and leaves.
extends BrawlActorView
class_name BrawlAllyView

const CLIPS: Dictionary = {
	BrawlAlly.State.AWAY: "idle",
	BrawlAlly.State.ARRIVING: "move",
	BrawlAlly.State.OFFERING: "windup",
	BrawlAlly.State.GIVING: "attack",
	BrawlAlly.State.LEAVING: "move",
}

var shown_row: int = -1

func attach(body: BrawlBody, art: BrawlArt) -> void:
	super.attach(body, art)
	shown_row = -1

func show_state(world: BrawlWorld, art: BrawlArt) -> void:
	var ally: BrawlAlly = body
	if ally.row != shown_row:
		sprite.use(art.sheet(world.campaign.allies[ally.row].name))
	shown_row = ally.row
	if world.flow.is_fighting():
		sprite.show_after(BrawlAllyView.CLIPS[ally.state], ally.state_ticks, ally.facing)
	else:
		sprite.show_after("idle" if world.leader().hp > 0 else "defeat", world.tick, ally.facing)
