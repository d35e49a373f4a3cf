# Generated from ts-src/modes/platformer/view/stage/effects.ts. Edit that file, not this one. [6a2f293d]

# A clip that plays once, so far from an event's place.
# interface Puff {
#   clip: string;
#   size: float;
#   offset: Vector2;
# }

# Pieces that fly up and fall.
# interface Spray {
#   clip: string;
#   count: int;
#   speed: float;
#   offset_y: float;
#   delay_ticks: int;
# }

## Dust, sparks, splashes and pop-ups for each event.
extends Particles
class_name PlatformerEffects

const GOLD: Color = Color(1.0, 0.85, 0.23)
const MINT: Color = Color(0.55, 1.0, 0.9)
const PINK: Color = Color(1.0, 0.45, 0.7)
const PUFF_TICKS: int = 15
const PUFFS: Dictionary = {
	"jump": {"clip": "landing", "size": 0.75, "offset": Vector2.ZERO},
	"land": {"clip": "landing", "size": 0.75, "offset": Vector2.ZERO},
	"air_jump": {"clip": "landing", "size": 1.1, "offset": Vector2.ZERO},
	"spring": {"clip": "landing", "size": 1.1, "offset": Vector2.ZERO},
	"bump": {"clip": "spark", "size": 0.4, "offset": Vector2.ZERO},
	"stomp": {"clip": "spark", "size": 0.9, "offset": Vector2(0.0, -44.0)},
	"coin": {"clip": "sparkle", "size": 0.9, "offset": Vector2(0.0, -28.0)},
	"carrot": {"clip": "sparkle", "size": 0.9, "offset": Vector2(0.0, -28.0)},
	"gem": {"clip": "sparkle", "size": 2.0, "offset": Vector2(0.0, -28.0)},
	"checkpoint": {"clip": "sparkle", "size": 1.8, "offset": Vector2(20.0, -120.0)},
	"respawn": {"clip": "poof", "size": 1.3, "offset": Vector2(0.0, -44.0)},
}
const SPRAYS: Dictionary = {
	"gem": {"clip": "droplet", "count": 12, "speed": 7.0, "offset_y": -28.0, "delay_ticks": 0},
	"crack": {"clip": "chip", "count": 7, "speed": 3.0, "offset_y": 19.6, "delay_ticks": PlatformerKinds.CRUMBLE_TICKS},
	"pit": {"clip": "droplet", "count": 14, "speed": 9.0, "offset_y": 0.0, "delay_ticks": 0},
	"goal": {"clip": "droplet", "count": 12, "speed": 9.0, "offset_y": 0.0, "delay_ticks": 0},
}
## The ranges of a sprayed piece's size, and of its upward share of the spray's speed.
const SPRAY_SIZE: Vector2 = Vector2(0.9, 1.6)
const SPRAY_RISE: Vector2 = Vector2(0.5, 1.2)

@onready
var popups: Popups = self.get_node("Popups")

func show_event(event: Dictionary) -> void:
	var place: Vector2 = Vector2(event.x, event.y)
	var middle: Vector2 = Vector2(event.x, event.y - 28)
	if event.points > 0:
		popups.say("+" + str(event.points), middle, PlatformerEffects.GOLD)
	if event.type in PlatformerEffects.PUFFS:
		var row: Dictionary = PlatformerEffects.PUFFS[event.type]
		var puff: Particle = self.puff(row.clip, (place + row.offset), row["size"])
		if event.type == "air_jump" or event.type == "spring":
			puff.velocity = Vector2.DOWN
	match event.type:
		"stomp":
			if event.kind != "bat":
				self.puff("poof", middle, 0.8).delay(13)
		"gem":
			self.spray("gem", place, PlatformerEffects.MINT)
		"crack":
			self.spray("crack", place, Color.WHITE)
		"pit":
			if event.kind == "void":
				return
			self.spray("pit", place, PlatformerEffects.GOLD if event.kind == "lava" else Color.WHITE)
		"checkpoint":
			popups.say(self.tr("Checkpoint!"), Vector2(event.x, event.y - 150), PlatformerEffects.MINT)
		"extra_life":
			popups.say(self.tr("Extra life!"), Vector2(event.x, event.y - 130), PlatformerEffects.MINT)
		"goal":
			self.launch_fireworks(Vector2(event.x, event.y - 270))

func puff(clip: String, place: Vector2, size: float, facing: int = 1) -> Particle:
	var particle: Particle = self.emit(clip, place, size, facing)
	particle.life_ticks = PlatformerEffects.PUFF_TICKS
	return particle

func spray(event_type: String, place: Vector2, tint: Color, wait_ticks: int = 0) -> void:
	var parts: Dictionary = PlatformerEffects.SPRAYS[event_type]
	var clip: String = parts.clip
	var count: int = parts.count
	var speed: float = parts.speed
	var offset_y: float = parts.offset_y
	var delay_ticks: int = parts.delay_ticks
	for index: int in range(count):
		var lean: float = (2.0 * index) / (count - 1) - 1.0
		var start: Vector2 = Vector2(place.x + (lean * 120.0) / speed, place.y + offset_y)
		var particle: Particle = self.emit(clip, start, self.roll(PlatformerEffects.SPRAY_SIZE))
		particle.velocity = (Vector2(0.5 * lean, -self.roll(PlatformerEffects.SPRAY_RISE)) * speed)
		particle.gravity = 0.5
		particle.spin = 0.15 * lean
		particle.tint = tint
		particle.life_ticks = 39
		particle.fade_ticks = 10
		particle.delay(delay_ticks + wait_ticks)

func launch_fireworks(place: Vector2) -> void:
	var colours: Array[Color] = [PlatformerEffects.GOLD, PlatformerEffects.MINT, PlatformerEffects.PINK]
	for index: int in range(colours.size() * 2):
		var spot: Vector2 = Vector2(place.x + 150.0 * sin(index * 2.4), place.y + 40.0 * cos(index * 1.7))
		self.spray("goal", spot, colours[index % colours.size()], index * 9)
		self.puff("sparkle", spot, 1.8).delay(index * 9)
