# Generated from ts-src/modes/candy_survival/view/seat_card.ts. Edit that file, not this one. [da8ceeff]

## One seat in the lobby: its Hoppy, and who plays him.
extends Panel
class_name CandySeatCard

const BOT_SHADE: Color = Color(0.36, 0.3, 0.6)

@export
var seat: int = 0

@onready
var name_label: Label = self.get_node("%Name")
@onready
var role_label: Label = self.get_node("%Role")
@onready
var hoppy: AnimatedSprite2D = self.get_node("%Hoppy")
@onready
var light: Node2D = self.get_node("%Light")

## A player who gave no name has their Hoppy's, as a bot does.
static func name_of(room: CandyRoom, seat: int) -> String:
	return String(TranslationServer.translate(CandySurvivalContentSeats.ALL[seat].title)) if room.names[seat] == "" else room.names[seat]

func _ready() -> void:
	hoppy.animation = CandySurvivalContentSeats.ALL[seat].name
	name_label.self_modulate = CandyPalette.of_seat(seat)
	light.modulate = Color(CandyPalette.of_seat(seat), 0.6)

func show_room(room: CandyRoom, own_seat: int) -> void:
	var is_player: bool = room.is_present(seat)
	name_label.text = CandySeatCard.name_of(room, seat)
	hoppy.self_modulate = Color.WHITE if is_player else CandySeatCard.BOT_SHADE
	light.visible = is_player
	if seat == own_seat:
		role_label.text = "You"
	elif seat == CandyRoom.HOST_SEAT:
		role_label.text = "Host"
	else:
		role_label.text = "Ready" if is_player else "Bot"
