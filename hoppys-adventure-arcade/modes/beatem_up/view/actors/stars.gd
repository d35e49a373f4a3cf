# Generated from ts-src/modes/beatem_up/view/actors/stars.ts. Edit that file, not this one. [058d8829]

## The stars that circle a dazed head: one for each child.
extends Node2D
class_name BrawlStars

const RADIUS: Vector2 = Vector2(44.0, 12.0)
const ORBIT_TICKS: int = 54

@onready
var stars: Array[SheetSprite] = Array(self.get_children().map(func(star: Node) -> SheetSprite: return star), TYPE_OBJECT, &"AnimatedSprite2D", SheetSprite)

func orbit(centre: Vector2, tick: int) -> void:
	position = centre
	var angle: float = (TAU * tick) / BrawlStars.ORBIT_TICKS
	for star: SheetSprite in stars:
		var way: Vector2 = Vector2.from_angle(angle)
		star.set_position((BrawlStars.RADIUS * way))
		star.set_stretch((Vector2.ONE * (1.0 + 0.25 * way.y)))
		star.show_after("star", tick)
		angle += TAU / stars.size()
