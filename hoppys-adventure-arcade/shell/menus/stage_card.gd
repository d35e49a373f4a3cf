# Generated from ts-src/shell/menus/stage_card.ts. Edit that file, not this one. [527a6bc0]

## A stage on the records screen: its best rank, and a way in once it is unlocked.
extends Button
class_name StageCard

const LOCKED_TINT: Color = Color(1.0, 1.0, 1.0, 0.5)

func show_stage(title: String, is_unlocked: bool) -> void:
	(self.get_node("%Title") as Label).text = title
	(self.get_node("%Offer") as Label).text = "Start here" if is_unlocked else "Locked"
	accessibility_name = title
	modulate = Color.WHITE if is_unlocked else StageCard.LOCKED_TINT
	MenuList.enable(self, is_unlocked)

func show_rank(rank: String) -> void:
	(self.get_node("%Rank") as Label).text = "-" if rank == "" else rank
