# Generated from ts-src/editor/dock/actors/stage.ts. Edit that file, not this one. [87cb3108]

## Draws one tick of a preview, in the game's projection and over a ruler in the rules' pixels.
@tool
extends Control
class_name DockStage

const MARGIN: float = 8.0
const RULER_HEIGHT: float = 12.0
const RULER_STEP_PX: float = 50.0
## The least room on the screen for one of the ruler's figures.
const FIGURE_WIDTH: float = 40.0
const RULER_ALPHA: float = 0.08

var preview: DockPreview = null
var tick: int = 0

func _draw() -> void:
	self.draw_style_box(self.get_theme_stylebox("panel", "TreeSecondary"), Rect2(Vector2.ZERO, size))
	if preview == null:
		return
	var ui_scale: float = DockStyle.scale()
	var above_ruler: Vector2 = Vector2(size.x, size.y - DockStage.RULER_HEIGHT * ui_scale)
	var room: Rect2 = Rect2(Vector2.ZERO, above_ruler).grow(-DockStage.MARGIN * ui_scale)
	var bounds: Rect2 = preview.bounds
	if not room.has_area():
		return
	var zoom: float = minf(minf(ui_scale, room.size.x / bounds.size.x), room.size.y / bounds.size.y)
	var origin: Vector2 = (room.get_center() - (bounds.get_center() * zoom))
	self.draw_ruler(origin, zoom, ui_scale)
	var moment: Dictionary = preview.moments[tick]
	self.draw_set_transform(origin, 0.0, Vector2(zoom, zoom))
	self.draw_texture_rect((moment.clip as Clip).frames[moment.frame], moment.cell, false)
	(moment.areas as BrawlAreaList).draw(self, zoom / ui_scale)

func show_tick(preview: DockPreview, tick: int) -> void:
	self.preview = preview
	self.tick = tick
	self.queue_redraw()

func draw_ruler(origin: Vector2, zoom: float, ui_scale: float) -> void:
	var faint: Color = Color(DockStyle.colour("font"), DockStage.RULER_ALPHA)
	var ground_y: float = origin.y + zoom * BrawlLens.point(0.0, DockPreview.START.y).y
	self.draw_line(Vector2(0.0, ground_y), Vector2(size.x, ground_y), faint)
	var step_px: float = DockStage.RULER_STEP_PX
	while step_px * BrawlLens.ZOOM * zoom < DockStage.FIGURE_WIDTH * ui_scale:
		step_px *= 2.0
	var step: float = step_px * BrawlLens.ZOOM * zoom
	var font_size: int = roundi(0.8 * self.get_theme_default_font_size())
	for mark: int in range(ceili(-origin.x / step), ceili((size.x - origin.x) / step)):
		var foot: Vector2 = Vector2(origin.x + mark * step, size.y)
		var figure_at: Vector2 = (foot + Vector2(3.0 * ui_scale, -3.0 * ui_scale))
		var figure: String = str(roundi(mark * step_px))
		self.draw_line(Vector2(foot.x, 0.0), foot, faint)
		self.draw_string(
			self.get_theme_default_font(),
			figure_at,
			figure,
			0,
			-1.0,
			font_size,
			DockStyle.colour("font_placeholder"),
		)
