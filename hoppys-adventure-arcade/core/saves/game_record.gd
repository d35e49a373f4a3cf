# Generated from ts-src/core/saves/game_record.ts. Edit that file, not this one. [b8f057fd]

## The player's bests in one kind of run, in one variant of a game, at one difficulty. Nothing here ever goes down.
@tool
extends RefCounted
class_name GameRecord

## From worst to best, after the blank for a stage that has none.
const RANKS: Array[String] = ["", "D", "C", "B", "A", "S"]
const MAX_STAGES: int = 999
const MAX_SCORE: int = 2147483647

var mode: String = ""
var difficulty: String = ""
var variant: String = ""
var kind: RunKind = RunKind.new()
var best_score: int = 0
## The best replay's score, for an old file that stores none; 0 when it is not known.
var replay_score: int = 0
## The ids of the stages that were cleared, in step with `ranks`.
var cleared: Array[String] = []
var ranks: Array[String] = []
var figures: Figures = Figures.new()

func _init(mode: String, difficulty: String, variant: String = RunSetup.CAMPAIGN) -> void:
	self.mode = mode
	self.difficulty = difficulty
	self.variant = variant

## The name of the figure that holds a level's best time.
static func time_figure(stage: String) -> String:
	return "level_" + stage + "_ticks"

func key() -> String:
	return mode + " " + variant + " " + difficulty + " " + kind.suffix()

func is_blank() -> bool:
	return best_score == 0 and cleared.is_empty() and figures.is_empty()

func rank_in(stage: String) -> String:
	var place: int = cleared.find(stage)
	return "" if place < 0 else ranks[place if place >= 0 else Js.index(place)]

func clear_stage(stage: String, rank: String) -> void:
	if not cleared.has(stage):
		cleared.append(stage)
		ranks.append("")
	var worth: int = GameRecord.RANKS.find(rank)
	if worth > GameRecord.RANKS.find(self.rank_in(stage)):
		Js.store(ranks, cleared.find(stage), rank)

func note_score(score: int) -> void:
	best_score = clampi(score, best_score, GameRecord.MAX_SCORE)

func merge(stored: GameRecord) -> void:
	self.note_score(stored.best_score)
	replay_score = maxi(replay_score, stored.replay_score)
	for place: int in range(stored.cleared.size()):
		self.clear_stage(stored.cleared[place], stored.ranks[place])
	figures.merge(stored.figures)
