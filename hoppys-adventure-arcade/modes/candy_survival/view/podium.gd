# Generated from ts-src/modes/candy_survival/view/podium.ts. Edit that file, not this one. [0ba4725d]

## The words of the results, and the winner and Mekton who cheer on either side of them.
extends CanvasLayer
class_name CandyPodium

@onready
var winner: AnimatedSprite2D = self.get_node("%Winner")
@onready
var mekton: AnimatedSprite2D = self.get_node("%Mekton")

## `best_seat` gets the mark of a new best score; -1 for nobody.
func page_for(world: CandyWorld, roster: CandyRoster, best_seat: int) -> Dictionary:
	var seats: Array[int] = world.standings()
	var figures: Array[Dictionary] = []
	for seat: int in seats:
		var player: CandyPlayer = world.players[seat]
		var place: String = self.tr(CandyCard.PLACES[world.place_of(seat) - 1])
		var caption: String = self.tr("{0}  {2}: {1} delivered").format([place, player.delivered, roster.names[seat]])
		figures.append({"caption": caption, "figure": str(player.points()), "is_best": seat == best_seat})
	var is_shared: bool = world.place_of(seats[1]) == 1
	var title: String = String(self.tr("A shared win!")) if is_shared else self.tr("{0} wins!").format([roster.names[seats[0]]])
	return {"title": title, "figures": figures}

func show_state(world: CandyWorld, is_up: bool) -> void:
	visible = is_up
	if not is_up:
		return
	winner.animation = CandySurvivalContentSeats.ALL[world.standings()[0]].name
	winner.position = Vector2(0.0, -26.0 * absf(sin(world.tick * 0.09)))
	mekton.frame = floori(world.tick / 12.0) % 2
