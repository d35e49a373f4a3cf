# Generated from ts-src/modes/beatem_up/rules/traits/poise.ts. Edit that file, not this one. [3419dbbf]

## Only a launching hit interrupts its attack.
extends BrawlTrait
class_name BrawlPoise

func has_poise() -> bool:
	return true
