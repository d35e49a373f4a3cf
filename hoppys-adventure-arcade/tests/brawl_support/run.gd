# Generated from ts-src/tests/brawl_support/run.ts. Edit that file, not this one. [ddb15393]

## A run of the brawler that is played through inputs, and keeps its events.
@tool
extends RefCounted
class_name BrawlTestRun

## Longer than any one fight. A wait that outlasts it logs an error, which fails the case.
const WAIT_LIMIT_TICKS: int = 9000

var world: BrawlWorld
var hero: BrawlPlayer
var events: Array[Dictionary] = []

func _init(world: BrawlWorld) -> void:
	self.world = world
	hero = world.players[0]

## One tick with these buttons down.
func step(frame: int) -> void:
	world.step([frame])
	events.append_array(world.take_events())

func phase() -> String:
	return BrawlStageFlow.PHASE_NAMES[world.flow.phase]

## Holds buttons, as one entry of a replay does.
func hold(ticks: int, held: String = "") -> void:
	var frame: int = self.frame_of(held)
	for _tick: int in range(ticks):
		self.step(frame)

func tap(held: String) -> void:
	self.hold(1, held)
	self.hold(1)

## Gives the ticks that it took.
func until(is_done: Callable, held: String = "") -> int:
	var frame: int = self.frame_of(held)
	return self.steer_until(is_done, func() -> int: return frame)

## Hands the controls to the expert bot.
func fight_until(is_done: Callable) -> int:
	var bot: Bot = BrawlBots.make(world, "expert", 0, 1)
	return self.steer_until(is_done, func() -> int: return bot.next_frame())

func until_phase(name: String, held: String = "") -> int:
	return self.until(func() -> bool: return self.phase() == name, held)

## Plays on to the next event of this type.
func until_event(type: String, held: String = "") -> int:
	var first: int = events.size()
	return self.until(func() -> bool: return self.has_event_since(first, type), held)

## Presses attack, and waits until Hoppy is free again.
func swing(times: int = 1) -> void:
	for _swing: int in range(times):
		self.tap("attack")
		self.finish()

func finish() -> void:
	self.until(func() -> bool: return self.phase() != "combat" or self.is_hero_free())

func count(type: String) -> int:
	return self.values_of(type, "tick").size()

## One field of each event of this type, in order.
func values_of(type: String, field: String) -> Array:
	var found: Array = []
	for event: Dictionary in events:
		if event.type == type:
			found.append(event.get(field))
	return found

func frame_of(held: String) -> int:
	var names: Array[String] = []
	for name: String in JsText.split(held, " "):
		names.append(name)
	return ButtonNames.to_frame(names)

func is_hero_free() -> bool:
	return hero.state == BrawlPlayer.State.FREE and hero.is_grounded() and world.hit_stop_ticks == 0

func has_event_since(first: int, type: String) -> bool:
	for index: int in range(first, events.size()):
		if events[index].type == type:
			return true
	return false

func steer_until(is_done: Callable, next_frame: Callable) -> int:
	for ticks: int in range(BrawlTestRun.WAIT_LIMIT_TICKS):
		if is_done.call():
			return ticks
		self.step(next_frame.call())
	push_error("Still waiting after " + str(BrawlTestRun.WAIT_LIMIT_TICKS) + " ticks, in the phase " + self.phase() + ".")
	return BrawlTestRun.WAIT_LIMIT_TICKS
