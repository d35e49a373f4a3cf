# Generated from ts-src/modes/platformer/view/records.ts. Edit that file, not this one. [f388a053]

## The shell's records, with each level's own title and its best time on its card.
extends RecordsScreen
class_name PlatformerRecords

## The figure that holds a whole run's best time. Each list of levels other than the numbered one has its own.
static func best_run_figure(levels: LevelList) -> String:
	var course: String = " ".join(levels.files.map(func(file: String) -> String: return levels.id_of(file)))
	var numbered: String = " ".join(levels.numbered.map(func(file: String) -> String: return LevelList.name_of(file)))
	return "run_ticks" if course == numbered else "run_ticks " + course

func stage_title(stage: int) -> String:
	var title: String = PlatformerLevelLoader.title_of(manifest.levels.files[stage - 1])
	return super.stage_title(stage) if title == "" else title

func show_on_card(card: StageCard, record: GameRecord, stage_id: String) -> void:
	super.show_on_card(card, record, stage_id)
	var ticks: int = record.figures.amount(GameRecord.time_figure(stage_id))
	(card.get_node("%Time") as Label).text = "-:--.--" if ticks == 0 else ScoreText.precise_time(ticks)
