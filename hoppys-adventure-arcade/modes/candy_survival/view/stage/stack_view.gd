# Generated from ts-src/modes/candy_survival/view/stage/stack_view.ts. Edit that file, not this one. [ad071f03]

## The candies on a player's head, which lag behind each turn on a spring, and the marks that ride on top.
extends SheetCanvas
class_name CandyStackView

const CANDY_HEIGHT: float = 10.0
const CANDY_SIZE: float = 0.9
const STIFFNESS: float = 0.05
const DAMPING: float = 0.9
## Radians of lean for each pixel a tick.
const DRAG: float = 0.09
const DROP_TICKS: float = 8.0

## The arrow that marks a local player; transparent for anyone else.
var arrow_hue: Color = Color.TRANSPARENT
var player: CandyPlayer = null
var count: int = 0
var clock: int = 0
var grown_tick: int = 0
var lean: float = 0.0
var lean_speed: float = 0.0

func _draw() -> void:
	if player == null:
		return
	var colour: int = player.stack_colour
	var top: Vector2 = Vector2.ZERO
	for level: int in range(player.stack):
		var turn: float = (lean + 0.09 * sin(clock * 0.06 - level * 0.35)) * (0.3 + 0.14 * level)
		var falling: float = 1.0 - (clock - grown_tick) / CandyStackView.DROP_TICKS if level == count - 1 else 0.0
		var at: Vector2 = Vector2(top.x, top.y - 26.0 * maxf(falling, 0.0))
		self.stamp("candy", colour, at, CandyStackView.CANDY_SIZE, Color.WHITE, turn)
		top = (top + Vector2(0.0, -CandyStackView.CANDY_HEIGHT).rotated(turn))
	var arrow_y: float = minf(top.y - 12.0, -26.0) + 2.0 * sin(clock * 0.12)
	self.stamp("arrow", 0, Vector2(top.x, arrow_y), 0.9, arrow_hue)
	if player.is_dazed():
		self.draw_stars()

## `speed` is the player's, across the screen.
func show_state(player: CandyPlayer, speed: float) -> void:
	self.player = player
	clock += 1
	if player.stack > count:
		grown_tick = clock
	count = player.stack
	var rest: float = -CandyStackView.DRAG * clampf(speed, -5.0, 5.0)
	lean_speed = (lean_speed + (rest - lean) * CandyStackView.STIFFNESS) * CandyStackView.DAMPING
	lean += lean_speed
	self.queue_redraw()

func draw_stars() -> void:
	for index: int in range(3):
		var turn: float = clock * 0.16 + (index * TAU) / 3.0
		self.stamp("sparkle", 0, Vector2(20.0 * cos(turn), 6.0 * sin(turn)), 0.8, Color.YELLOW, turn)
