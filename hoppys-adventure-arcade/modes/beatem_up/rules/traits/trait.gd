# Generated from ts-src/modes/beatem_up/rules/traits/trait.ts. Edit that file, not this one. [b8756b0e]

## One behaviour of one enemy. A trait overrides the hooks that concern it, and `registry.ts` lists it. In every hook,
## `way` is the direction in which a hit would push the enemy: -1 or 1.
@tool
extends RefCounted
class_name BrawlTrait

func on_spawn(_enemy: BrawlEnemy) -> void:
	pass

## Called on every tick. Return true to take the place of the enemy's usual behaviour for this tick.
func on_tick(_world: BrawlWorld, _enemy: BrawlEnemy) -> bool:
	return false

## Called on each tick of waiting for a turn. Return true to take the place of the walk to its waiting spot.
func on_wait(_world: BrawlWorld, _enemy: BrawlEnemy) -> bool:
	return false

## Called on each tick of its wind-up.
func on_wind_up(_world: BrawlWorld, _enemy: BrawlEnemy, _warning: BrawlWarning) -> void:
	pass

## Called as it starts to recover from its attack.
func on_attack_end(_enemy: BrawlEnemy) -> void:
	pass

## Called when a move reaches it. Return true to block or dodge the move.
func deflects(_world: BrawlWorld, _enemy: BrawlEnemy, _move: Dictionary, _way: int) -> bool:
	return false

func damage_taken(_enemy: BrawlEnemy, damage: int) -> int:
	return damage

## Whether a launching hit only stuns it. Asked before `on_hit`.
func resists_launch(_enemy: BrawlEnemy) -> bool:
	return false

## Called after a hit has taken its HP, and before it staggers or is launched.
func on_hit(_world: BrawlWorld, _enemy: BrawlEnemy, _player: BrawlPlayer, _way: int) -> void:
	pass

## Whether its attack goes on through a hit that does not launch it.
func has_poise() -> bool:
	return false

## Whether it is the first to cross to Hoppy's other side.
func flanks() -> bool:
	return false

## Whether only a throw can hurt it. It can then be grabbed without being stunned, and bots do so.
func needs_throw(_enemy: BrawlEnemy) -> bool:
	return false

## Whether losing its last HP is not yet its defeat, and so gives no points.
func postpones_defeat(_enemy: BrawlEnemy) -> bool:
	return false

## Called when it lands with no HP. Return true after putting it in a state other than `DEFEATED`.
func on_fall(_world: BrawlWorld, _enemy: BrawlEnemy) -> bool:
	return false

## Whether it keeps the wave going although it has no HP.
func holds_wave(_enemy: BrawlEnemy) -> bool:
	return false

## Added to its distance when a bot picks the nearest target. Below zero, bots prefer it.
func bot_bias_px(_enemy: BrawlEnemy, _way: int) -> float:
	return 0.0

## A trait with fields of its own syncs them here, so that hashes and snapshots cover them.
func sync(_tape: Tape) -> void:
	pass
