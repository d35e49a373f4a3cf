# Generated from ts-src/shell/hub/cabinet.ts. Edit that file, not this one. [9d0d27ae]

## One game's machine in the hub. Its scene holds the art; the manifest decides whether it is switched on.
extends Button
class_name Cabinet

const FOCUS_SCALE: float = 1.07
const SMALLEST_MARQUEE_FONT: int = 15
const IDLE_LIGHT: float = 0.25
## The share of its remaining distance that the highlight moves in a sixtieth of a second.
const EASING: float = 0.22

## Tints the machine while it is switched off.
@export
var off_tint: Color = Color(0.68, 0.64, 0.84)
var manifest: ModeManifest = null

@onready
var machine: Node2D = self.get_node("%Machine")
@onready
var body: Sprite2D = self.get_node("%Body")
@onready
var reflection: Sprite2D = self.get_node("%Reflection")
@onready
var lights: CanvasItem = self.get_node("%Lights")
@onready
var halo: CanvasItem = self.get_node("%Halo")
@onready
var marquee: Label = self.get_node("%Marquee")
@onready
var dark_glass: CanvasItem = self.get_node("%DarkGlass")
@onready
var coming_soon: CanvasItem = self.get_node("%ComingSoon")
@onready
var motion: AnimationPlayer = self.get_node("%Motion")
## From 0 to 1, as the focus arrives.
var highlight: float = 0.0

func _ready() -> void:
	reflection.texture = body.texture
	if manifest == null:
		return
	marquee.text = manifest.cabinet
	self.fit_marquee()
	accessibility_name = manifest.cabinet
	lights.visible = self.is_switched_on()
	dark_glass.visible = not self.is_switched_on()
	coming_soon.visible = not self.is_switched_on()
	focus_entered.connect(func() -> void: motion.play("hop"))
	self.show_highlight()

func _process(delta: float) -> void:
	var share: float = 1.0 - pow(1.0 - Cabinet.EASING, delta * 60.0)
	highlight = lerpf(highlight, 1.0 if self.has_focus() else 0.0, share)
	self.show_highlight()

func is_switched_on() -> bool:
	return manifest != null and manifest.is_playable()

## Shakes a cabinet that is chosen while switched off.
func refuse() -> void:
	MenuSounds.ask_for("refuse")
	motion.stop()
	motion.play("refuse")

func fit_marquee() -> void:
	var font: Font = marquee.get_theme_font("font")
	var usual: int = marquee.get_theme_font_size("font_size")
	var width: float = font.get_string_size(self.tr(marquee.text), 0, -1.0, usual).x
	var fitting: int = floori((0.95 * usual * marquee.size.x) / maxf(1.0, width))
	marquee.add_theme_font_size_override("font_size", clampi(fitting, Cabinet.SMALLEST_MARQUEE_FONT, usual))

func show_highlight() -> void:
	var growth: float = lerpf(1.0, Cabinet.FOCUS_SCALE, highlight)
	machine.scale = Vector2(growth, growth)
	halo.modulate = Color(
		1.0,
		1.0,
		1.0,
		lerpf(Cabinet.IDLE_LIGHT if self.is_switched_on() else 0.0, 1.0, highlight),
	)
	if not self.is_switched_on():
		body.self_modulate = off_tint.lerp(Color.WHITE, highlight * 0.6)
