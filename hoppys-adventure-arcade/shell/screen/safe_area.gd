# Generated from ts-src/shell/screen/safe_area.ts. Edit that file, not this one. [39c23806]

## A full-screen control that draws back from a phone's cut-outs. What is anchored to it stays in sight.
extends Control
class_name SafeArea

## Turning a phone over moves its cut-out, and nothing announces that.
const POLL_FRAMES: int = 15

func _ready() -> void:
	self.get_tree().root.size_changed.connect(fit)
	self.fit()

func _process(_delta: float) -> void:
	if Engine.get_process_frames() % SafeArea.POLL_FRAMES == 0:
		self.fit()

func fit() -> void:
	var window: Window = self.get_tree().root
	var area: Rect2 = ScreenMetrics.safe_area(window)
	var whole: Rect2 = window.get_visible_rect()
	offset_left = area.position.x
	offset_top = area.position.y
	offset_right = area.end.x - whole.end.x
	offset_bottom = area.end.y - whole.end.y
