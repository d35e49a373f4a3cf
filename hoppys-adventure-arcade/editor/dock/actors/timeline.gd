# Generated from ts-src/editor/dock/actors/timeline.ts. Edit that file, not this one. [98b5fca2]

## A preview's frames and spans along its ticks. Dragging or the arrow keys move its cursor.
@tool
extends Control
class_name DockTimeline

## The frames, and an attack's three spans.
const ROWS: int = 4
const ROW_HEIGHT: float = 17.0
const TITLE_WIDTH: float = 130.0
const FRAME_ALPHA: float = 0.16

signal scrubbed(tick: int)

var preview: DockPreview = null
var tick: int = 0

func _get_minimum_size() -> Vector2:
	return Vector2(0.0, DockTimeline.ROWS * DockTimeline.row_height())

func _gui_input(event: InputEvent) -> void:
	if preview == null:
		return
	if event is InputEventMouse and DockTimeline.is_left_down(event):
		self.scrub(floori(((event as InputEventMouse).position.x - self.x_of(0)) / (self.x_of(1) - self.x_of(0))))
	elif event.is_action_pressed("ui_left", true):
		self.scrub(tick - 1)
	elif event.is_action_pressed("ui_right", true):
		self.scrub(tick + 1)

func _draw() -> void:
	var preview: DockPreview = self.preview
	if preview == null:
		return
	self.draw_frames(preview)
	var callback: Callable = func(span: Dictionary, index: int) -> void:
		self.draw_text(span.title, index + 1, 0.0, DockStyle.colour("font"))
		self.draw_count(span.ticks, index + 1)
		self.draw_rect(self.bar_of(index + 1, span.start, span.ticks), DockStyle.colour(span.colour))
	JsArray.for_each(preview.spans, callback)
	var cursor_x: float = 0.5 * (self.x_of(tick) + self.x_of(tick + 1))
	var colour: Color = DockStyle.colour("accent" if self.has_focus() else "font")
	self.draw_line(Vector2(cursor_x, 0.0), Vector2(cursor_x, size.y), colour, 2.0)

func show_tick(preview: DockPreview, tick: int) -> void:
	self.preview = preview
	self.tick = tick
	self.queue_redraw()

## Where a tick begins.
func x_of(tick: int) -> float:
	return lerpf(DockTimeline.title_width(), size.x, float(tick) / preview.moments.size())

static func is_left_down(event: InputEventMouse) -> bool:
	if event is InputEventMouseButton:
		return (event as InputEventMouseButton).pressed and (event as InputEventMouseButton).button_index == MouseButton.MOUSE_BUTTON_LEFT
	return (event.button_mask & MouseButtonMask.MOUSE_BUTTON_MASK_LEFT) != 0

static func row_height() -> float:
	return DockTimeline.ROW_HEIGHT * DockStyle.scale()

static func title_width() -> float:
	return DockTimeline.TITLE_WIDTH * DockStyle.scale()

func scrub(tick: int) -> void:
	self.accept_event()
	scrubbed.emit(clampi(tick, 0, preview.moments.size() - 1))

func bar_of(row: int, start: int, ticks: int) -> Rect2:
	var height: float = DockTimeline.row_height()
	var width: float = maxf(1.0, self.x_of(start + ticks) - self.x_of(start) - 1.0)
	return Rect2(self.x_of(start), row * height + 1.0, width, height - 2.0)

## A box for each frame, and each clip's name across its boxes.
func draw_frames(preview: DockPreview) -> void:
	var colour: Color = DockStyle.colour("font")
	var moments: Array[Dictionary] = preview.moments
	self.draw_text("Frames", 0, 0.0, colour)
	self.draw_count(moments.size(), 0)
	var frame_start: int = 0
	var clip_start: int = 0
	for end: int in range(1, moments.size() + 1):
		var is_last: bool = end == moments.size()
		if not is_last and not preview.starts_frame(end):
			continue
		self.draw_rect(self.bar_of(0, frame_start, end - frame_start), Color(colour, DockTimeline.FRAME_ALPHA))
		frame_start = end
		if not is_last and moments[end].clip == moments[clip_start].clip:
			continue
		var bar: Rect2 = self.bar_of(0, clip_start, end - clip_start)
		self.draw_text(" " + (moments[clip_start].clip as Clip).name, 0, bar.position.x, colour, bar.size.x)
		clip_start = end

func draw_count(ticks: int, row: int) -> void:
	var text: String = str(ticks) + " tick" + ("" if ticks == 1 else "s")
	self.draw_text(text, row, 0.5 * DockTimeline.title_width(), DockStyle.colour("font_placeholder"))

func draw_text(text: String, row: int, x: float, colour: Color, width: float = -1.0) -> void:
	var font_size: int = roundi(0.85 * self.get_theme_default_font_size())
	var baseline: Vector2 = Vector2(x, (row + 0.76) * DockTimeline.row_height())
	self.draw_string(self.get_theme_default_font(), baseline, text, 0, width, font_size, colour)
