# Generated from ts-src/modes/platformer/view/records.ts. Edit that file, not this one. [750d7ea1]

## The shell's records, with each level's own title and its best time on its card.
extends RecordsScreen
class_name PlatformerRecords

func district_title(district: int) -> String:
	var title: String = PlatformerLevelShelf.title_of(manifest.levels.files[district - 1])
	return super.district_title(district) if title == "" else title

func show_on_card(card: DistrictCard, record: GameRecord, district_id: String) -> void:
	super.show_on_card(card, record, district_id)
	var ticks: int = record.figures.amount(GameRecord.time_figure(district_id))
	(card.get_node("%Time") as Label).text = "-:--.--" if ticks == 0 else PlatformerFigures.time(ticks)
