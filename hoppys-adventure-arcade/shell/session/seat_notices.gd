# Generated from ts-src/shell/session/seat_notices.ts. Edit that file, not this one. [99ffa07e]

## Tells the players what they cannot see: that a seat has no device, or that the keyboard has been split.
@tool
extends RefCounted
class_name SeatNotices

var last_notice: String = ""

func step(seating: Seating) -> void:
	var notice: String = self.notice_for(seating)
	if notice != last_notice and notice != "" and Saves.folder != null:
		Saves.folder.notices.append(notice)
	last_notice = notice

func notice_for(seating: Seating) -> String:
	if seating.count_people() < 2:
		return ""
	for seat: Seat in seating.people():
		if seat.device == Device.NONE:
			return self.tr("Player {0} needs a controller.").format([seat.index + 1])
	var left: Seat = seating.seat_of(Device.LEFT_KEYS)
	var right: Seat = seating.seat_of(Device.RIGHT_KEYS)
	if left == null or right == null:
		return ""
	var notice: String = self.tr("Player {0}: {1}. Player {2}: {3}. Pause to see your keys.")
	return notice.format([
		left.index + 1,
		left.label(InputGlyphs.MOVE),
		right.index + 1,
		right.label(InputGlyphs.MOVE),
	])
