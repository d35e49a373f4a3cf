# Generated from ts-src/modes/platformer/rules/strip.ts. Edit that file, not this one. [6331f8d8]

## A vertical slice of a level, listing everything that Hoppy could touch from inside it.
@tool
extends RefCounted
class_name PlatformerStrip

const WIDTH: int = 128
## Half of Hoppy's width, plus more than he moves in a tick.
const MARGIN: float = 48.0

var platforms: Array[PlatformerThing] = []
var others: Array[PlatformerThing] = []
