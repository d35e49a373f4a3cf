# Generated from ts-src/modes/platformer/view/records.ts. Edit that file, not this one. [28ad2e1f]

## The shell's records, with each level's own title and its best time on its card.
extends RecordsScreen
class_name PlatformerRecords

func stage_title(stage: int) -> String:
	var title: String = PlatformerLevelShelf.title_of(manifest.levels.files[stage - 1])
	return super.stage_title(stage) if title == "" else title

func show_on_card(card: StageCard, record: GameRecord, stage_id: String) -> void:
	super.show_on_card(card, record, stage_id)
	var ticks: int = record.figures.amount(GameRecord.time_figure(stage_id))
	(card.get_node("%Time") as Label).text = "-:--.--" if ticks == 0 else PlatformerFigures.time(ticks)
