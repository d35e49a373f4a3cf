# Generated from ts-src/modes/beatem_up/rules/bosses/boss.ts. Edit that file, not this one. [3888c403]

## A campaign's final boss: only a finisher or a weapon's strike on its exposed core hurts it.
@tool
extends BrawlBossBase
class_name BrawlBoss

func is_exposed() -> bool:
	return pose == BrawlBossBase.Pose.EXPOSED

## How much of the opening is left, from 1 down to 0.
func exposure() -> float:
	return 1.0 - float(clock - 1) / Js.divisor(self.routine_step().ticks) if self.is_exposed() else 0.0

func is_reached(source: BrawlBody, move: Dictionary) -> bool:
	if hp <= 0 or z > BrawlMoves.HEIGHT_REACH_PX:
		return false
	if not self.is_exposed():
		return BrawlStrike.covers(source, move, self, 0.0, 0.0)
	return BrawlStrike.covers(source, move, self, BeatemUpContentFoes.CORE_REACH_PX, BeatemUpContentFoes.CORE_LANE_PX)

func deflects(world: BrawlWorld, move: Dictionary, _way: int) -> bool:
	if self.is_exposed() and (move.weapon >= 0 or move.step == BrawlMoves.COMBO_STEPS):
		return false
	self.block(world, "too_light" if self.is_exposed() else "closed")
	return true

func damage_from(_move: Dictionary, damage: int) -> int:
	return damage

func react(world: BrawlWorld, _player: BrawlPlayer, _move: Dictionary, _way: int) -> void:
	var next: int = phase_index + 1
	if hp <= 0 or next >= (spec.phases as Array).size() or hp > spec.phases[next if next >= 0 else Js.index(next)].from_hp:
		return
	phase_index = next
	step_index = 0
	self.pause(world, BeatemUpContentFoes.PHASE_CHANGE_TICKS, BrawlBossBase.Pose.REEL)
	world.threats.clear()
	world.events.cue("boss_phase", self, self.phase().title, next + 1)
