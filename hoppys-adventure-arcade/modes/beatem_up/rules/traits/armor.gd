# Generated from ts-src/modes/beatem_up/rules/traits/armor.ts. Edit that file, not this one. [eddfd9d7]

## The first hit breaks its armour: that hit takes one HP, and does not launch it.
@tool
extends BrawlTrait
class_name BrawlArmor

func on_spawn(enemy: BrawlEnemy) -> void:
	enemy.is_armored = true

func damage_taken(enemy: BrawlEnemy, damage: int) -> int:
	return 1 if enemy.is_armored else damage

func resists_launch(enemy: BrawlEnemy) -> bool:
	return enemy.is_armored

func on_hit(world: BrawlWorld, enemy: BrawlEnemy, _player: BrawlPlayer, _way: int) -> void:
	if enemy.is_armored:
		world.events.cue("armor_break", enemy, enemy.spec.name)
	enemy.is_armored = false
