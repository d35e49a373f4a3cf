# Generated from ts-src/modes/beatem_up/view/stage/body_view.ts. Edit that file, not this one. [4736585f]

## Draws one body of the rules. It stands at the body's place on the ground, which is what the stage sorts by.
@abstract
extends Node2D
class_name BrawlBodyView

var body: BrawlBody = BrawlBody.new()

@abstract
func show_state(world: BrawlWorld, art: BrawlArt) -> void

## Starts on a new body, with nothing left of the last.
func adopt(body: BrawlBody) -> void:
	self.body = body

func follow(world: BrawlWorld, art: BrawlArt) -> void:
	position = BrawlLens.point(body.x, body.y)
	self.show_state(world, art)
