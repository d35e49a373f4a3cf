# Generated from ts-src/modes/beatem_up/content/campaign.ts. Edit that file, not this one. [bb7cfa87]

## One campaign's tables. The rules are given one of these and never ask which.
extends RefCounted
class_name BrawlCampaign

const PLAIN_STYLE: Dictionary = {"name": "", "body": "", "impact": "", "hint": ""}

## Also names its look and its asset folders.
var name: String = ""
var route: String = ""
var title: String = ""
var words: Dictionary
var districts: Array[Dictionary] = []
var enemies: Array[Dictionary] = []
var bosses: Array[Dictionary] = []
var threats: Array[Dictionary] = []
var threat_styles: Array[Dictionary] = []
var hazards: Array[Dictionary] = []
var props: Array[Dictionary] = []
var allies: Array[Dictionary] = []
var story: Array[Dictionary] = []
var ending: Array[Dictionary] = []
var weapons: Array[Dictionary] = []
## The shared moves, then three steps for each weapon.
var moves: Array[Dictionary] = []

func _init(words: Dictionary) -> void:
	self.words = words

## The row with this name, or -1.
static func row_of(table: Array[Dictionary], wanted: String) -> int:
	for index: int in range(table.size()):
		var row: Dictionary = table[index]
		if row.name == wanted:
			return index
	return -1

func arm(weapons: Array[Dictionary]) -> void:
	self.weapons = weapons
	moves.clear()
	moves.append_array(BrawlMoves.SHARED)
	for row: int in range(weapons.size()):
		for step: int in range(BrawlMoves.COMBO_STEPS):
			moves.append(BrawlMoves.with_weapon(BrawlMoves.SHARED[step], weapons[row], row))

func style_of(threat: String) -> Dictionary:
	var row: int = BrawlCampaign.row_of(threat_styles, threat)
	return BrawlCampaign.PLAIN_STYLE if row < 0 else threat_styles[row if row >= 0 else Js.index(row)]

## The row of `moves` for a combo step (from 0) with this weapon in hand (-1 for none).
func combo_move(weapon: int, step: int) -> int:
	if weapon < 0 or weapons[weapon if weapon >= 0 else Js.index(weapon)].is_guard:
		return step
	return BrawlMoves.SHARED.size() + Js.product(weapon, BrawlMoves.COMBO_STEPS) + step
