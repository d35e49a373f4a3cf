# Generated from ts-src/modes/beatem_up/rules/street/camera.ts. Edit that file, not this one. [e77ff1b7]

## Which stretch of the street is on screen. It is a rule, because nothing may attack from outside it.
@tool
extends RefCounted
class_name BrawlCamera

## The screen's left edge.
var x: float = 0.0
var lead_px: float = 0.0

func reset(room_x: float) -> void:
	x = room_x
	lead_px = BeatemUpContentCatalog.CAMERA_LEAD_PX

func right() -> float:
	return x + BeatemUpContentCatalog.SCREEN_WIDTH_PX

func centre() -> float:
	return x + BeatemUpContentCatalog.SCREEN_WIDTH_PX * 0.5

## The place `inset_px` inside the left (-1) or right (1) edge.
func edge(side: int, inset_px: float) -> float:
	return x + inset_px if side < 0 else self.right() - inset_px

func shows(at_x: float, inset_px: float) -> bool:
	return at_x >= x + inset_px and at_x <= self.right() - inset_px

func within(at_x: float, inset_px: float) -> float:
	return clampf(at_x, x + inset_px, self.right() - inset_px)

func step(world: BrawlWorld) -> void:
	var hero: BrawlPlayer = world.leader()
	var partner: BrawlPlayer = BrawlTeam.partner(world, hero)
	var other_x: float = hero.x if partner == null or partner.hp <= 0 else partner.x
	var middle_x: float = (hero.x + other_x) * 0.5
	var speed: float = BeatemUpContentCatalog.CAMERA_LEAD_SPEED if world.crowd.boss == null else BeatemUpContentCatalog.CAMERA_BOSS_LEAN_SPEED
	lead_px = move_toward(lead_px, self.wanted_lead_px(world, hero, middle_x), speed)
	var last_x: float = world.encounter.open_right() - BeatemUpContentCatalog.SCREEN_WIDTH_PX
	var goal: float = clampf(middle_x + lead_px - BeatemUpContentCatalog.SCREEN_WIDTH_PX * 0.5, world.encounter.left(), last_x)
	x = lerpf(x, goal, BeatemUpContentCatalog.CAMERA_EASE)
	if other_x == hero.x:
		return
	# Easing must never leave either player off screen.
	var least_x: float = JsNumber.max(hero.x, other_x) + BeatemUpContentCatalog.WALL_MARGIN_PX - BeatemUpContentCatalog.SCREEN_WIDTH_PX
	x = clampf(x, least_x, JsNumber.min(hero.x, other_x) - BeatemUpContentCatalog.WALL_MARGIN_PX)

func sync(tape: Tape) -> void:
	x = tape.real(x)
	lead_px = tape.real(lead_px)

func wanted_lead_px(world: BrawlWorld, hero: BrawlPlayer, middle_x: float) -> float:
	var boss: BrawlBossBase = world.crowd.boss
	var lean_px: float = BeatemUpContentCatalog.CAMERA_BOSS_LEAN_PX
	if boss != null:
		return clampf((boss.x - middle_x) * 0.5, -lean_px, lean_px)
	# Only walking changes the lead, so that turning to hit someone does not move the screen.
	return lead_px if hero.heading_x == 0 else hero.heading_x * BeatemUpContentCatalog.CAMERA_LEAD_PX
