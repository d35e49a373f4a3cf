# Generated from ts-src/editor/dock/page.ts. Edit that file, not this one. [57cbf652]

## A page of the dock. It does nothing until it is shown, and nothing at all while its own scene is being edited.
@tool
@abstract
extends VBoxContainer
class_name DockPage

var is_set_up: bool = false

func _ready() -> void:
	self.set_process(false)
	if self.is_part_of_edited_scene():
		return
	visibility_changed.connect(refresh_if_shown)
	self.refresh_if_shown()

## Called once, before the first `refresh`.
@abstract
func set_up() -> void

## Called each time that the page is shown.
@abstract
func refresh() -> void

func refresh_if_shown() -> void:
	if not self.is_visible_in_tree():
		return
	if not is_set_up:
		self.set_up()
	is_set_up = true
	self.refresh()
