# Generated from ts-src/tests/mode_support/run.ts. Edit that file, not this one. [845f1903]

## A run that a case steps by hand: the rules alone, or the game's scene with input sent as real events.
@tool
extends RefCounted
class_name ModeRun

var setup: RunSetup
var simulation: Simulation
var events: Array[Dictionary] = []
## All null for the rules alone.
var game: GameScene = null
var hands: BrawlTestHands = null
var pointer: TestPointer = null

func _init(setup: RunSetup, simulation: Simulation) -> void:
	self.setup = setup
	self.simulation = simulation

## `frame` is player 1's input. Other players press nothing.
func step(frame: int) -> void:
	if game != null and hands != null:
		hands.hold(frame)
		if pointer != null:
			pointer.hold(frame)
		var value: Array[Dictionary] = (events as Array[Dictionary])
		value.append_array(game.step())
		simulation = game.simulation
		return
	var frames: Array[int] = [frame]
	while frames.size() < setup.players:
		frames.append(0)
	simulation.step(frames)
	events.append_array(simulation.take_events())

func hold(ticks: int, frame: int = 0) -> void:
	for _tick: int in range(ticks):
		self.step(frame)

## In the picture's pixels, as is `drag`.
func tap(x: int, y: int) -> void:
	var gestures: Gestures = Gestures.new()
	gestures.tap(x, y)
	self.perform(gestures)

func drag(from_x: int, from_y: int, to_x: int, to_y: int) -> void:
	var gestures: Gestures = Gestures.new()
	gestures.drag(from_x, from_y, to_x, to_y)
	self.perform(gestures)

## From now on the scene is pointed at with a finger, and not the mouse.
func use_touch() -> void:
	pointer.is_finger = true

## Stops early when the run ends.
func play(bot: Bot, ticks: int) -> void:
	for _tick: int in range(ticks):
		if self.is_over():
			return
		self.step(bot.next_frame())

func is_over() -> bool:
	return simulation.result() != "unfinished"

func count(event_type: String) -> int:
	return events.filter(func(event: Dictionary) -> bool: return event.type == event_type).size()

func perform(gestures: Gestures) -> void:
	while not gestures.is_idle():
		self.step(gestures.next_frame())
