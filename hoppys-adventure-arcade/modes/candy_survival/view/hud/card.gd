# Generated from ts-src/modes/candy_survival/view/hud/card.ts. Edit that file, not this one. [4b980f06]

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
	self.custom_minimum_size = Vector2(self.custom_minimum_size.x, self.full_height if is_local else self.short_height)
	self.frame.self_modulate = CandyRoster.hue_of(seat)
	self.name_label.self_modulate = CandyRoster.hue_of(seat)
	self.name_label.text = roster.names[seat]
	self.place_label.text = self.tr(CandyCard.PLACES[place - 1])
	self.score_label.text = str(player.points())
	self.stack_label.text = str(player.stack)
	self.multiplier_label.text = "×" + str(floori(tenths / 10.0)) + "." + str(tenths % 10)
	self.worth_label.text = "" if player.stack == 0 else "+" + str(floori((player.stack_worth() * tenths) / 10.0))
	self.rush_bar.max_value = 1.0 if player.rush_beats == 0 else maxf(self.rush_bar.max_value, player.rush_beats)
	self.rush_bar.value = player.rush_beats
	self.rush_bar.visible = player.rush_beats > 0
	self.keys_label.visible = is_local
	self.keys_label.text = roster.key_hints[seat]
	self.indicator.visible = is_local
	if is_local:
		self.advise(world, player)
	self.icons.player = player
	self.icons.has_board = is_local
	self.icons.is_leading = place == 1 and player.points() > 0
	self.icons.queue_redraw()

func advise(world: CandyWorld, player: CandyPlayer) -> void:
	if world.mekton.wants(player):
		self.indicate(self.tr("Deliver now!"), CandyCard.READY_HUE)
	elif player.stack > 0:
		var seconds: int = ceili(float(world.mekton.beats_until(player.stack_colour)) / Simulation.TICKS_PER_SECOND)
		self.indicate(self.tr("Wanted in {0} s").format([seconds]), CandyCard.WAITING_HUE)
	else:
		self.indicate(self.tr("Collect {0} alike").format([CandyTuning.BLUEPRINT_SLOTS]), Color.WHITE)

func indicate(words: String, hue: Color) -> void:
	self.indicator.text = words
	self.indicator.self_modulate = hue
