# Generated from ts-src/modes/beatem_up/rules/traits/flank.ts. Edit that file, not this one. [23d081c5]

## Crosses to Hoppy's other side as soon as its own side has two enemies more.
extends BrawlTrait
class_name BrawlFlank

func flanks() -> bool:
	return true
