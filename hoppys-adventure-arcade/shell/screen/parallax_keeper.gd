# Generated from ts-src/shell/screen/parallax_keeper.ts. Edit that file, not this one. [d7f43be9]

## Godot measures parallax from the window's corner, so a wider window would slide the layers and show their ends. This
## keeps the layers of each scene that is put under it where they are at 16:9.
extends Node2D
class_name ParallaxKeeper

func _ready() -> void:
	self.get_tree().root.size_changed.connect(line_up)
	child_entered_tree.connect(func(_scenery: Node) -> void: self.line_up())
	self.line_up()

## Call it after adding a layer or changing its rate, unless a whole scene has just been added.
func line_up() -> void:
	var margin: Vector2 = ScreenMetrics.margin(self.get_tree().root)
	for node: Node in self.find_children("*", "Parallax2D", true, false):
		var layer: Parallax2D = node
		layer.scroll_offset = (margin * (Vector2.ONE - layer.scroll_scale))
