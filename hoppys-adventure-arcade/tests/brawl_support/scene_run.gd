# Generated from ts-src/tests/brawl_support/scene_run.ts. Edit that file, not this one. [954c1d86]

## A run in the game's own scene. Its frames go in as key or pad events, and it takes over the scene's ticks.
@tool
extends BrawlArena
class_name BrawlSceneRun

var game: BrawlGame
var hands: BrawlTestHands
var ears: BrawlTestEars

func _init(game: BrawlGame, devices: TestDevices) -> void:
	super(game.world)
	self.game = game
	hands = BrawlTestHands.new(devices)
	ears = BrawlTestEars.new(game.sound)
	game.set_physics_process(false)

func step(frame: int) -> void:
	hands.hold(frame)
	var value: Array[Dictionary] = (events as Array[Dictionary])
	value.append_array(game.step())

## As `step`, but the view is left behind, which is several times as quick.
func step_unseen(frame: int) -> void:
	hands.hold(frame)
	var value: Array[Dictionary] = (events as Array[Dictionary])
	value.append_array(game.session.step())

func hero_view() -> BrawlHeroView:
	return game.stage.hero

func boss_view() -> BrawlBossView:
	return game.stage.cast.bosses.views[0]

## `SHEET CLIP`, as Hoppy is drawn.
func hero_pose() -> String:
	var sprite: SheetSprite = self.hero_view().sprite
	return sprite.sprite_frames.resource_path.get_file().get_basename() + " " + sprite.clip

## Those that are alive, from the bottom layer up.
func particles() -> Array[Particle]:
	var effects: BrawlEffects = game.stage.effects
	return Array(effects.ghosts.live + effects.foe_ghosts.live + effects.ground.live + effects.live, TYPE_OBJECT, &"RefCounted", Particle)

func effect_clips() -> Array[String]:
	return Array(self.particles().map(func(particle: Particle) -> String: return particle.clip.name), TYPE_STRING, &"", null)

## The words that are popping up over the street.
func popups() -> Array[String]:
	var words: Array[String] = []
	for label: Label in game.stage.popups.labels:
		if label.visible:
			words.append(label.text)
	return words

## The headline on show, or nothing.
func banner() -> String:
	var banner: BrawlBanner = game.cinema.banner
	return String(banner.headline.text) if banner.is_visible_in_tree() else ""

## How black the veil is drawn, from 0 to 1.
func veil() -> float:
	var veil: ColorRect = game.cinema.veil
	return veil.color.a if veil.is_visible_in_tree() else 0.0

func zoom() -> float:
	return game.stage.camera.zoom.x

## Whether each is on show: the player's panel, the minimap and the control hints.
func hud_parts() -> Array[bool]:
	var hud: BrawlHud = game.hud
	return [hud.player_panel.is_visible_in_tree(), hud.minimap.is_visible_in_tree(), hud.hints.is_visible_in_tree()]

## Plays and arranges its way to the first tick of a phase. It needs the run of `start_for` and `variant_for`.
func reach(phase: String) -> void:
	if phase == "knockout" or phase == "game_over":
		self.fall()
	elif not ["story", "entry", "combat", "choice"].has(phase):
		self.beat_boss()
	self.until_phase(phase)

static func start_for(phase: String) -> String:
	if phase == "story" or phase == "entry" or phase == "choice":
		return ""
	if phase == "combat" or phase == "knockout" or phase == "game_over":
		return "1-1"
	return "1-3" if phase == "boss_down" or phase == "exit" else "3-3"

## A campaign has no choice to make, and Training opens with one.
static func variant_for(phase: String) -> String:
	return "training" if phase == "choice" else "campaign"

## The place, colour, frame and words of all that is on show: equal when nothing has moved.
func picture() -> Array[String]:
	var lines: Array[String] = []
	self.describe(game, lines)
	for particle: Particle in self.particles():
		lines.append(var_to_str([particle.position, particle.age_ticks]))
	return lines

func describe(node: Node, lines: Array[String]) -> void:
	if node == game.pause_menu:
		return
	if node is CanvasItem:
		if not (node as CanvasItem).is_visible_in_tree():
			return
		var details: Array = [(node as CanvasItem).get_class(), (node as CanvasItem).get_transform(), (node as CanvasItem).modulate]
		for property: String in ["frame", "text", "visible_characters", "color", "zoom"]:
			details.append((node as CanvasItem).get(property))
		lines.append(var_to_str(details))
	for child: Node in node.get_children():
		self.describe(child, lines)
