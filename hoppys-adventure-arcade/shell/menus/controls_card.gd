# Generated from ts-src/shell/menus/controls_card.ts. Edit that file, not this one. [a2042306]

## The table of controls. While touch is in use, the touch buttons take the keyboard's column.
extends PanelContainer
class_name ControlsCard

const COLUMNS: int = 3

@onready
var heading: Label = self.get_node("Rows/Keyboard")

func _ready() -> void:
	self.refresh()
	visibility_changed.connect(refresh)

func _input(event: InputEvent) -> void:
	if not event.is_pressed():
		return
	InputGlyphs.note(event)
	if self.is_visible_in_tree():
		self.refresh()

## Rewrites the rows between the headings and Pause, and hides those that are left over.
func choose(rows: Array[Dictionary]) -> void:
	var cells: Array[Node] = (heading.get_parent() as Node).get_children()
	for index: int in range(ControlsCard.COLUMNS, cells.size() - ControlsCard.COLUMNS):
		var cell: Label = cells[index]
		var row: int = floori(float(index) / ControlsCard.COLUMNS) - 1
		cell.visible = row < rows.size()
		if not cell.visible:
			continue
		if cell is KeyCap:
			(cell as KeyCap).action = rows[row].action
			(cell as KeyCap).refresh()
		else:
			cell.text = rows[row].caption

## The rows on show, down to Pause.
func rows() -> Array[Dictionary]:
	var rows: Array[Dictionary] = []
	var cells: Array[Node] = (heading.get_parent() as Node).get_children()
	for index: int in range(ControlsCard.COLUMNS, cells.size(), ControlsCard.COLUMNS):
		var caption: Label = cells[index]
		if caption.visible:
			rows.append({"action": (cells[index + 1] as KeyCap).action, "caption": caption.text, "icon": ""})
	return rows

func refresh() -> void:
	var is_touch: bool = InputGlyphs.device == InputGlyphs.TOUCH
	heading.text = "Touch" if is_touch else "Keyboard"
	for cell: Node in (heading.get_parent() as Node).get_children():
		if not cell is KeyCap or (cell as KeyCap).device == InputGlyphs.PAD:
			continue
		(cell as KeyCap).device = InputGlyphs.TOUCH if is_touch else InputGlyphs.KEYBOARD
		(cell as KeyCap).refresh()
