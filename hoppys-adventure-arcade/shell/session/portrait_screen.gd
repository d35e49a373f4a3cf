# Generated from ts-src/shell/session/portrait_screen.ts. Edit that file, not this one. [77b0b304]

## Stands a portrait game's picture upright for as long as its scene lasts. A phone turns. A wide window keeps its
## canvas, so that menus stay as large as ever, and the picture shrinks to fit inside the bezel.
extends Node
class_name PortraitScreen

const PICTURE: Vector2i = Vector2i(720, 1280)
## Settings is laid out wider than the picture.
const OVERLAY_CANVAS: Vector2i = Vector2i(1100, 1280)

var bezel: Node2D
var pause_columns: BoxContainer

func _init(bezel: Node2D, pause_columns: BoxContainer) -> void:
	self.bezel = bezel
	self.pause_columns = pause_columns

func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	bezel.rotation = PI / 2.0
	Platform.current.turn_screen(true)
	self.fit()

func _exit_tree() -> void:
	self.get_tree().root.content_scale_size = Vector2i(ScreenMetrics.PICTURE)
	Platform.current.turn_screen(false)

func _process(_delta: float) -> void:
	self.fit()

func fit() -> void:
	var window: Window = self.get_tree().root
	var is_upright: bool = window.size.y > window.size.x
	var canvas: Vector2i = Vector2i(ScreenMetrics.PICTURE)
	if is_upright:
		canvas = PortraitScreen.PICTURE if Overlay.current == null else PortraitScreen.OVERLAY_CANVAS
	window.content_scale_size = canvas
	if pause_columns.vertical != is_upright:
		pause_columns.vertical = is_upright
	var zoom: Vector2 = ScreenMetrics.placement(window, Vector2(PortraitScreen.PICTURE)).get_scale()
	bezel.scale = zoom
	var camera: Camera2D = window.get_camera_2d()
	if camera != null:
		camera.zoom = zoom
