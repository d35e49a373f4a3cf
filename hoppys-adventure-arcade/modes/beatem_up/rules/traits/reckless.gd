# Generated from ts-src/modes/beatem_up/rules/traits/reckless.ts. Edit that file, not this one. [e11f8fa3]

## Is stunned after its own attack.
extends BrawlTrait
class_name BrawlReckless

func on_attack_end(enemy: BrawlEnemy) -> void:
	enemy.enter(BrawlEnemy.State.STUNNED)
