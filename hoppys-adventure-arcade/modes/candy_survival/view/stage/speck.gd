# Generated from ts-src/modes/candy_survival/view/stage/speck.ts. Edit that file, not this one. [f8a8ede8]

## One piece of an effect. It hops from one point to another, and shrinks away unless it is being handed over.
extends RefCounted
class_name CandySpeck

var clip: String = ""
var index: int = 0
var start: Vector2 = Vector2.ZERO
var end: Vector2 = Vector2.ZERO
var hop: float = 0.0
var zoom: float = 1.0
var spin: float = 0.0
var tint: Color = Color.WHITE
var keeps_size: bool = false
## Below 0 while it waits for its turn.
var age: int = 0
var life_ticks: int = 1
