# Generated from ts-src/studio/captures/support/take.ts. Edit that file, not this one. [99c2b839]

# A moment worth a picture.
# interface Mark {
#   name: string;
#   /** How many of the take's input frames come before it. */
#   after_frames: int;
#   score: float;
# }

## A fight on the rules alone. It records its inputs and marks its best ticks, for the scene to play back.
@tool
extends BrawlArena
class_name CaptureTake

## Twenty minutes: longer than a whole campaign.
const LIMIT_TICKS: int = 72000

var frames: Array[int] = []
## In the order that they happened.
var marks: Array[Dictionary] = []
## Each take's bot has its own seed, so each fight is different.
var bot_seed: int = 1

func step(frame: int) -> void:
	frames.append(frame)
	super.step(frame)

## Marks this tick, unless its score is `UNFIT` or the name already has a better tick.
func mark(name: String, score: float = 0.0) -> void:
	if score <= self.score_of(name):
		return
	marks = marks.filter(func(mark: Dictionary) -> bool: return mark.name != name)
	marks.append({"name": name, "after_frames": frames.size(), "score": score})

func score_of(name: String) -> float:
	for mark: Dictionary in marks:
		if mark.name == name:
			return mark.score
	return CaptureJudge.UNFIT

## Marks the next panel of a strip.
func panel(caption: String) -> void:
	self.mark(str(marks.size() + 1) + " " + caption)

## Plays until the next hit has landed and its spark is at its largest.
func until_hit() -> void:
	self.until_event("hit")
	self.hold(CaptureJudge.HIT_TICKS)

## The expert bot plays until `is_done` or the run's end. `watch` is called after every tick, and may mark it.
func play(is_done: Callable, watch: Callable) -> void:
	var bot: Bot = BrawlBots.make(world, "expert", 0, bot_seed)
	for _tick: int in range(CaptureTake.LIMIT_TICKS):
		if is_done.call() or world.result() != "unfinished":
			return
		self.step(bot.next_frame())
		watch.call()
	push_error("The bot is still playing after " + str(CaptureTake.LIMIT_TICKS) + " ticks.")

## Whether the room's waves are over, one way or another. The last room has only its boss.
func is_room_over() -> bool:
	var boss: BrawlBossBase = world.crowd.boss
	if boss != null and not boss.spec.is_final:
		return true
	return world.encounter.is_gate_open or not world.flow.is_fighting()

func is_at(phase: String, clock: int) -> bool:
	return world.flow.clock == clock and self.phase() == phase
