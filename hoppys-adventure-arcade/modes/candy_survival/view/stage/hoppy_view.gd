# Generated from ts-src/modes/candy_survival/view/stage/hoppy_view.ts. Edit that file, not this one. [a2249969]

## One seat's Hoppy.
extends Node2D
class_name CandyHoppyView

const GHOST_OPACITY: float = 0.4
## A ghost flickers for this long before it ends.
const WARNING_BEATS: int = 50
## His feet are a little in front of a cell's middle.
const FOOT_DROP: float = 6.0

@export
var seat: int = 0
@export
var sheet: SpriteFrames = null

@onready
var body: AnimatedSprite2D = self.get_node("%Body")
@onready
var stack: CandyStackView = self.get_node("%Stack")
@onready
var ring: Node2D = self.get_node("%Ring")
## Lights up behind a stack that Mekton wants.
@onready
var glow: Node2D = self.get_node("%Glow")
@onready
var tag: Label = self.get_node("%Tag")
var facing: float = 1.0
var beats: int = 0

func _ready() -> void:
	self.body.sprite_frames = self.sheet
	self.body.offset = Sheets.corner_of(self.sheet)
	self.ring.modulate = CandyRoster.hue_of(self.seat)
	self.tag.self_modulate = CandyRoster.hue_of(self.seat)

func show_state(world: CandyWorld, roster: CandyRoster) -> void:
	var player: CandyPlayer = world.players[self.seat]
	var place: Vector2 = CandyLens.above(CandyLens.of_walker(player.walker), -CandyHoppyView.FOOT_DROP)
	var speed: float = place.x - self.position.x
	self.position = place
	self.beats += world.beats_per_tick()
	if player.walker.heading == Buttons.LEFT:
		self.facing = -1.0
	if player.walker.heading == Buttons.RIGHT:
		self.facing = 1.0
	if world.tick == 0:
		self.facing = signf(CandyLens.MIDDLE_X - place.x)
	self.show_clip(self.clip_for(world, player), player)
	self.body.modulate = Color(Color.WHITE, self.opacity_of(player))
	self.stack.modulate = self.body.modulate
	self.stack.arrow_hue = CandyRoster.hue_of(self.seat) if roster.is_local(self.seat) else Color.TRANSPARENT
	self.stack.show_state(player, speed)
	self.glow.visible = world.is_playing() and world.mekton.wants(player)
	self.glow.modulate = Color(CandyPainter.hue_of(world.mekton.face), 0.8 + 0.2 * sin(world.tick * 0.2))
	self.tag.visible = world.phase == CandyWorld.Phase.COUNTDOWN
	self.tag.text = roster.names[self.seat]

func clip_for(world: CandyWorld, player: CandyPlayer) -> String:
	if world.beats_left == 0:
		return "cheer" if world.place_of(self.seat) == 1 else "idle"
	if player.swing_beats > 0:
		return "knock"
	if player.is_dazed():
		return "dazed"
	if not world.is_playing() or not player.walker.is_walking():
		return "idle"
	if player.walker.heading == Buttons.UP:
		return "walk_up"
	return "walk_down" if player.walker.heading == Buttons.DOWN else "run"

func show_clip(clip: String, player: CandyPlayer) -> void:
	# A knock lands on the press, so its clip starts after the wind-up.
	var swung: int = 1 if player.swing_beats * 2 > CandyTuning.SWING_BEATS else 2
	self.body.animation = clip
	self.body.frame = swung if clip == "knock" else Sheets.frame_after(self.sheet, clip, self.beats)
	self.body.scale = Vector2(self.facing * self.body.scale.y, self.body.scale.y)

func opacity_of(player: CandyPlayer) -> float:
	if not player.is_ghost():
		return 1.0
	if player.ghost_beats > CandyHoppyView.WARNING_BEATS:
		return CandyHoppyView.GHOST_OPACITY
	return CandyHoppyView.GHOST_OPACITY + 0.4 * absf(sin(player.ghost_beats * 0.15))
