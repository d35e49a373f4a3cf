# Generated from ts-src/modes/beatem_up/view/palette.ts. Edit that file, not this one. [e654dac9]

## The colours that scripts draw with. Those of text and panels are in the theme.
@tool
extends RefCounted
class_name BrawlPalette

const DANGER: Color = Color(1.0, 0.176, 0.302)
const GOLD: Color = Color(1.0, 0.851, 0.231)
const MINT: Color = Color(0.122, 0.878, 0.769)
const CYAN: Color = Color(0.184, 0.902, 1.0)
const PINK: Color = Color(1.0, 0.31, 0.62)
const SLATE: Color = Color(0.239, 0.196, 0.451)
const INK: Color = Color(0.09, 0.047, 0.169)
## As a tint, this turns all of a sprite white except its outline.
const FLASH: Color = Color(3.2, 3.2, 3.2)
const ORANGE: Color = Color(1.0, 0.647, 0.0)
const LIME: Color = Color(0.4, 0.95, 0.35)

static func of_seat(seat: int) -> Color:
	return BrawlPalette.ORANGE if seat == 0 else BrawlPalette.LIME
