# Generated from ts-src/modes/runner/view/track_view.ts. Edit that file, not this one. [f8a72e1d]

## Draws the ground, and everything on it but Hoppy.
extends SheetCanvas
class_name RunnerTrackView

const GROUND_TOP: float = 544.0
## Drawn beyond each side of the picture, for the camera's shake and for wide things that are half in it.
const MARGIN_PX: float = 220.0
const ROLLER_RADIUS: float = 36.0

## One for each biome.
@export
var grounds: Array[Texture2D] = []
@export
var prize_sheet: SpriteFrames = null
## Where the flag stands; 0 for no flag.
var best_x: float = 0.0

@onready
var prizes: Dictionary = Sheets.clips_of(prize_sheet)
var world: RunnerWorld = null

func _draw() -> void:
	var world: RunnerWorld = self.world
	if world == null:
		return
	var left: float = RunnerFrame.left_edge(world.body.x) - RunnerTrackView.MARGIN_PX
	var right: float = world.body.x + RunnerContentTuning.SIGHT_PX + RunnerTrackView.MARGIN_PX
	var from_x: float = left
	for piece: RunnerPiece in world.track.pieces:
		if piece.spec().role != "pit":
			continue
		self.draw_ground(from_x, minf(piece.x - piece.width / 2.0, right))
		from_x = maxf(from_x, piece.x + piece.width / 2.0)
	self.draw_ground(from_x, right)
	var gate_x: float = RunnerBiomes.next_gate_x(left)
	if gate_x < right:
		self.stamp("gate", 0, RunnerFrame.point(gate_x, 0.0))
	if best_x > maxf(left, 0.0) and best_x < right:
		self.draw_playing(clips["flag"], world.tick, RunnerFrame.point(best_x, 0.0))
	for piece: RunnerPiece in world.track.pieces:
		self.draw_piece(world, piece)
	for pickup: RunnerPickup in world.track.pickups:
		if pickup.x < right:
			self.draw_pickup(world.tick, pickup)

func show_state(world: RunnerWorld) -> void:
	self.world = world
	self.queue_redraw()

func draw_ground(from_x: float, to_x: float) -> void:
	var x: float = from_x
	while x < to_x:
		var texture: Texture2D = grounds[RunnerBiomes.index_at(x)]
		var tile: Vector2 = (texture.get_size() / sheet_scale)
		var tile_x: float = floorf(x / tile.x) * tile.x
		var end_x: float = minf(minf(tile_x + tile.x, to_x), RunnerBiomes.next_gate_x(x))
		var part: Rect2 = Rect2(x - tile_x, 0.0, end_x - x, tile.y)
		var source: Rect2 = Rect2((part.position * sheet_scale), (part.size * sheet_scale))
		self.draw_texture_rect_region(texture, Rect2(Vector2(x, RunnerTrackView.GROUND_TOP), part.size), source)
		x = end_x

func draw_piece(world: RunnerWorld, piece: RunnerPiece) -> void:
	var spec: Dictionary = piece.spec()
	var biome: String = RunnerBiomes.ALL[RunnerBiomes.index_at(piece.x)].name
	var x: float = piece.x_seen_from(world.body.x)
	if spec.role == "pit":
		var edge: Clip = clips[biome + "_edge"]
		self.draw_frame(edge, 0, RunnerFrame.point(x - piece.width / 2.0, 0.0), Vector2.ONE)
		self.draw_frame(edge, 0, RunnerFrame.point(x + piece.width / 2.0, 0.0), Vector2(-1.0, 1.0))
		return
	# A roller turns about its middle, but its pivot is on the ground.
	var radius: float = RunnerTrackView.ROLLER_RADIUS
	var turn: float = (x - piece.x) / radius if spec.drift > 0.0 and spec.bottom_px == 0.0 else 0.0
	var at: Vector2 = (RunnerFrame.point(x, radius) + Vector2(0.0, radius).rotated(turn))
	self.draw_playing(clips[biome + "_" + str(spec.name)], world.tick, at, turn)

func draw_pickup(tick: int, pickup: RunnerPickup) -> void:
	var bob: float = 0.0 if pickup.kind == RunnerPickup.COIN else 7.0 * sin(tick * 0.1)
	# Each coin of a row turns a little behind the last.
	var ticks: int = tick + roundi(pickup.x / 20.0)
	self.draw_playing(prizes[pickup.kind_name()], ticks, RunnerFrame.point(pickup.x, pickup.y + bob))

func draw_playing(clip: Clip, ticks: int, at: Vector2, turn: float = 0.0) -> void:
	self.draw_frame(clip, clip.frame_after(ticks), at, Vector2.ONE, Color.WHITE, turn)
