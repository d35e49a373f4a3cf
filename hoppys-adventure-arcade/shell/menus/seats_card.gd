# Generated from ts-src/shell/menus/seats_card.ts. Edit that file, not this one. [7921712f]

## Stands in for the controls card when several people play: the same rows, and a column for each person.
extends PanelContainer
class_name SeatsCard

## The player's number, and their device.
const HEADING_ROWS: int = 2

@onready
var grid: GridContainer = self.get_node("Rows")

func show_seats(seating: Seating, card: ControlsCard) -> void:
	var rows: Array[Dictionary] = card.rows()
	var cells: Array[Node] = grid.get_children()
	var width: int = seating.seats.size() + 1
	grid.columns = seating.count_people() + 1
	for index: int in range(cells.size()):
		var cell: Label = cells[index]
		var row: int = floori(float(index) / width) - SeatsCard.HEADING_ROWS
		var seat: Variant = null if index % width == 0 else Js.or_undefined(Js.item(seating.seats, (index % width) - 1))
		cell.visible = row < rows.size() and (seat == null or (seat as Seat).is_person())
		if not cell.visible:
			continue
		if seat == null:
			cell.text = String(cell.text) if row < 0 else rows[row].caption
		elif row >= 0:
			SeatsCard.show_key(cell, seat, rows[row].action)
		else:
			cell.text = Device.title((seat as Seat).device) if row == -1 else self.tr("Player {0}").format([(seat as Seat).index + 1])

static func show_key(cell: Label, seat: Seat, action: String) -> void:
	cell.text = seat.label(action)
	cell.theme_type_variation = "PadCap" if Device.is_pad(seat.device) else "KeyCap"
	cell.self_modulate = Color.TRANSPARENT if cell.text == "" else Color.WHITE
