# Generated from ts-src/modes/beatem_up/rules/tumble.ts. Edit that file, not this one. [b505b431]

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
	self.speed_x = 0.0
	self.speed_y = 0.0
	self.speed_z = 0.0
	self.juggles = 0
	self.has_hit_wall = false
	self.has_hit_ground = false
	self.thrower_seat = -1
	self.met_ids.clear()

## The limit on juggles, and one wall bounce a flight, keep every loop finite.
func can_be_juggled() -> bool:
	return self.juggles < BrawlFoes.MAX_JUGGLES and not self.has_hit_ground

func launch(enemy: BrawlEnemy, move: Dictionary, way: int) -> void:
	if enemy.state == BrawlEnemy.State.AIRBORNE:
		self.juggles += 1
	# A light blow that finishes an enemy sends it off as the combo's finisher would.
	var is_light_finish: bool = enemy.hp <= 0 and move.reaction != "launch"
	var blow: Dictionary = BrawlMoves.SHARED[BrawlMoves.COMBO_STEPS - 1] if is_light_finish else move
	self.speed_x = way * blow.push_speed
	self.speed_y = 0.0
	self.speed_z = maxf(blow.lift_speed, BrawlFoes.JUGGLE_LIFT_SPEED)
	self.thrower_seat = -1
	enemy.enter(BrawlEnemy.State.AIRBORNE)

func skid(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	world.terrain.slide_within(world, enemy, self.speed_x, self.speed_y)
	self.speed_x *= BrawlFoes.SLIDE_DRAG

## True once it has come to rest on the ground.
func fly(world: BrawlWorld, enemy: BrawlEnemy) -> bool:
	self.meet_wall(world, enemy)
	enemy.x += self.speed_x
	self.speed_z -= BrawlCatalog.GRAVITY
	enemy.z += self.speed_z
	if self.thrower_seat >= 0:
		self.bowl(world, enemy)
	if enemy.z > 0.0:
		return false
	enemy.z = 0.0
	if self.has_hit_ground or -self.speed_z < BrawlFoes.BOUNCE_SPEED:
		return true
	world.events.cue("bounce", enemy)
	self.has_hit_ground = true
	self.thrower_seat = -1
	self.speed_x *= BrawlFoes.BOUNCE_SHARE
	self.speed_z *= -BrawlFoes.BOUNCE_SHARE
	return false

func sync(tape: Tape) -> void:
	self.speed_x = tape.real(self.speed_x)
	self.speed_y = tape.real(self.speed_y)
	self.speed_z = tape.real(self.speed_z)
	self.juggles = tape.whole(self.juggles)
	self.has_hit_wall = tape.flag(self.has_hit_wall)
	self.has_hit_ground = tape.flag(self.has_hit_ground)
	self.thrower_seat = tape.whole(self.thrower_seat)
	self.met_ids = tape.wholes(self.met_ids)

## The screen's edges count as walls, so nobody is knocked out of sight.
func meet_wall(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	var next_x: float = enemy.x + self.speed_x
	var allowed_x: float = world.encounter.within(world.camera.within(next_x, BrawlCatalog.WALL_MARGIN_PX))
	if (next_x - allowed_x) * self.speed_x <= 0.0:
		return
	if self.has_hit_wall or self.has_hit_ground:
		self.speed_x = 0.0
		return
	self.has_hit_wall = true
	self.speed_x *= -BrawlFoes.WALL_BOUNCE_SHARE
	self.speed_z = BrawlFoes.WALL_BOUNCE_LIFT_SPEED
	world.events.cue("wall_bounce", enemy)

func bowl(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	# It flies backward, so the blow comes from a body that faces the way it is going.
	var missile: BrawlBody = BrawlBody.new()
	missile.id = enemy.id
	missile.place(enemy.x, enemy.y)
	missile.facing = -1 if self.speed_x < 0.0 else 1
	BrawlStrike.sweep(
		world,
		world.seats[self.thrower_seat],
		missile,
		BrawlMoves.SHARED[BrawlMoves.COLLISION],
		self.met_ids
	)
