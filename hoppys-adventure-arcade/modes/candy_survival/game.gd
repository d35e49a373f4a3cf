# Generated from ts-src/modes/candy_survival/game.ts. Edit that file, not this one. [94344635]

## Candy Survival's scene. The view draws whatever `world` holds, for the local seats of `roster`.
extends GameScene
class_name CandyGame

const CONTROLS: Array[Dictionary] = [
	{"action": "move", "caption": "Walk", "icon": ""},
	{"action": "attack", "caption": "Knock", "icon": "attack"},
	{"action": "jump", "caption": "Ghost", "icon": "res://Assets/candy-survival/ghost_button.png"},
]

var world: CandyWorld = CandyWorld.new(RunSetup.new())
var roster: CandyRoster = CandyRoster.new(1)

@onready
var stage: CandyStage = self.get_node("%Stage")
@onready
var hud: CandyHud = self.get_node("%Hud")
@onready
var podium: CandyPodium = self.get_node("%Podium")
@onready
var sound: CandySound = self.get_node("%Sound")

func controls() -> Array[Dictionary]:
	return CandyGame.CONTROLS

func prepare() -> void:
	results.retry_button.text = "Rematch"
	results.title.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	session.seating.changed.connect(refresh_key_hints)
	# Settings, under the pause menu, may have changed the bindings.
	pause_menu.visibility_changed.connect(refresh_key_hints)

func start_run(setup: RunSetup) -> Simulation:
	world = CandyWorld.new(setup)
	roster = CandyRoster.new(setup.players)
	stage.clear()
	hud.banner.clear()
	return world

func make_bot(bot_name: String, seat: int, run_seed: int) -> Bot:
	return CandyBots.make(world, bot_name, seat, run_seed)

func fill_seats(setup: RunSetup) -> void:
	var rivals: Array[Bot] = CandyBots.rivals(world, setup)
	for index: int in range(rivals.size()):
		session.seat_bot(setup.players + index, rivals[index])
	self.refresh_key_hints()

func show_event(event: Dictionary) -> void:
	var candy_event: Dictionary = event
	stage.show_event(world, roster, candy_event)
	hud.show_event(candy_event)
	sound.show_event(world, roster, candy_event)
	if candy_event.type == "deliver":
		self.rumble(candy_event.player - 1, 0.4)
	if candy_event.target > 0:
		self.rumble(candy_event.target - 1, 0.8)

func show_state() -> void:
	stage.show_state(world, roster)
	hud.visible = not results.visible
	hud.show_state(world, roster, touch.visible)
	podium.show_state(world, results.visible)
	sound.show_state(world)
	if results.visible:
		results.title.remove_theme_color_override("font_color")

func finish_run() -> Dictionary:
	return podium.page_for(world, roster, 0 if self.is_best_score() else -1)

## Writes each local player's buttons on their card.
func refresh_key_hints() -> void:
	for seat: int in roster.local_seats:
		var labels: Array[String] = [session.label(seat, "attack"), session.label(seat, "jump")]
		var hint: String = String(self.tr("Needs a controller")) if labels[0] == "" else self.tr("Knock: {0}   Ghost: {1}").format(labels)
		roster.key_hints[seat] = "" if session.is_hands_free() or labels[0] == self.tr("Knock") else hint

func rumble(seat: int, strength: float) -> void:
	if roster.is_local(seat):
		session.rumble_seat(seat, strength, 0.2)
