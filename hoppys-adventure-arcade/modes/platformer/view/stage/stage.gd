# Generated from ts-src/modes/platformer/view/stage/stage.ts. Edit that file, not this one. [a3534a22]

## Everything that the camera sees. It holds every level, hidden, so that starting the next one loads nothing.
extends Node2D
class_name PlatformerStage

## A flag reaches this far from its node.
const OVERHANG: float = 140.0
const DUST_TICKS: int = 11
const JOLTS: Dictionary = {"stomp": 0.3, "spring": 0.2, "hurt": 0.9, "goal": 0.3}

@onready
var camera: PlatformerCameraRig = self.get_node("Camera")
@onready
var hero: PlatformerHeroView = self.get_node("Hero")
@onready
var effects: PlatformerEffects = self.get_node("Effects")
@onready
var levels: Node2D = self.get_node("Levels")
@onready
var things: PlatformerThingsView = self.get_node("Things")
@onready
var pits: PlatformerPitsView = self.get_node("Pits")
var course: PlatformerCourse = null
var is_cut: bool = false

func add_level(scene: PlatformerLevelScene) -> void:
	scene.visible = false
	levels.add_child(scene)

func show_event(world: PlatformerWorld, event: Dictionary) -> void:
	self.hero.show_event(event.type)
	if event.type in PlatformerStage.JOLTS:
		camera.jolt(PlatformerStage.JOLTS[event.type], Saves.settings.share("shake"))
	if event.type == "respawn":
		is_cut = true
	if "x" in event:
		effects.show_event(event)
	var hero: PlatformerHero = world.course.hero
	if event.type == "hurt" and world.course.outcome != PlatformerCourse.Outcome.FALLEN:
		effects.puff("spark", Vector2(hero.x, hero.y - 46.0), 1.2)

func show_state(world: PlatformerWorld) -> void:
	var course: PlatformerCourse = world.course
	if course != self.course:
		self.open_level(world)
	if is_cut:
		camera.cut_to(course)
	camera.show_state(course)
	hero.show_state(world)
	var reach: float = 0.5 * ScreenMetrics.PICTURE.x + PlatformerStage.OVERHANG
	var in_sight: Array[PlatformerThing] = course.level.things_between(camera.position.x - reach, camera.position.x + reach)
	things.show_state(course, in_sight)
	pits.show_state(in_sight, course.clock)
	self.kick_dust(course)
	effects.advance()
	effects.popups.advance()
	if not is_cut:
		return
	is_cut = false
	camera.reset_physics_interpolation()
	hero.reset_physics_interpolation()

func open_level(world: PlatformerWorld) -> void:
	course = world.course
	is_cut = true
	effects.clear()
	effects.popups.clear()
	for scene: Node in levels.get_children():
		(scene as Node2D).visible = scene.get_index() == world.level_index

func kick_dust(course: PlatformerCourse) -> void:
	var hero: PlatformerHero = course.hero
	var is_skidding: bool = hero.speed_x * hero.facing < 0.0
	var is_due: bool = is_skidding or (course.clock % PlatformerStage.DUST_TICKS == 0 and hero.speed_x != 0.0)
	if not hero.is_grounded or not is_due:
		return
	effects.puff("dust", Vector2(hero.x - hero.facing * 14.0, hero.y), 0.7, hero.facing)
