# Generated from ts-src/modes/candy_survival/view/stage/effects.ts. Edit that file, not this one. [cb15af61]

## Bursts, trails, and candies in flight.
extends CandyPainter
class_name CandyEffects

const MOST_SPECKS: int = 240

var specks: Array[CandySpeck] = []

func _draw() -> void:
	for speck: CandySpeck in specks:
		if speck.age < 0:
			continue
		var share: float = float(speck.age) / speck.life_ticks
		var below: Vector2 = speck.start.lerp(speck.end, share if speck.keeps_size else ease(share, 0.4))
		var size: float = speck.zoom if speck.keeps_size else speck.zoom * (1.0 - share * share * share)
		self.stamp(
			speck.clip,
			speck.index,
			CandyLens.above(below, speck.hop * sin(share * PI)),
			size,
			speck.tint,
			speck.spin * share,
		)

func advance() -> void:
	for speck: CandySpeck in specks:
		speck.age += 1
	specks = specks.filter(func(speck: CandySpeck) -> bool: return speck.age < speck.life_ticks)
	self.queue_redraw()

func clear() -> void:
	specks.clear()

## One piece that stays where it is.
func flash(clip: String, at: Vector2, size: float, tint: Color, life_ticks: int) -> CandySpeck:
	var speck: CandySpeck = CandySpeck.new()
	speck.clip = clip
	speck.start = at
	speck.end = at
	speck.zoom = size
	speck.tint = tint
	speck.life_ticks = life_ticks
	if specks.size() < CandyEffects.MOST_SPECKS:
		specks.append(speck)
	return speck

func burst(clip: String, at: Vector2, count: int, reach: float, tint: Color, index: int = 0) -> void:
	for _piece: int in range(count):
		var speck: CandySpeck = self.flash(clip, at, randf_range(0.6, 1.0), tint, randi_range(18, 32))
		speck.index = index
		speck.end = (at + Vector2(reach * randf_range(0.5, 1.0), 0.0).rotated(randf() * TAU))
		speck.hop = 0.25 * reach
		speck.spin = randf_range(-4.0, 4.0)

func hand_over(colour: int, count: int, from: Vector2, to: Vector2) -> void:
	for level: int in range(count):
		var speck: CandySpeck = self.flash("candy", CandyLens.above(from, level * 10.0), 0.9, Color.WHITE, 16)
		speck.index = colour
		speck.end = to
		speck.hop = 46.0
		speck.spin = TAU
		speck.keeps_size = true
		speck.age = -2 * level
