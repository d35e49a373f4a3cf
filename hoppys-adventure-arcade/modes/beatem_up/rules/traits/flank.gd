# Generated from ts-src/modes/beatem_up/rules/traits/flank.ts. Edit that file, not this one. [af9e2291]

## Crosses to Hoppy's other side as soon as its own side has two enemies more.
@tool
extends BrawlTrait
class_name BrawlFlank

func flanks() -> bool:
	return true
