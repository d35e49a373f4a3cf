# Generated from ts-src/modes/beatem_up/view/actors/stars.ts. Edit that file, not this one. [05eef28b]

## The stars that circle a dazed head: one for each child.
extends Node2D
class_name BrawlStars

const RADIUS: Vector2 = Vector2(44.0, 12.0)
const ORBIT_TICKS: int = 54

func orbit(centre: Vector2, tick: int) -> void:
	position = centre
	var count: int = self.get_child_count()
	for index: int in range(count):
		var star: SheetSprite = self.get_child(index)
		var angle: float = TAU * (float(tick) / BrawlStars.ORBIT_TICKS + float(index) / count)
		star.position = Vector2(BrawlStars.RADIUS.x * cos(angle), BrawlStars.RADIUS.y * sin(angle))
		star.set_stretch((Vector2.ONE * (1.0 + 0.25 * sin(angle))))
		star.show_after("star", tick)
