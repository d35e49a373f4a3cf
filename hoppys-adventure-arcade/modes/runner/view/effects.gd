# Generated from ts-src/modes/runner/view/effects.ts. Edit that file, not this one. [47607e31]

# interface Puff {
#   clip: string;
#   born_tick: int;
#   x: float;
#   y: float;
#   size: float;
#   /** Pixels a tick along the track. */
#   carry: float;
# }

## Dust, sparks and the rocket's speed lines.
extends Node2D
class_name RunnerEffects

const BAKED_SCALE: float = 2.0
const STREAKS: int = 14
const STREAK_COLOUR: Color = Color(1.0, 1.0, 1.0, 0.5)

@export
var frames: SpriteFrames = null

@onready
var sheet: RunnerSheet = RunnerSheet.new(frames, RunnerEffects.BAKED_SCALE)
var puffs: Array[Dictionary] = []
var world: RunnerWorld = null

func _draw() -> void:
	var world: RunnerWorld = self.world
	if world == null:
		return
	if world.rocket_ticks > 0:
		self.draw_streaks(world)
	for puff: Dictionary in puffs:
		var age: int = world.tick - puff.born_tick
		var place: Transform2D = RunnerFrame.place(puff.x + puff.carry * age, puff.y).scaled_local(Vector2(puff["size"], puff["size"]))
		sheet.draw(self, puff.clip, age, place)

func clear() -> void:
	puffs.clear()

func show_event(world: RunnerWorld, event: Dictionary) -> void:
	var chest: float = event.y + RunnerContentTuning.STANDING_PX / 2.0
	var carry: float = 0.7 * world.speed() if world.hearts > 0 else 0.0
	if event.type == "jump":
		self.add("dust", event.tick, event.x, event.y, 1.3, 0.0)
	elif event.type == "land":
		self.add("landing", event.tick, event.x, event.y, 1.0, 0.5 * carry)
	elif event.type == "coin":
		self.add("glint", event.tick, event.x, event.y, 1.3, carry)
	elif event.type == "power":
		self.add("sparkle", event.tick, event.x, event.y, 2.0, carry)
	elif event.type == "hurt":
		self.add("spark_big", event.tick, event.x + 24.0, chest, 1.4, carry)
	elif event.type == "shield_break":
		self.add("armor_break", event.tick, event.x, chest, 1.8, carry)
	elif event.type == "rescue":
		self.add("poof", event.tick, event.x, 0.0, 1.8, 0.0)
	elif event.type == "smash":
		self.add("poof", event.tick, event.x, event.y, 2.2, 0.6 * carry)
	elif event.type == "power_end":
		self.add("poof", event.tick, event.x, event.y, 1.2, 0.6 * carry)

func show_state(world: RunnerWorld) -> void:
	var body: RunnerBody = world.body
	var is_sliding: bool = body.is_sliding()
	self.world = world
	if world.hearts > 0 and body.is_grounded and world.tick % (3 if is_sliding else 12) == 0:
		self.add("dust", world.tick, body.x - 14.0, body.y, 1.2 if is_sliding else 0.7, 0.3 * world.speed())
	puffs = puffs.filter(func(puff: Dictionary) -> bool: return world.tick - puff.born_tick < Sheets.ticks_of(frames, puff.clip))
	self.queue_redraw()

func add(clip: String, born_tick: int, x: float, y: float, size: float, carry: float) -> void:
	puffs.append({"clip": clip, "born_tick": born_tick, "x": x, "y": y, "size": size, "carry": carry})

func draw_streaks(world: RunnerWorld) -> void:
	var left: float = RunnerFrame.left_edge(world.body.x)
	for index: int in range(RunnerEffects.STREAKS):
		var x: float = fposmod(index * 487.0 - world.tick * (52.0 + index * 2.0), RunnerFrame.WIDTH + 300.0) - 300.0
		var streak: Rect2 = Rect2(left + x, 90.0 + index * 34.0, 140.0 + (index % 4) * 50.0, 2.0 + (index % 2))
		self.draw_rect(streak, RunnerEffects.STREAK_COLOUR)
