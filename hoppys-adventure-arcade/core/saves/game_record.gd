# Generated from ts-src/core/saves/game_record.ts. Edit that file, not this one. [c79bf639]

## The player's bests in one variant of a game, at one difficulty. Nothing here ever goes down.
extends RefCounted
class_name GameRecord

## From worst to best, after the blank for a district that has none.
const RANKS: Array[String] = ["", "D", "C", "B", "A", "S"]
const MAX_DISTRICTS: int = 99
const MAX_SCORE: int = 2147483647

var mode: String = ""
var difficulty: String = ""
var variant: String = ""
## The furthest district cleared, from 1.
var cleared: int = 0
var best_score: int = 0
## The score of the best replay. It can be lower than the best, since a recording ends at the first defeat.
var replay_score: int = 0
## One for each district, as far as any has a rank.
var ranks: Array[String] = []
var figures: Figures = Figures.new()

func _init(mode: String, difficulty: String, variant: String = "campaign") -> void:
	self.mode = mode
	self.difficulty = difficulty
	self.variant = variant

func rank_in(district: int) -> String:
	return ranks[district - 1] if district <= ranks.size() else ""

func clear_district(district: int, rank: String) -> void:
	cleared = maxi(cleared, district)
	while ranks.size() < district:
		ranks.append("")
	if GameRecord.worth_of(rank) > GameRecord.worth_of(self.rank_in(district)):
		ranks[district - 1] = rank

func note_score(score: int) -> void:
	best_score = clampi(score, best_score, GameRecord.MAX_SCORE)

static func worth_of(rank: String) -> int:
	for index: int in range(GameRecord.RANKS.size()):
		if GameRecord.RANKS[index] == rank:
			return index
	return 0
