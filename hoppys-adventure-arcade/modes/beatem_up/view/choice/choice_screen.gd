# Generated from ts-src/modes/beatem_up/view/choice/choice_screen.ts. Edit that file, not this one. [4c7462a0]

## The cards of the `choice` phase: Survival's upgrades, or Training's foes.
extends CanvasLayer
class_name BrawlChoiceScreen

const NONE: int = -1

## A tap on a card is played as the presses that reach it, so that a replay holds it too.
signal pressed(button: int)
@export
var card_scene: PackedScene = null
var art: BrawlArt = BrawlArt.new()
var cards: Array[BrawlChoiceCard] = []
@onready
var heading: Label = self.get_node("%Heading")
@onready
var page: Control = self.get_node("%Page")
@onready
var grid: GridContainer = self.get_node("%Grid")
var shown_cursor: int = BrawlChoiceScreen.NONE
var tapped_card: int = BrawlChoiceScreen.NONE

func show_state(world: BrawlWorld) -> void:
	var was_visible: bool = visible
	visible = world.flow.phase == BrawlStageFlow.Phase.CHOICE
	if not visible:
		return
	if not was_visible:
		self.fill_cards(world)
	page.modulate = Color(Color.WHITE, Easing.ease_out(world.flow.clock, 0, BrawlChoice.LOCKED_TICKS))
	if tapped_card != BrawlChoiceScreen.NONE and world.tick % 2 == 0:
		self.press_toward_tap(world.choice.cursor)
	if world.choice.cursor == shown_cursor:
		return
	shown_cursor = world.choice.cursor
	for index: int in range(cards.size()):
		cards[index].show_cursor(index == shown_cursor)

func fill_cards(world: BrawlWorld) -> void:
	var options: Array[Dictionary] = world.variant.options(world)
	var wave: int = world.variant.wave_reached()
	heading.text = self.tr("WAVE {0} CLEARED").format([wave]) if wave > 0 else String(self.tr("CHOOSE A FOE"))
	grid.columns = BrawlChoice.COLUMNS
	shown_cursor = BrawlChoiceScreen.NONE
	tapped_card = BrawlChoiceScreen.NONE
	while cards.size() < options.size():
		self.add_card()
	for index: int in range(cards.size()):
		cards[index].visible = index < options.size()
		if index < options.size():
			var value: BrawlChoiceCard = cards[index]
			value.show_option(options[index], self.picture_of(world, options[index]))

func add_card() -> void:
	var card: BrawlChoiceCard = card_scene.instantiate()
	var index: int = cards.size()
	card.tapped.connect(func() -> void: self.tap(index))
	grid.add_child(card)
	cards.append(card)

func picture_of(world: BrawlWorld, option: Dictionary) -> Texture2D:
	if art.has_sheet(option.picture):
		return art.card_picture(option.picture)
	var items: SpriteFrames = art.look.items
	return Sheets.icon_of(items, option.picture if items.has_animation(option.picture) else world.campaign.weapons[0].name)

func tap(index: int) -> void:
	tapped_card = index

func press_toward_tap(cursor: int) -> void:
	if cursor == tapped_card:
		pressed.emit(Buttons.ATTACK)
	else:
		pressed.emit(Buttons.RIGHT if cursor < tapped_card else Buttons.LEFT)
