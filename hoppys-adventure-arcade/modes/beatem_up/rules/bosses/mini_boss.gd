# Generated from ts-src/modes/beatem_up/rules/bosses/mini_boss.ts. Edit that file, not this one. [afbc85df]

## A district boss: every hit that gets past any shield lands, every fourth makes it reel, and below half HP it is enraged.
@tool
extends BrawlBossBase
class_name BrawlMiniBoss

var hits_taken: int = 0
var is_enraged: bool = false

func is_reached(source: BrawlBody, move: Dictionary) -> bool:
	if self.is_hovering() and z - source.z > BrawlMoves.HEIGHT_REACH_PX:
		return false
	return hp > 0 and z <= BeatemUpContentFoes.BOSS_LEAP_HEIGHT_PX and BrawlStrike.covers(source, move, self, 0.0, 0.0)

## A shield covers its front, except while it jumps, lands or reels. `way` is the way that a hit would push.
func is_shielded(way: int) -> bool:
	if not spec.has_shield or facing == way:
		return false
	var pose: BrawlBossBase.Pose = self.pose
	return pose != BrawlBossBase.Pose.LEAP and pose != BrawlBossBase.Pose.LANDED and pose != BrawlBossBase.Pose.REEL

func deflects(world: BrawlWorld, _move: Dictionary, way: int) -> bool:
	if not self.is_shielded(way):
		return false
	self.block(world, "shield")
	return true

func damage_from(move: Dictionary, damage: int) -> int:
	return damage if move.step > 0 else mini(damage, BeatemUpContentFoes.BOSS_NON_COMBO_DAMAGE)

func react(world: BrawlWorld, _player: BrawlPlayer, _move: Dictionary, _way: int) -> void:
	hits_taken += 1
	if hp <= 0:
		return
	if hits_taken % BeatemUpContentFoes.HITS_TO_REEL == 0:
		self.reel(world)
	if is_enraged or Js.product(2, hp) >= spec.hp:
		return
	is_enraged = true
	wind_up_share = BeatemUpContentFoes.ENRAGED_WINDUP_SHARE
	world.events.cue("enrage", self, spec.name)
	BrawlBossMoves.call_adds(world, self)

func sync(tape: Tape) -> void:
	super.sync(tape)
	hits_taken = tape.whole(hits_taken)
	is_enraged = tape.flag(is_enraged)

## Skips the interrupted step, so that the boss goes on with the next one.
func reel(world: BrawlWorld) -> void:
	if clock > 0 and self.routine_step().move != "line_up":
		self.next_step()
	self.pause(world, BeatemUpContentFoes.REEL_TICKS, BrawlBossBase.Pose.REEL)
	world.events.cue("reel", self, spec.name)
