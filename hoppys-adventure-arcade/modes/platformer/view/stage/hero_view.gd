# Generated from ts-src/modes/platformer/view/stage/hero_view.ts. Edit that file, not this one. [8ae96ec4]

## Hoppy: his pose, squash and stretch, the double jump's spin, and the blink while nothing can hurt him.
extends Node2D
class_name PlatformerHeroView

const SQUASH: float = 0.2
const SQUASH_DECAY: float = 0.8
const SPIN_TICKS: int = 18
const LAND_TICKS: int = 5
const BLINK_TICKS: int = 5
const BLINK_OPACITY: float = 0.3
## He runs faster here than the clip was timed for.
const RUN_HASTE: float = 1.25
const APEX_SPEED: float = 4.0

## At his middle, which he spins about.
@onready
var body: Node2D = self.get_node("Body")
@onready
var sprite: SheetSprite = self.get_node("Body/Sprite")
## Above 0 he is stretched.
var stretch: float = 0.0
var spin_ticks: int = 0
var land_ticks: int = 0

func show_event(event_type: String) -> void:
	if ["jump", "spring", "stomp"].has(event_type):
		stretch = PlatformerHeroView.SQUASH
	if ["land", "spring", "stomp", "hurt", "phase"].has(event_type):
		spin_ticks = 0
	if event_type == "air_jump":
		spin_ticks = PlatformerHeroView.SPIN_TICKS
	if event_type != "land":
		return
	stretch = -PlatformerHeroView.SQUASH
	land_ticks = PlatformerHeroView.LAND_TICKS

func show_state(world: PlatformerWorld) -> void:
	var hero: PlatformerHero = world.course.hero
	position = Vector2(hero.x, hero.y)
	body.rotation = 0.0
	if world.course.outcome == PlatformerCourse.Outcome.KNOCKED_OUT:
		self.tumble(world)
	elif world.course.outcome == PlatformerCourse.Outcome.FALLEN:
		self.sink(world)
	elif hero.stun_ticks > 0:
		sprite.show_frame("hurt", 0, hero.facing)
	elif hero.is_grounded:
		self.show_standing(world)
	else:
		self.show_airborne(hero)

	sprite.set_stretch(Vector2(1.0 - stretch, 1.0 + stretch))
	var is_shielded: bool = hero.invulnerable_ticks > 0 and world.phase == PlatformerWorld.Phase.PLAY
	var is_faint: bool = is_shielded and not Easing.blink(hero.invulnerable_ticks, PlatformerHeroView.BLINK_TICKS)
	modulate = Color(Color.WHITE, PlatformerHeroView.BLINK_OPACITY if is_faint else 1.0)
	stretch *= PlatformerHeroView.SQUASH_DECAY
	spin_ticks = maxi(0, spin_ticks - 1)
	land_ticks = maxi(0, land_ticks - 1)

func show_standing(world: PlatformerWorld) -> void:
	var hero: PlatformerHero = world.course.hero
	if world.course.outcome == PlatformerCourse.Outcome.FINISHED and hero.speed_x == 0.0:
		var is_leaping: bool = world.phase == PlatformerWorld.Phase.CLEAR and world.phase_clock < 72
		var hop: float = absf(sin((world.phase_clock * PI) / 24.0)) if is_leaping else 0.0
		position = Vector2(hero.x, hero.y - 36.0 * hop)
		sprite.show_frame("cheer", int(hop > 0.3) if is_leaping else 2, hero.facing)
	elif hero.speed_x * hero.facing < 0.0:
		sprite.show_frame("skid", 0, hero.facing)
	elif absf(hero.speed_x) > PlatformerContentFeel.GROUND_BRAKE * 0.5:
		sprite.show_after("run", roundi(world.tick * PlatformerHeroView.RUN_HASTE), hero.facing)
	elif land_ticks > 0:
		sprite.show_frame("land", 0, hero.facing)
	else:
		sprite.show_after("idle", world.tick, hero.facing)

func show_airborne(hero: PlatformerHero) -> void:
	if spin_ticks > 0:
		sprite.show_frame("tuck", 0, hero.facing)
		body.rotation = (-hero.facing * TAU * spin_ticks) / PlatformerHeroView.SPIN_TICKS
	elif absf(hero.speed_y) < PlatformerHeroView.APEX_SPEED:
		sprite.show_frame("jump", 1, hero.facing)
	else:
		sprite.show_frame("jump", 0 if hero.speed_y < 0.0 else 2, hero.facing)

func ticks_down(world: PlatformerWorld) -> int:
	return world.phase_clock if world.phase == PlatformerWorld.Phase.FALL else 2 * Simulation.TICKS_PER_SECOND

func tumble(world: PlatformerWorld) -> void:
	var hero: PlatformerHero = world.course.hero
	var ticks: int = self.ticks_down(world)
	position = Vector2(hero.x - hero.facing * ticks * 1.5, hero.y - 13.0 * ticks + 0.36 * ticks * ticks)
	body.rotation = -hero.facing * ticks * 0.07
	sprite.show_frame("knockout", 0, hero.facing)

func sink(world: PlatformerWorld) -> void:
	var hero: PlatformerHero = world.course.hero
	position = Vector2(hero.x, hero.y + 5.0 * self.ticks_down(world))
	sprite.show_frame("hurt", 0, hero.facing)
