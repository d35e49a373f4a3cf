# Generated from ts-src/modes/beatem_up/rules/traits/poise.ts. Edit that file, not this one. [b1d50ab9]

## Only a launching hit interrupts its attack.
@tool
extends BrawlTrait
class_name BrawlPoise

func has_poise() -> bool:
	return true
