# Generated from ts-src/editor/districts/district_editor.ts. Edit that file, not this one. [54a18fa1]

## Keeps an open district's layout, pictures and warnings up to date. It is a hidden child of the scene's root, and is never saved.
@tool
extends Node
class_name DistrictEditor

const TOOLBAR_PATH: String = "res://scenes/editor/district_toolbar.tscn"

## It holds the sheets on show until the next has them, so that an edit loads none of them again.
var review: DistrictReview = null
var plugin: EditorPlugin
var line_up: DistrictLineUp = DistrictLineUp.new()
var guides: DistrictGuides = DistrictGuides.new()
var toolbar: DistrictToolbar = null
var is_outdated: bool = true

func _init(plugin: EditorPlugin) -> void:
	self.plugin = plugin
	self.add_child(guides)

## A scene is in the tree only while its tab is the current one.
func _enter_tree() -> void:
	is_outdated = true
	for signal_: Signal in DistrictEditor.changes():
		signal_.connect(outdate)
	toolbar = (load(DistrictEditor.TOOLBAR_PATH) as PackedScene).instantiate()
	toolbar.district = self.get_parent()
	plugin.add_control_to_container(EditorPlugin.CONTAINER_CANVAS_EDITOR_MENU, toolbar)

func _exit_tree() -> void:
	for signal_: Signal in DistrictEditor.changes():
		signal_.disconnect(outdate)
	plugin.remove_control_from_container(EditorPlugin.CONTAINER_CANVAS_EDITOR_MENU, toolbar)
	toolbar.queue_free()

func _process(_delta: float) -> void:
	if is_outdated:
		self.refresh()

## Every edit is an action that can be undone. New files may be new rows, art or tracks.
static func changes() -> Array[Signal]:
	var history: EditorUndoRedoManager = EditorInterface.get_editor_undo_redo()
	return [
		history.history_changed,
		history.version_changed,
		EditorInterface.get_resource_filesystem().filesystem_changed,
	]

func outdate() -> void:
	is_outdated = true

func refresh() -> void:
	is_outdated = false
	var district: BrawlDistrictNode = self.get_parent()
	# First, since it may place a spawn that has been dragged.
	line_up.arrange(district)
	var review: DistrictReview = DistrictReview.new(district)
	review.offer_choices()
	review.show_warnings()
	DistrictPreviews.show(district, review)
	guides.show_district(district, review.campaign)
	self.review = review
