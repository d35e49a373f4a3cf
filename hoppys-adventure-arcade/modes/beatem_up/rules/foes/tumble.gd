# Generated from ts-src/modes/beatem_up/rules/foes/tumble.ts. Edit that file, not this one. [47d25d07]

## An enemy's motion when it is not its own doing: skids, launches, juggles and bounces.
extends RefCounted
class_name BrawlTumble

var speed_x: float = 0.0
var speed_y: float = 0.0
var speed_z: float = 0.0
var juggles: int = 0
var has_hit_wall: bool = false
var has_hit_ground: bool = false
## Whose throw this is, or -1. A thrown enemy bowls others over.
var thrower_seat: int = -1
var met_ids: Array[int] = []

func stop() -> void:
	speed_x = 0.0
	speed_y = 0.0
	speed_z = 0.0
	juggles = 0
	has_hit_wall = false
	has_hit_ground = false
	thrower_seat = -1
	met_ids.clear()

## The limit on juggles, and one wall bounce a flight, keep every loop finite.
func can_be_juggled() -> bool:
	return juggles < BeatemUpContentFoes.MAX_JUGGLES and not has_hit_ground

func launch(enemy: BrawlEnemy, move: Dictionary, way: int) -> void:
	if enemy.state == BrawlEnemy.State.AIRBORNE:
		juggles += 1
	# A light blow that finishes an enemy sends it off as the combo's finisher would.
	var is_light_finish: bool = enemy.hp <= 0 and move.reaction != "launch"
	var blow: Dictionary = BrawlMoves.SHARED[BrawlMoves.COMBO_STEPS - 1] if is_light_finish else move
	speed_x = way * blow.push_speed
	speed_y = 0.0
	speed_z = maxf(BeatemUpContentFoes.JUGGLE_LIFT_SPEED, blow.lift_speed)
	thrower_seat = -1
	enemy.enter(BrawlEnemy.State.AIRBORNE)

func skid(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	world.terrain.slide_within(world, enemy, speed_x, speed_y)
	speed_x *= BeatemUpContentFoes.SLIDE_DRAG

## True once it has come to rest on the ground.
func fly(world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	self.meet_wall(world, enemy)
	enemy.x += speed_x
	speed_z -= BeatemUpContentCatalog.GRAVITY
	enemy.z += speed_z
	if thrower_seat >= 0:
		self.bowl(world, enemy)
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
	met_ids = tape.wholes(met_ids)

## The screen's edges count as walls, so nobody is knocked out of sight.
func meet_wall(world: BrawlWorld, enemy: BrawlEnemy) -> void:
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

func bowl(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	# It flies backward, so the blow comes from a body that faces the way it is going.
	var missile: BrawlBody = BrawlBody.new()
	missile.id = enemy.id
	missile.place(enemy.x, enemy.y)
	missile.facing = -1 if speed_x < 0.0 else 1
	BrawlStrike.sweep(
		world,
		world.seats[thrower_seat if thrower_seat >= 0 else Js.index(thrower_seat)],
		missile,
		BrawlMoves.SHARED[BrawlMoves.COLLISION],
		met_ids,
	)
