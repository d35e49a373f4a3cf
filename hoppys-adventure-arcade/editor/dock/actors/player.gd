# Generated from ts-src/editor/dock/actors/player.ts. Edit that file, not this one. [aa80de00]

## Plays a preview over and over at the game's speed, and pauses, steps and scrubs it.
@tool
extends VBoxContainer
class_name DockPlayer

var preview: DockPreview = null
var tick: int = 0
var is_playing: bool = true

@onready
var timeline: DockTimeline = self.get_node("%Timeline")
@onready
var facts: Label = self.get_node("%Facts")
@onready
var stage: DockStage = self.get_node("%Stage")
@onready
var play_button: DockIconButton = self.get_node("%Play")
@onready
var position_label: Label = self.get_node("%Position")
var played_ticks: float = 0.0

func _ready() -> void:
	play_button.pressed.connect(func() -> void: self.set_playing(not is_playing))
	(self.get_node("%Back") as Button).pressed.connect(func() -> void: self.step_frame(-1))
	(self.get_node("%Forward") as Button).pressed.connect(func() -> void: self.step_frame(1))
	timeline.scrubbed.connect(pause_at)
	var callback: Callable = func(event: InputEvent) -> void:
		if event.is_action_pressed("ui_accept"):
			self.set_playing(not is_playing)
	timeline.gui_input.connect(callback)

func _process(delta: float) -> void:
	if preview == null or not is_playing or not self.is_visible_in_tree():
		return
	played_ticks = fposmod(played_ticks + delta * Simulation.TICKS_PER_SECOND, preview.moments.size())
	if floori(played_ticks) != tick:
		self.show_tick(floori(played_ticks))

func open(preview: DockPreview, facts: Array[String], tick: int) -> void:
	self.preview = preview
	self.facts.text = "\n".join(facts)
	self.show_tick(tick if preview != null and tick < preview.moments.size() else 0)
	played_ticks = self.tick

func set_playing(is_playing: bool) -> void:
	self.is_playing = is_playing
	played_ticks = tick
	play_button.show_icon("Pause" if is_playing else "Play")

func step_frame(way: int) -> void:
	if preview != null:
		self.pause_at(preview.frame_start_from(tick, way))

func pause_at(tick: int) -> void:
	self.show_tick(tick)
	self.set_playing(false)

func show_tick(tick: int) -> void:
	self.tick = tick
	stage.show_tick(preview, tick)
	timeline.show_tick(preview, tick)
	position_label.text = ""
	if preview == null:
		return
	var parts: Dictionary = preview.moments[tick]
	var clip: Clip = parts.clip
	var frame: int = parts.frame
	position_label.text = "Tick " + str(tick) + ":  " + clip.name + ", frame " + str(frame + 1) + " of " + str(clip.frame_count)
