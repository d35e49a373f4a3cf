# Generated from ts-src/modes/candy_survival/view/stage/effects.ts. Edit that file, not this one. [42aaca63]

## Bursts, trails, and candies in flight. A `Vector2` constant is the range of a random number.
extends Particles
class_name CandyEffects

const BURST_SIZE: Vector2 = Vector2(0.6, 1.0)
const BURST_TICKS: Vector2i = Vector2i(18, 32)
## As shares of a burst's reach.
const BURST_DISTANCE: Vector2 = Vector2(0.5, 1.0)
const BURST_HOP: float = 0.25
const BURST_CURVE: float = 0.4
## In radians over a piece's life.
const BURST_TURN: Vector2 = Vector2(-4.0, 4.0)
const SHRINK_CURVE: float = 3.0
const THROW_TICKS: int = 16
const THROW_HOP: float = 46.0

## One piece that shrinks away where it is.
func flash(clip: String, at: Vector2, size: float, life_ticks: int) -> Particle:
	var piece: Particle = self.emit(clip, at, size)
	piece.life_ticks = life_ticks
	piece.shrink_ticks = life_ticks
	piece.shrink_curve = CandyEffects.SHRINK_CURVE
	return piece

func burst(clip: String, at: Vector2, count: int, reach: float, tint: Color, frame: int = 0) -> void:
	for _piece: int in range(count):
		var ticks: int = dice.randi_range(CandyEffects.BURST_TICKS.x, CandyEffects.BURST_TICKS.y)
		var path: Vector2 = Vector2(reach * self.roll(CandyEffects.BURST_DISTANCE), 0.0).rotated(dice.randf() * TAU)
		var piece: Particle = self.flash(clip, at, self.roll(CandyEffects.BURST_SIZE), ticks)
		piece.travel_to((at + path), ticks, CandyEffects.BURST_HOP * reach, CandyEffects.BURST_CURVE)
		piece.frame = frame
		piece.tint = tint
		piece.spin = self.roll(CandyEffects.BURST_TURN) / ticks

## Throws a stack's candies, one after another.
func throw_stack(colour: int, count: int, from: Vector2, to: Vector2) -> void:
	for level: int in range(count):
		var start: Vector2 = CandyProjection.above(from, level * CandyStackView.CANDY_HEIGHT)
		var candy: Particle = self.emit("candy", start, CandyStackView.CANDY_SIZE)
		candy.travel_to(to, CandyEffects.THROW_TICKS, CandyEffects.THROW_HOP)
		candy.frame = colour
		candy.spin = TAU / CandyEffects.THROW_TICKS
		candy.delay(2 * level)
