# Generated from ts-src/modes/platformer/view/stage/effects.ts. Edit that file, not this one. [fd19cbd5]

## Answers events with dust, sparks, splashes and figures.
extends PlatformerCanvas
class_name PlatformerEffects

const TEXT_SIZE: int = 28
const TEXT_WIDTH: float = 400.0
const INK: Color = Color(0.09, 0.047, 0.169)
const GOLD: Color = Color(1.0, 0.85, 0.23)
const MINT: Color = Color(0.55, 1.0, 0.9)
const PINK: Color = Color(1.0, 0.45, 0.7)

@export
var font: Font = null
var particles: Array[PlatformerParticle] = []

func step() -> void:
	for particle: PlatformerParticle in particles:
		particle.age += 1
	particles = particles.filter(func(particle: PlatformerParticle) -> bool: return particle.age < particle.life_ticks)

func show_event(event: Dictionary) -> void:
	var place: Vector2 = Vector2(event.x, event.y)
	var middle: Vector2 = Vector2(event.x, event.y - 28)
	if event.points > 0:
		self.say("+" + str(event.points), middle, PlatformerEffects.GOLD)
	match event.type:
		"jump", "land":
			self.puff("landing", place, 0.75)
		"air_jump", "spring":
			self.puff("landing", place, 1.1).speed = Vector2(0.0, 1.0)
		"bump":
			self.puff("spark", place, 0.4)
		"stomp":
			self.puff("spark", Vector2(event.x, event.y - 44), 0.9)
			if event.kind != "bat":
				self.puff("poof", middle, 0.8).age = -14
		"coin", "carrot":
			self.puff("sparkle", middle, 0.9)
		"gem":
			self.puff("sparkle", middle, 2.0)
			self.spray("droplet", middle, 12, 7.0, PlatformerEffects.MINT, 0)
		"crack":
			self.spray("chip", middle.lerp(place, 1.7), 7, 3.0, Color.WHITE, PlatformerKinds.CRUMBLE_TICKS)
		"pit":
			if event.kind == "void":
				return
			self.spray("droplet", place, 14, 9.0, PlatformerEffects.GOLD if event.kind == "lava" else Color.WHITE, 0)
		"checkpoint":
			self.puff("sparkle", Vector2(event.x + 20, event.y - 120), 1.8)
			self.say(self.tr("Checkpoint!"), Vector2(event.x, event.y - 150), PlatformerEffects.MINT)
		"extra_life":
			self.say(self.tr("Extra life!"), Vector2(event.x, event.y - 130), PlatformerEffects.MINT)
		"respawn":
			self.puff("poof", Vector2(event.x, event.y - 44), 1.3)
		"goal":
			self.celebrate(Vector2(event.x, event.y - 270))

## Plays a clip once.
func puff(clip: String, place: Vector2, size: float) -> PlatformerParticle:
	var particle: PlatformerParticle = PlatformerParticle.new()
	particle.clip = clip
	particle.origin = place
	particle.stretch = Vector2(size, size)
	particles.append(particle)
	return particle

func _draw() -> void:
	var fraction: float = Engine.get_physics_interpolation_fraction()
	var shown: Array[PlatformerParticle] = particles.filter(func(particle: PlatformerParticle) -> bool: return particle.age >= 0)
	for particle: PlatformerParticle in shown:
		if particle.is_text:
			continue
		var index: int = floori(float(particle.age * sheet.get_frame_count(particle.clip)) / particle.life_ticks)
		var ticks: float = particle.age + fraction
		var tint: Color = self.faded(particle, particle.tint) if particle.gravity > 0.0 else particle.tint
		self.paint(particle.clip, index, particle.place_at(ticks), particle.stretch, particle.spin * ticks, tint)
	# Every outline and then every face, which is two batches.
	self.draw_set_transform(Vector2.ZERO)
	for is_outline: bool in [true, false]:
		for particle: PlatformerParticle in shown:
			if particle.is_text:
				self.write(particle, particle.place_at(particle.age + fraction), is_outline)

func faded(particle: PlatformerParticle, colour: Color) -> Color:
	return Color(colour, minf(1.0, (particle.life_ticks - particle.age) / 10.0))

func write(particle: PlatformerParticle, place: Vector2, is_outline: bool) -> void:
	var width: float = PlatformerEffects.TEXT_WIDTH
	var size: int = PlatformerEffects.TEXT_SIZE
	var left: Vector2 = Vector2(place.x - 0.5 * width, place.y)
	var centred: int = HorizontalAlignment.HORIZONTAL_ALIGNMENT_CENTER
	var colour: Color = self.faded(particle, PlatformerEffects.INK if is_outline else particle.tint)
	if is_outline:
		self.draw_string_outline(font, left, particle.clip, centred, width, size, 9, colour)
	else:
		self.draw_string(font, left, particle.clip, centred, width, size, colour)

func say(words: String, place: Vector2, colour: Color) -> void:
	var particle: PlatformerParticle = self.puff(words, place, 1.0)
	particle.is_text = true
	particle.tint = colour
	particle.speed = Vector2(0.0, -3.2)
	particle.gravity = 0.09
	particle.life_ticks = 36

func spray(clip: String, place: Vector2, count: int, speed: float, tint: Color, delay_ticks: int) -> void:
	for index: int in range(count):
		var lean: float = (2.0 * index) / (count - 1) - 1.0
		var particle: PlatformerParticle = self.puff(clip, Vector2(place.x + (lean * 120.0) / speed, place.y), randf_range(0.9, 1.6))
		particle.speed = (Vector2(0.5 * lean, -randf_range(0.5, 1.2)) * speed)
		particle.gravity = 0.5
		particle.spin = 0.15 * lean
		particle.tint = tint
		particle.life_ticks = 40
		particle.age = -delay_ticks

func celebrate(place: Vector2) -> void:
	var colours: Array[Color] = [PlatformerEffects.GOLD, PlatformerEffects.MINT, PlatformerEffects.PINK]
	for index: int in range(colours.size() * 2):
		var spot: Vector2 = Vector2(place.x + 150.0 * sin(index * 2.4), place.y + 40.0 * cos(index * 1.7))
		self.spray("droplet", spot, 12, 9.0, colours[index % colours.size()], index * 9)
		self.puff("sparkle", spot, 1.8).age = -index * 9
