# Generated from ts-src/shell/audio/menu_sounds.ts. Edit that file, not this one. [000a8fcf]

## Gives every button in the tree a sound when the focus reaches it and when it is pressed. It outlives every scene, so
## a press that changes scene is heard to its end.
extends AudioStreamPlayer
class_name MenuSounds

const FOLDER: String = "res://Assets/Audio/menus"
## One input may raise several, as a click both focuses and presses. Only the latest in this list is heard.
const RANKING: Array[String] = ["focus", "confirm", "change", "back", "pause", "refuse"]
const FOCUS_PITCH_SPREAD: float = 0.03

static var current: MenuSounds = null

var last_sound: String = ""
var plays: int = 0

var bank: SoundBank = SoundBank.new(MenuSounds.FOLDER)
var wanted: String = ""
var focused_id: int = 0

## Plays a sound other than that of a plain press. Without a `MenuSounds` in the tree, it does nothing.
static func ask_for(sound: String) -> void:
	if MenuSounds.current != null:
		MenuSounds.current.want(sound)

func _enter_tree() -> void:
	MenuSounds.current = self
	bus = "SFX"
	process_mode = Node.PROCESS_MODE_ALWAYS
	self.get_tree().node_added.connect(watch)
	self.get_tree().root.gui_focus_changed.connect(on_focus_changed)

func _exit_tree() -> void:
	MenuSounds.current = null
	self.stop()

func watch(node: Node) -> void:
	if node is BaseButton and not (node as BaseButton).pressed.is_connected(confirm):
		(node as BaseButton).pressed.connect(confirm)

func confirm() -> void:
	self.want("confirm")

## The first focus of a newly opened menu makes no sound.
func on_focus_changed(control: Control) -> void:
	var before: Object = instance_from_id(focused_id)
	focused_id = control.get_instance_id()
	if before is Control and before != control and (before as Control).is_visible_in_tree():
		self.want("focus")

func want(sound: String) -> void:
	if wanted == "":
		play_wanted.call_deferred()
	if MenuSounds.RANKING.find(sound) > MenuSounds.RANKING.find(wanted):
		wanted = sound

func play_wanted() -> void:
	if wanted == "" or not self.is_inside_tree():
		return
	var spread: float = MenuSounds.FOCUS_PITCH_SPREAD if wanted == "focus" else 0.0
	last_sound = wanted
	wanted = ""
	plays += 1
	stream = bank.named(last_sound)
	pitch_scale = 1.0 + randf_range(-spread, spread)
	self.play()
