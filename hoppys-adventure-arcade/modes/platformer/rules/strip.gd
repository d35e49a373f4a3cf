# Generated from ts-src/modes/platformer/rules/strip.ts. Edit that file, not this one. [b8096c44]

## An upright slice of a level, with all that Hoppy could touch while he is in it.
extends RefCounted
class_name PlatformerStrip

const WIDTH: int = 128
## Half of Hoppy, and more than he moves in a tick.
const MARGIN: float = 48.0

var platforms: Array[PlatformerThing] = []
var others: Array[PlatformerThing] = []
