# Generated from ts-src/modes/beatem_up/rules/traits/reckless.ts. Edit that file, not this one. [097af356]

## Is stunned after its own attack.
@tool
extends BrawlTrait
class_name BrawlReckless

func on_attack_end(enemy: BrawlEnemy) -> void:
	enemy.enter(BrawlEnemy.State.STUNNED)
