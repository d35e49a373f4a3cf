# Generated from ts-src/shell/menus/notice_board.ts. Edit that file, not this one. [7ff5de5a]

## Shows one notice for a while, over any scene. It takes no input, so play goes on under it.
extends CanvasLayer
class_name NoticeBoard

const GLANCE_SECONDS: float = 1.5
const LETTERS_PER_SECOND: float = 15.0

@onready
var label: Label = self.get_node("%Notice")
@onready
var timer: Timer = self.get_node("%Timer")

func post(notice: String) -> void:
	label.text = notice
	visible = true
	timer.start(NoticeBoard.GLANCE_SECONDS + len(notice) / NoticeBoard.LETTERS_PER_SECOND)
