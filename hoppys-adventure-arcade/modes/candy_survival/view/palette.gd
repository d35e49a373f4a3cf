# Generated from ts-src/modes/candy_survival/view/palette.ts. Edit that file, not this one. [b4bd39e8]

## The colours that scripts draw with.
@tool
extends RefCounted
class_name CandyPalette

static func of_candy(colour: int) -> Color:
	return Color(CandyColours.ALL[colour].hue)

static func of_seat(seat: int) -> Color:
	return Color(CandySurvivalContentSeats.ALL[seat].hue)
