# Generated from ts-src/modes/candy_survival/view/hud/card.ts. Edit that file, not this one. [7097e912]

## One seat's standing, stack and charges; for a local player also the board, and whether to deliver.
extends Control
class_name CandyCard

const PLACES: Array[String] = ["1st", "2nd", "3rd", "4th"]
const READY_HUE: Color = Color(0.43, 1.0, 0.55)
const WAITING_HUE: Color = Color(1.0, 0.45, 0.5)

@export
var short_height: float = 122.0
@export
var full_height: float = 344.0

@onready
var name_label: Label = self.get_node("%Name")
@onready
var place_label: Label = self.get_node("%Place")
@onready
var score_label: Label = self.get_node("%Score")
@onready
var stack_label: Label = self.get_node("%StackCount")
@onready
var multiplier_label: Label = self.get_node("%Multiplier")
@onready
var worth_label: Label = self.get_node("%Worth")
@onready
var indicator: Label = self.get_node("%Indicator")
@onready
var keys_label: Label = self.get_node("%Keys")
@onready
var rush_bar: ProgressBar = self.get_node("%RushBar")
@onready
var icons: CandyCardIcons = self.get_node("%Icons")
@onready
var frame: Control = self.get_node("%Frame")

func show_seat(world: CandyWorld, roster: CandyRoster, seat: int) -> void:
	var player: CandyPlayer = world.players[seat]
	var is_local: bool = roster.is_local(seat)
	var place: int = world.place_of(seat)
	var tenths: int = player.multiplier_tenths()
	custom_minimum_size = Vector2(custom_minimum_size.x, full_height if is_local else short_height)
	frame.self_modulate = CandyPalette.of_seat(seat)
	name_label.self_modulate = CandyPalette.of_seat(seat)
	name_label.text = roster.names[seat]
	place_label.text = self.tr(CandyCard.PLACES[place - 1])
	score_label.text = str(player.points())
	stack_label.text = str(player.stack)
	multiplier_label.text = "×" + str(floori(tenths / 10.0)) + "." + str(tenths % 10)
	worth_label.text = "" if player.stack == 0 else "+" + str(floori((player.stack_worth() * tenths) / 10.0))
	rush_bar.max_value = 1.0 if player.rush_beats == 0 else maxf(rush_bar.max_value, player.rush_beats)
	rush_bar.value = player.rush_beats
	rush_bar.visible = player.rush_beats > 0
	keys_label.visible = is_local
	keys_label.text = roster.key_hints[seat]
	indicator.visible = is_local
	if is_local:
		self.show_advice(world, player)
	icons.player = player
	icons.has_board = is_local
	icons.is_leading = place == 1 and player.points() > 0
	icons.queue_redraw()

func show_advice(world: CandyWorld, player: CandyPlayer) -> void:
	if world.mekton.wants(player):
		self.indicate(self.tr("Deliver now!"), CandyCard.READY_HUE)
	elif player.stack > 0:
		var seconds: int = ceili(float(world.mekton.beats_until(player.stack_colour)) / Simulation.TICKS_PER_SECOND)
		self.indicate(self.tr("Wanted in {0} s").format([seconds]), CandyCard.WAITING_HUE)
	else:
		self.indicate(self.tr("Collect {0} alike").format([CandySurvivalContentTuning.BLUEPRINT_SLOTS]), Color.WHITE)

func indicate(words: String, hue: Color) -> void:
	indicator.text = words
	indicator.self_modulate = hue
