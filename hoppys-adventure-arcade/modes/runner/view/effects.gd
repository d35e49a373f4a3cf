# Generated from ts-src/modes/runner/view/effects.ts. Edit that file, not this one. [dfb00641]

# A clip that plays once. It moves along the track at `carry` times Hoppy's speed.
# interface Puff {
#   clip: string;
#   size: float;
#   carry: float;
#   offset?: Vector2;
# }

## Dust, sparks and the rocket's speed lines.
extends Particles
class_name RunnerEffects

const STREAKS: int = 14
const STREAK_COLOUR: Color = Color(1.0, 1.0, 1.0, 0.5)
const CHEST_Y: float = -0.5 * RunnerContentTuning.STANDING_PX
const PUFFS: Dictionary = {
	"jump": {"clip": "dust", "size": 1.3, "carry": 0.0},
	"land": {"clip": "landing", "size": 1.0, "carry": 0.35},
	"coin": {"clip": "glint", "size": 1.3, "carry": 0.7},
	"power": {"clip": "sparkle", "size": 2.0, "carry": 0.7},
	"power_end": {"clip": "poof", "size": 1.2, "carry": 0.42},
	"hurt": {"clip": "spark_big", "size": 1.4, "carry": 0.7, "offset": Vector2(24.0, RunnerEffects.CHEST_Y)},
	"shield_break": {"clip": "armor_break", "size": 1.8, "carry": 0.7, "offset": Vector2(0.0, RunnerEffects.CHEST_Y)},
	"rescue": {"clip": "poof", "size": 1.8, "carry": 0.0},
	"smash": {"clip": "poof", "size": 2.2, "carry": 0.42},
}
const RUN_DUST: Dictionary = {"clip": "dust", "size": 0.7, "carry": 0.3, "offset": Vector2(-14.0, 0.0)}
static var SLIDE_DUST: Dictionary = JsRecord.merged([RunnerEffects.RUN_DUST, {"size": 1.2}])

var world: RunnerWorld = null

func _draw() -> void:
	if world != null and world.rocket_ticks > 0:
		self.draw_streaks(world)
	super._draw()

func show_event(world: RunnerWorld, event: Dictionary) -> void:
	if not (event.type in RunnerEffects.PUFFS):
		return
	# A rescue happens below the track, out of sight.
	self.add_puff(world, RunnerEffects.PUFFS[event.type], event.x, 0 if event.type == "rescue" else event.y)

func show_state(world: RunnerWorld) -> void:
	var body: RunnerBody = world.body
	var is_sliding: bool = body.is_sliding()
	self.world = world
	if world.hearts > 0 and body.is_grounded and world.tick % (3 if is_sliding else 12) == 0:
		self.add_puff(world, RunnerEffects.SLIDE_DUST if is_sliding else RunnerEffects.RUN_DUST, body.x, body.y)
	self.advance()
	self.queue_redraw()

func add_puff(world: RunnerWorld, puff: Dictionary, x: float, height: float) -> void:
	var speed: float = puff.carry * world.speed() if world.hearts > 0 else 0.0
	# A particle moves once before it is first drawn.
	var start: Vector2 = (RunnerFrame.point(x - speed, height) + (puff.get("offset") if puff.get("offset") != null else Vector2.ZERO))
	self.emit(puff.clip, start, puff["size"]).velocity = Vector2(speed, 0.0)

func draw_streaks(world: RunnerWorld) -> void:
	var left: float = RunnerFrame.left_edge(world.body.x)
	for index: int in range(RunnerEffects.STREAKS):
		var x: float = fposmod(index * 487.0 - world.tick * (52.0 + index * 2.0), ScreenMetrics.PICTURE.x + 300.0) - 300.0
		var streak: Rect2 = Rect2(left + x, 90.0 + index * 34.0, 140.0 + (index % 4) * 50.0, 2.0 + (index % 2))
		self.draw_rect(streak, RunnerEffects.STREAK_COLOUR)
