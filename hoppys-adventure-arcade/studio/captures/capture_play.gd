# Generated from ts-src/studio/captures/capture_play.ts. Edit that file, not this one. [650ba5d9]

## The frames of a short film: the liveliest six seconds of several of the expert bot's fights.
extends CaptureSuite

const TAKES: int = 12
const FILM_TICKS: int = 360
const TICKS_PER_FRAME: int = 3
## What each type of event adds to a stretch's score.
const EVENT_SCORES: Dictionary = {
	"hit": 2.0,
	"defeat": 2.0,
	"trick": 6.0,
	"dodge": 3.0,
	"wall_bounce": 3.0,
	"fire": 1.0,
	"hurt": -30.0,
}

## A take's running score at each of its ticks.
var totals: Array[float] = []
var scored_events: int = 0

func test_film() -> void:
	start = "1-3"
	var best: CaptureTake = self.simulate(1)
	for index: int in range(1, TAKES):
		var take: CaptureTake = self.simulate(index + 1)
		if take.score_of("cut") > best.score_of("cut"):
			best = take
	if not self.check(best.score_of("cut") > CaptureJudge.UNFIT, "a fight lasts as long as the film"):
		return
	var first: int = best.marks[0].after_frames - FILM_TICKS
	var run: BrawlSceneRun = self.open_capture_scene()
	for tick: int in range(0, FILM_TICKS, TICKS_PER_FRAME):
		self.play_to(run, best, first + tick)
		# The scenery animates by engine frames, so each film frame takes three of those: one for each tick.
		await process_frame
		await self.draw_screenshot("films/play/" + str(tick))
	self.check_same_fight(run, best)

## Simulates a take, and marks the tick on which its best stretch ends.
func simulate(bot_seed: int) -> CaptureTake:
	var take: CaptureTake = self.take(bot_seed)
	totals = [0.0]
	scored_events = 0
	take.play(
		func() -> bool: return take.is_room_over(),
		func() -> void: self.score_tick(take),
	)
	return take

func score_tick(take: CaptureTake) -> void:
	var tick: int = totals.size()
	var staging: float = 0.04 * take.world.crowd.living_count() - 0.4 * CaptureJudge.off_centre(take.world)
	var total: float = totals[tick - 1] + staging
	for index: int in range(scored_events, take.events.size()):
		var kind: String = take.events[index].type
		if kind in EVENT_SCORES:
			total += EVENT_SCORES[kind]
	scored_events = take.events.size()
	totals.append(total)
	if tick > FILM_TICKS:
		take.mark("cut", total - totals[tick - FILM_TICKS])
