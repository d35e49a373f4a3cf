# Generated from ts-src/modes/candy_survival/view/stage/stage.ts. Edit that file, not this one. [673e1aae]

# Pieces that scatter from a player, so far above their feet.
# interface Burst {
#   clip: string;
#   height: float;
#   count: int;
#   reach: float;
#   /** The candy's own colour by default. */
#   tint?: Color;
# }

## The arena and everything in it.
extends Node2D
class_name CandyStage

const HEAD_HEIGHT: float = 58.0
const WARNING_HUE: Color = Color(1.0, 0.5, 0.5)
const DELIVERY_SHAKE: float = 1.0
const KNOCK_SHAKE: float = 0.8
const RUSH_FADE: float = 0.12
const SPRINKLES: Dictionary = {
	"clip": "sprinkle",
	"height": CandyStage.HEAD_HEIGHT,
	"count": 12,
	"reach": 48.0,
}
const GHOST_PUFF: Dictionary = {
	"clip": "puff",
	"height": 16.0,
	"count": 7,
	"reach": 34.0,
	"tint": Color.LAVENDER,
}
const BURSTS: Dictionary = {
	"pickup": {"clip": "sparkle", "height": 0.0, "count": 4, "reach": 26.0},
	"blueprint": CandyStage.SPRINKLES,
	"mixed_blueprint": CandyStage.SPRINKLES,
	"ghost": CandyStage.GHOST_PUFF,
	"ghost_end": CandyStage.GHOST_PUFF,
	"eject": CandyStage.GHOST_PUFF,
}

var hoppys: Array[CandyHoppyView] = []
@onready
var mekton: CandyMektonView = self.get_node("%Mekton")
@onready
var popups: Popups = self.get_node("%Popups")
@onready
var rush_lights: Control = self.get_node("%RushLights")
@onready
var ground: CandyFloorView = self.get_node("%Floor")
@onready
var effects: CandyEffects = self.get_node("%Effects")
## Drawn under the players.
@onready
var trails: CandyEffects = self.get_node("%Trails")
@onready
var camera: ShakeCamera = self.get_node("%Camera")
var rush_share: float = 0.0
## Each seat's stack as it was last drawn, which is what a delivery takes away.
var shown_stacks: Array[int] = [0, 0, 0, 0]

func _ready() -> void:
	for child: Node in (self.get_node("%Actors") as Node2D).get_children():
		if child is CandyHoppyView:
			hoppys.append(child)

func clear() -> void:
	effects.clear()
	trails.clear()
	popups.clear()
	camera.shake = 0.0
	rush_share = 0.0

func show_state(world: CandyWorld, roster: CandyRoster) -> void:
	ground.show_state(world, roster)
	mekton.show_state(world)
	for hoppy: CandyHoppyView in hoppys:
		hoppy.show_state(world, roster)
		shown_stacks[hoppy.seat] = world.players[hoppy.seat].stack
	self.show_rush(world)
	effects.advance()
	trails.advance()
	popups.advance()
	camera.advance(world.tick)

func show_event(world: CandyWorld, roster: CandyRoster, event: Dictionary) -> void:
	if event.player == 0:
		return
	var seat: int = event.player - 1
	var feet: Vector2 = CandyProjection.of_walker(world.players[seat].walker)
	var head: Vector2 = CandyProjection.above(feet, CandyStage.HEAD_HEIGHT)
	var colour: int = CandyColours.index_of(event.name)
	var hue: Color = Color.WHITE if colour == CandyColours.NONE else CandyPalette.of_candy(colour)
	if roster.is_local(seat):
		self.show_local_words(event, head)
	if event.type in CandyStage.BURSTS:
		var burst: Dictionary = CandyStage.BURSTS[event.type]
		effects.burst(
			burst.clip,
			CandyProjection.above(feet, burst.height),
			burst.count,
			burst.reach,
			burst.get("tint") if burst.get("tint") != null else hue,
		)
	match event.type:
		"spill":
			for spilt: int in range(CandyColours.COUNT):
				effects.burst("tile", head, 3, 64.0, Color.WHITE, spilt)
		"deliver":
			self.show_delivery(event, head, colour)
		"steal", "backfire", "clash":
			self.show_knock(event, head, CandyProjection.of_walker(world.players[event.target - 1].walker))

## Pop-ups that are shown only for a local player.
func show_local_words(event: Dictionary, head: Vector2) -> void:
	if event.type == "pickup" and event.amount > 0:
		popups.say("+" + str(event.amount), head, Color.WHITE, 0.75)
	if event.type == "blueprint":
		popups.say("+" + str(event.amount), head, Color.WHITE)
	if event.type == "mixed_blueprint":
		popups.say(self.tr("Mixed +{0}").format([event.amount]), head, Color.WHITE, 0.85)
	if event.type == "jam":
		popups.say(self.tr("Board full!"), head, CandyStage.WARNING_HUE)
	if event.type == "no_charge":
		popups.say(self.tr("None left"), head, CandyStage.WARNING_HUE, 0.85)

func show_delivery(event: Dictionary, head: Vector2, colour: int) -> void:
	var seat: int = event.player - 1
	var mouth: Vector2 = CandyProjection.above(CandyProjection.of_cell(CandyArena.MEKTON), 30.0)
	effects.throw_stack(colour, shown_stacks[seat], head, mouth)
	for sprinkle: int in range(CandyColours.COUNT):
		effects.burst("sprinkle", mouth, 12, 190.0, CandyPalette.of_candy(sprinkle))
	popups.say("+" + str(event.amount), CandyProjection.above(head, 24.0), CandyPalette.of_seat(seat), 1.5)
	camera.jolt(CandyStage.DELIVERY_SHAKE, Saves.settings.share("shake"))

func show_knock(event: Dictionary, head: Vector2, target_feet: Vector2) -> void:
	var target_head: Vector2 = CandyProjection.above(target_feet, CandyStage.HEAD_HEIGHT)
	var words_at: Vector2 = CandyProjection.above(head, 30.0)
	effects.flash("pow", CandyProjection.above(head.lerp(target_head, 0.7), -18.0), 1.0, 14)
	camera.jolt(CandyStage.KNOCK_SHAKE, Saves.settings.share("shake"))
	if event.type == "steal":
		effects.throw_stack(CandyColours.index_of(event.name), event.amount, target_head, head)
		popups.say(self.tr("Stolen!"), words_at, CandyPalette.of_seat(event.player - 1), 1.15)
	else:
		var words: String = String(self.tr("Clash!")) if event.type == "clash" else String(self.tr("Backfire!"))
		popups.say(words, words_at, CandyStage.WARNING_HUE)

func show_rush(world: CandyWorld) -> void:
	rush_share = move_toward(rush_share, 1.0 if world.is_rushing() else 0.0, CandyStage.RUSH_FADE)
	rush_lights.visible = rush_share > 0.0
	if not rush_lights.visible:
		return
	var lights: ShaderMaterial = rush_lights.material
	lights.set_shader_parameter("strength", rush_share * Saves.settings.share("flash"))
	lights.set_shader_parameter("clock", world.tick)
	for player: CandyPlayer in world.players:
		if not player.walker.is_moving():
			continue
		var feet: Vector2 = CandyProjection.of_walker(player.walker)
		var rainbow: Color = Color.from_hsv(fmod(world.tick * 0.05, 1.0), 0.6, 1.0)
		if player.rush_beats > 0:
			trails.burst("sparkle", feet, 2, 22.0, rainbow)
		elif world.tick % 2 == 0:
			trails.burst("puff", feet, 1, 10.0, Color(CandyPalette.of_seat(player.seat), 0.6))
