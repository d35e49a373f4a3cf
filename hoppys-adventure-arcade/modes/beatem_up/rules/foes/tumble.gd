# Generated from ts-src/modes/beatem_up/rules/foes/tumble.ts. Edit that file, not this one. [4409ac21]

## An enemy's motion after a hit or a dodge: skids, launches, juggles and bounces.
@tool
extends RefCounted
class_name BrawlTumble

var speed_x: float = 0.0
var speed_y: float = 0.0
var speed_z: float = 0.0
var juggles: int = 0
var has_hit_wall: bool = false
var has_hit_ground: bool = false
## The seat that threw the enemy, or -1. A thrown enemy hurts those that it hits.
var thrower_seat: int = -1
var touched_ids: Array[int] = []

func stop() -> void:
	speed_x = 0.0
	speed_y = 0.0
	speed_z = 0.0
	juggles = 0
	has_hit_wall = false
	has_hit_ground = false
	thrower_seat = -1
	touched_ids.clear()

## The limit on juggles, and one wall bounce a flight, keep every loop finite.
func can_be_juggled() -> bool:
	return juggles < BeatemUpContentFoes.MAX_JUGGLES and not has_hit_ground

func launch(enemy: BrawlEnemy, move: Dictionary, way: int) -> void:
	if enemy.state == BrawlEnemy.State.AIRBORNE:
		juggles += 1
	# A light hit that defeats an enemy launches it as the combo's finisher would.
	var is_light_finish: bool = enemy.hp <= 0 and move.reaction != "launch"
	var launcher: Dictionary = BrawlMoves.SHARED[BrawlMoves.COMBO_STEPS - 1] if is_light_finish else move
	speed_x = way * launcher.push_speed
	speed_y = 0.0
	speed_z = maxf(BeatemUpContentFoes.JUGGLE_LIFT_SPEED, launcher.lift_speed)
	thrower_seat = -1
	enemy.enter(BrawlEnemy.State.AIRBORNE)

func skid(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	world.terrain.slide_within(world, enemy, speed_x, speed_y)
	speed_x *= BeatemUpContentFoes.SLIDE_DRAG

## True once it has come to rest on the ground.
func fly(world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	self.bounce_off_wall(world, enemy)
	enemy.x += speed_x
	speed_z -= BeatemUpContentCatalog.GRAVITY
	enemy.z += speed_z
	if thrower_seat >= 0:
		self.hit_others(world, enemy)
	if enemy.z > 0.0:
		return false
	enemy.z = 0.0
	if has_hit_ground or -speed_z < BeatemUpContentFoes.BOUNCE_SPEED:
		return true
	world.events.cue("bounce", enemy)
	has_hit_ground = true
	thrower_seat = -1
	speed_x *= BeatemUpContentFoes.BOUNCE_SHARE
	speed_z *= -BeatemUpContentFoes.BOUNCE_SHARE
	return false

func sync(tape: Tape) -> void:
	speed_x = tape.real(speed_x)
	speed_y = tape.real(speed_y)
	speed_z = tape.real(speed_z)
	juggles = tape.whole(juggles)
	has_hit_wall = tape.flag(has_hit_wall)
	has_hit_ground = tape.flag(has_hit_ground)
	thrower_seat = tape.whole(thrower_seat)
	touched_ids = tape.wholes(touched_ids)

## The screen's edges count as walls, so nobody is knocked out of sight.
func bounce_off_wall(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	var next_x: float = enemy.x + speed_x
	var allowed_x: float = world.encounter.within(world.camera.within(next_x, BeatemUpContentCatalog.WALL_MARGIN_PX))
	if (next_x - allowed_x) * speed_x <= 0.0:
		return
	if has_hit_wall or has_hit_ground:
		speed_x = 0.0
		return
	has_hit_wall = true
	speed_x *= -BeatemUpContentFoes.WALL_BOUNCE_SHARE
	speed_z = BeatemUpContentFoes.WALL_BOUNCE_LIFT_SPEED
	world.events.cue("wall_bounce", enemy)

func hit_others(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	# A thrown enemy flies backward, so the hit comes from a body that faces the way it is going.
	var missile: BrawlBody = BrawlBody.new()
	missile.id = enemy.id
	missile.place(enemy.x, enemy.y)
	missile.facing = -1 if speed_x < 0.0 else 1
	BrawlStrike.sweep(
		world,
		world.seats[thrower_seat if thrower_seat >= 0 else Js.index(thrower_seat)],
		missile,
		BrawlMoves.SHARED[BrawlMoves.COLLISION],
		touched_ids,
	)
