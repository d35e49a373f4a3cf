# Generated from ts-src/modes/beatem_up/view/hud/hints.ts. Edit that file, not this one. [619414f5]

## The line of controls along the bottom of the screen, for the device in use.
extends RichTextLabel
class_name BrawlHints

const HINTS: Array[Dictionary] = [
	{"action": "move", "words": "Move"},
	{"action": "attack", "words": "Attack"},
	{"action": "jump", "words": "Jump"},
	{"action": "pickup", "words": "Pick up"},
	{"action": "dodge", "words": "Dodge"},
	{"action": "special", "words": "Special"},
	{"action": "pause", "words": "Moves"},
]
## The touch buttons carry their own names.
const TOUCH_HINTS: Array[Dictionary] = [
	{"action": "move", "words": "Move, or flick to dash"},
	{"action": "pause", "words": "Moves"},
]

## A hash of what the text depends on.
var written_for: int = 0
@onready
var plain_size: int = self.get_theme_font_size("normal_font_size")

func refresh() -> void:
	var situation: int = hash([
		InputGlyphs.device,
		InputGlyphs.pad_name,
		InputGlyphs.seen_labels.size(),
		Saves.settings.revision,
	])
	if situation == written_for:
		return
	written_for = situation
	var hints: Array[String] = []
	var shown: Array[Dictionary] = BrawlHints.TOUCH_HINTS if InputGlyphs.device == InputGlyphs.TOUCH else BrawlHints.HINTS
	for hint: Dictionary in shown:
		hints.append("[color=white]" + InputGlyphs.label(hint.action) + "[/color] " + self.tr(hint.words))
	self.add_theme_font_size_override("normal_font_size", roundi(plain_size * Saves.settings.share("text_size")))
	text = "      ".join(hints)
