# Generated from ts-src/modes/candy_survival/game.ts. Edit that file, not this one. [a2268cd0]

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
	self.results.retry_button.text = "Rematch"
	self.results.title.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	self.session.seating.changed.connect(self.name_keys)
	# Settings, under the pause menu, may have changed the bindings.
	self.pause_menu.visibility_changed.connect(self.name_keys)

func start_run(setup: RunSetup) -> Simulation:
	self.world = CandyWorld.new(setup)
	self.roster = CandyRoster.new(setup.players)
	self.stage.clear()
	self.hud.banner.clear()
	return self.world

func make_bot(bot_name: String, seat: int, run_seed: int) -> Bot:
	return CandyBots.make(self.world, bot_name, seat, run_seed)

func fill_seats(setup: RunSetup) -> void:
	var rivals: Array[Bot] = CandyBots.rivals(self.world, setup)
	for index: int in range(rivals.size()):
		self.session.seat_bot(setup.players + index, rivals[index])
	self.name_keys()

func show_event(event: Dictionary) -> void:
	var cue: Dictionary = event
	self.stage.show_event(self.world, self.roster, cue)
	self.hud.show_event(cue)
	self.sound.show_event(self.world, self.roster, cue)
	if cue.type == "deliver":
		self.rumble(cue.player - 1, 0.4)
	if cue.target > 0:
		self.rumble(cue.target - 1, 0.8)

func show_state() -> void:
	self.stage.show_state(self.world, self.roster)
	self.hud.visible = not self.results.visible
	self.hud.show_state(self.world, self.roster, self.touch.visible)
	self.podium.show_state(self.world, self.results.visible)
	self.sound.show_state(self.world)
	if self.results.visible:
		self.results.title.remove_theme_color_override("font_color")

func finish_run() -> Dictionary:
	return self.podium.page_for(self.world, self.roster, 0 if self.is_best_score() else -1)

## Writes each local player's buttons on their card.
func name_keys() -> void:
	for seat: int in self.roster.local_seats:
		var labels: Array[String] = [self.session.label(seat, "attack"), self.session.label(seat, "jump")]
		var hint: String = String(self.tr("Needs a controller")) if labels[0] == "" else self.tr("Knock: {0}   Ghost: {1}").format(labels)
		self.roster.key_hints[seat] = "" if self.session.is_hands_free() or labels[0] == self.tr("Knock") else hint

func rumble(seat: int, strength: float) -> void:
	if self.roster.is_local(seat):
		self.session.rumble_seat(seat, strength, 0.2)
