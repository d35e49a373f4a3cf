# Generated from ts-src/modes/candy_survival/view/hud/card_icons.ts. Edit that file, not this one. [934f436e]

## A card's pictures. Each group is drawn at one of this node's markers, which can be moved in the editor.
extends SheetCanvas
class_name CandyCardIcons

const BOARD_SIDE: int = 5
const SLOT_SPACING: float = 31.0
const CHARGE_SPACING: float = 18.0
const SPENT: Color = Color(0.4, 0.33, 0.7, 0.45)
const EDGE_SLOT: Color = Color(0.19, 0.14, 0.41)
const MIDDLE_SLOT: Color = Color(0.36, 0.29, 0.66)
const JAMMED_SLOT: Color = Color(0.62, 0.12, 0.3)
const FILLER: Color = Color(1.0, 1.0, 1.0, 0.55)

var player: CandyPlayer = null
var has_board: bool = false
var is_leading: bool = false

@onready
var portrait: Node2D = self.get_node("Portrait")
@onready
var stack: Node2D = self.get_node("Stack")
@onready
var knocks: Node2D = self.get_node("Knocks")
@onready
var ghosts: Node2D = self.get_node("Ghosts")
@onready
var board: Node2D = self.get_node("Board")

func _draw() -> void:
	var player: CandyPlayer = self.player
	if player == null:
		return
	var head: Vector2 = portrait.position
	self.stamp("portrait", player.seat, head, 0.9)
	if is_leading:
		self.stamp("crown", 0, Vector2(head.x - 16.0, head.y - 14.0), 0.8, Color.WHITE, -0.5)
	if player.stack > 0:
		self.stamp("candy", player.stack_colour, stack.position, 0.9)
	else:
		self.stamp("candy", 1, stack.position, 0.9, CandyCardIcons.SPENT)
	self.draw_charges("knock", player.knocks, knocks.position)
	self.draw_charges("ghost", player.ghosts, ghosts.position)
	if has_board:
		self.draw_board(player.board)

func draw_charges(clip: String, left: int, first: Vector2) -> void:
	for index: int in range(CandySurvivalContentTuning.CHARGES):
		var at: Vector2 = Vector2(first.x + index * CandyCardIcons.CHARGE_SPACING, first.y)
		self.stamp(clip, 0, at, 1.0, Color.WHITE if index < left else CandyCardIcons.SPENT)

func draw_board(board: CandyBoard) -> void:
	var tiles: Array[int] = board.tiles()
	for order: int in range(CandySurvivalContentTuning.BOARD_SLOTS):
		var slot: int = CandyBoard.FILL_ORDER[order]
		var place: Vector2 = Vector2(slot % CandyCardIcons.BOARD_SIDE, floorf(float(slot) / CandyCardIcons.BOARD_SIDE))
		var at: Vector2 = (self.board.position + (place * CandyCardIcons.SLOT_SPACING))
		var is_middle: bool = order < CandySurvivalContentTuning.BLUEPRINT_SLOTS
		var edge: Color = CandyCardIcons.JAMMED_SLOT if board.is_full() else CandyCardIcons.EDGE_SLOT
		self.stamp("slot", 0, at, 1.04, CandyCardIcons.MIDDLE_SLOT if is_middle else edge)
		var colour: int = tiles[order] if order < tiles.size() else CandyColours.NONE
		if colour == CandyColours.NONE:
			continue
		if colour == board.main_colour:
			self.stamp("tile", colour, at, 0.82)
		elif is_middle:
			self.stamp("tile", colour, at, 0.42, CandyCardIcons.FILLER)
		else:
			self.stamp("tile", colour, at, 0.62)
