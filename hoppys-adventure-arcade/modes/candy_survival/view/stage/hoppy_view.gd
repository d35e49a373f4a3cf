# Generated from ts-src/modes/candy_survival/view/stage/hoppy_view.ts. Edit that file, not this one. [b2aff4d9]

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
var body: SheetSprite = self.get_node("%Body")
@onready
var stack: CandyStackView = self.get_node("%Stack")
@onready
var ring: Node2D = self.get_node("%Ring")
## Lights up behind a stack that Mekton wants.
@onready
var glow: Node2D = self.get_node("%Glow")
@onready
var tag: Label = self.get_node("%Tag")
var facing: int = 1
var beats: int = 0

func _ready() -> void:
	body.use(sheet)
	ring.modulate = CandyPalette.of_seat(seat)
	tag.self_modulate = CandyPalette.of_seat(seat)

func show_state(world: CandyWorld, roster: CandyRoster) -> void:
	var player: CandyPlayer = world.players[seat]
	var place: Vector2 = CandyProjection.above(CandyProjection.of_walker(player.walker), -CandyHoppyView.FOOT_DROP)
	var speed: float = place.x - position.x
	position = place
	beats += world.beats_per_tick()
	if player.walker.heading == Buttons.LEFT:
		facing = -1
	if player.walker.heading == Buttons.RIGHT:
		facing = 1
	if world.tick == 0:
		facing = 1 if place.x < CandyProjection.MIDDLE_X else -1
	self.show_clip(self.clip_for(world, player), player)
	body.modulate = Color(Color.WHITE, self.opacity_of(player))
	stack.modulate = body.modulate
	stack.arrow_hue = CandyPalette.of_seat(seat) if roster.is_local(seat) else Color.TRANSPARENT
	stack.show_state(player, speed)
	glow.visible = world.is_playing() and world.mekton.wants(player)
	glow.modulate = Color(CandyPalette.of_candy(world.mekton.face), 0.8 + 0.2 * sin(world.tick * 0.2))
	tag.visible = world.phase == CandyWorld.Phase.COUNTDOWN
	tag.text = roster.names[seat]

func clip_for(world: CandyWorld, player: CandyPlayer) -> String:
	if world.beats_left == 0:
		return "cheer" if world.place_of(seat) == 1 else "idle"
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
	var swung: int = 1 if player.swing_beats * 2 > CandySurvivalContentTuning.SWING_BEATS else 2
	if clip == "knock":
		body.show_frame(clip, swung, facing)
	else:
		body.show_after(clip, beats, facing)

func opacity_of(player: CandyPlayer) -> float:
	if not player.is_ghost():
		return 1.0
	if player.ghost_beats > CandyHoppyView.WARNING_BEATS:
		return CandyHoppyView.GHOST_OPACITY
	return CandyHoppyView.GHOST_OPACITY + 0.4 * absf(sin(player.ghost_beats * 0.15))
