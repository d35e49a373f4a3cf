# Generated from ts-src/shell/hub/district_card.ts. Edit that file, not this one. [7b81e4b9]

## A district on the records screen: its best rank, and a way in once it is unlocked.
extends Button
class_name DistrictCard

const LOCKED_TINT: Color = Color(1.0, 1.0, 1.0, 0.5)

func show_district(title: String, is_unlocked: bool) -> void:
	(self.get_node("%Title") as Label).text = title
	(self.get_node("%Offer") as Label).text = "Start here" if is_unlocked else "Locked"
	accessibility_name = title
	modulate = Color.WHITE if is_unlocked else DistrictCard.LOCKED_TINT
	MenuList.enable(self, is_unlocked)

func show_rank(rank: String) -> void:
	(self.get_node("%Rank") as Label).text = "-" if rank == "" else rank
