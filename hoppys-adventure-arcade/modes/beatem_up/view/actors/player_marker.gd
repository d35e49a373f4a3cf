# Generated from ts-src/modes/beatem_up/view/actors/player_marker.ts. Edit that file, not this one. [5618815f]

## In co-op, the label over a player: the seat's number, or a call for help once the player has fallen.
extends Node2D
class_name BrawlPlayerMarker

const STANDING_Y: float = -206.0
const FALLEN_Y: float = -150.0

@onready
var words: Label = self.get_node("%Words")
@onready
var help: BrawlGauge = self.get_node("%Help")
@onready
var pointer: Polygon2D = self.get_node("%Pointer")

func show_state(world: BrawlWorld, player: BrawlPlayer) -> void:
	visible = world.players.size() > 1 and world.flow.is_fighting()
	if not visible:
		return
	var is_fallen: bool = player.hp <= 0
	var colour: Color = BrawlPalette.of_seat(player.seat)
	var bob: float = 5.0 * Easing.wave(world.tick, 30) if is_fallen else 0.0
	position = Vector2(0.0, (BrawlPlayerMarker.FALLEN_Y if is_fallen else BrawlPlayerMarker.STANDING_Y) + bob)
	words.text = String(self.tr("Stand here to help!")) if is_fallen else self.tr("P{0}").format([player.seat + 1])
	words.self_modulate = colour
	pointer.color = colour
	help.visible = is_fallen
	help.show_share(float(player.revive_ticks) / BeatemUpContentCoop.REVIVE_TICKS, colour)
