# Generated from ts-src/modes/candy_survival/view/hud/hud.ts. Edit that file, not this one. [c53fbb43]

## The seats' cards, the clock, and what Mekton wants.
extends CanvasLayer
class_name CandyHud

const LAST_BEATS: int = 10 * Simulation.TICKS_PER_SECOND

## The left column's two, then the right column's three.
var cards: Array[CandyCard] = []
@onready
var clock: Label = self.get_node("%Clock")
@onready
var face_now: AnimatedSprite2D = self.get_node("%FaceNow")
@onready
var face_next: AnimatedSprite2D = self.get_node("%FaceNext")
@onready
var banner: Banner = self.get_node("%Banner")
@onready
var rush_sign: Label = self.get_node("%RushSign")
@onready
var face_bar: ProgressBar = self.get_node("%FaceBar")
@onready
var briefing: Control = self.get_node("%Briefing")
## Keeps the right column's cards from under the touch controls' pause button.
@onready
var pause_gap: Control = self.get_node("%PauseGap")

func _ready() -> void:
	for index: int in range(5):
		cards.append(self.get_node("%Card" + str(index + 1)))

func show_event(event: Dictionary) -> void:
	if event.type == "count":
		banner.announce(str(event.amount))
	if event.type == "phase" and event.name == "match":
		banner.announce(self.tr("GO!"))
	if event.type == "phase" and event.name == "finish":
		banner.announce(self.tr("TIME!"))

func show_state(world: CandyWorld, roster: CandyRoster, is_touched: bool) -> void:
	var seats: Array[int] = CandyHud.seats_of_cards(world, roster)
	for index: int in range(cards.size()):
		cards[index].visible = seats[index] >= 0
		if seats[index] >= 0:
			cards[index].show_seat(world, roster, seats[index])
	pause_gap.visible = is_touched and roster.local_seats.size() < 2
	clock.text = ScoreText.time_left(world.beats_left)
	clock.self_modulate = CandyCard.WAITING_HUE if world.beats_left <= CandyHud.LAST_BEATS else Color.WHITE
	face_now.frame = world.mekton.face
	face_next.frame = world.mekton.next_face()
	face_bar.value = float(world.mekton.face_beats) / CandySurvivalContentTuning.FACE_BEATS
	face_bar.self_modulate = CandyPalette.of_candy(world.mekton.face)
	briefing.visible = world.phase == CandyWorld.Phase.COUNTDOWN
	rush_sign.visible = world.is_rushing()
	rush_sign.rotation = 0.04 * sin(world.tick * 0.25)
	banner.advance()

## One local player's card is on the left, with the rivals ranked on the right. With more, each seat has a corner.
static func seats_of_cards(world: CandyWorld, roster: CandyRoster) -> Array[int]:
	if roster.local_seats.size() != 1:
		return [0, 2, 1, 3, -1]
	var seats: Array[int] = [roster.local_seats[0], -1]
	seats.append_array(world.standings().filter(func(seat: int) -> bool: return not roster.is_local(seat)))
	return seats
