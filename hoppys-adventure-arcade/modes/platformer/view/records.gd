# Generated from ts-src/modes/platformer/view/records.ts. Edit that file, not this one. [26bfe5bd]

## The shell's records, with each level's best time on its card.
extends RecordsScreen
class_name PlatformerRecords

func _ready() -> void:
	super._ready()
	if manifest == null:
		return
	var figures: Figures = Saves.progress().record_of(manifest.id, Navigator.next_options.setup.difficulty).figures
	for card: Node in (self.get_node("%Cards") as HBoxContainer).get_children():
		var ticks: int = figures.amount(PlatformerFigures.best_time(card.get_index() + 1))
		(card.get_node("%Time") as Label).text = "-:--.--" if ticks == 0 else PlatformerFigures.time(ticks)
