# Generated from ts-src/studio/captures/support/suite.ts. Edit that file, not this one. [1e7c2a87]

## The base of the suites that take screenshots of the brawler. A take is a fight simulated on the rules alone, which is
## quick. The game's scene then plays the take's inputs, and only the marked ticks are drawn.
extends BrawlSuite
class_name CaptureSuite

## The view runs for this many ticks before a screenshot, so that effects that are still fading appear in it.
const LEAD_IN_TICKS: int = 240
const ROOM_TAKES: int = 5

## Where the next takes start.
var start: String = "1-1"
## Where `shoot_best` saves.
var folder: String = "code-city"
## The part of the screen to keep. Empty is all of it.
var crop: Rect2i = Rect2i()
## Functions that set up the room. Each runs once for every take, and once more for the scene.
var arrangements: Array[Callable] = []
var played_frames: int = 0

func before_each() -> void:
	RenderingServer.render_loop_enabled = false
	crop = Rect2i()
	arrangements.clear()

func arrange(arrangement: Callable) -> void:
	arrangements.append(arrangement)

func take(bot_seed: int = 1) -> CaptureTake:
	var take: CaptureTake = CaptureTake.new(self.rules(start).world)
	take.bot_seed = bot_seed
	for arrangement: Callable in arrangements:
		arrangement.call(take)
	take.frames.clear()
	return take

## Simulates several takes, and saves each of `names` from the take that scores best for it.
func shoot_best(names: Array[String], take_count: int, simulate: Callable) -> void:
	var takes: Array[CaptureTake] = []
	for index: int in range(take_count):
		takes.append(self.take(index + 1))
		simulate.call(takes[index])
	var winners: Array[CaptureTake] = []
	for name: String in names:
		winners.append(self.best_for(name, takes))
	for take: CaptureTake in takes:
		var wanted: Array[String] = names.filter(func(name: String) -> bool: return winners[names.find(name)] == take)
		take.marks = take.marks.filter(func(mark: Dictionary) -> bool: return wanted.has(mark.name))
		if not take.marks.is_empty():
			await self.shoot(take, folder)

## A room at the best moment of the expert bot's fights in it.
func shoot_room(start: String) -> void:
	var name: String = "room_" + start.replace("-", "_")
	self.start = start
	await self.shoot_best([name], CaptureSuite.ROOM_TAKES, func(take: CaptureTake) -> void: self.fight(take, name))

## Saves each of a take's marks as `FOLDER/NAME`.
func shoot(take: CaptureTake, folder: String) -> void:
	var run: BrawlSceneRun = self.open_capture_scene()
	for mark: Dictionary in take.marks:
		self.play_to(run, take, mark.after_frames)
		await self.draw_screenshot(folder + "/" + str(mark.name), crop)
	self.check_same_fight(run, take)

## Opens the game's scene in the state that the takes began in.
func open_capture_scene() -> BrawlSceneRun:
	var run: BrawlSceneRun = self.scene(start)
	# A picture is of one tick, and not of a blend of two.
	physics_interpolation = false
	for arrangement: Callable in arrangements:
		arrangement.call(run)
	played_frames = 0
	return run

func play_to(run: BrawlSceneRun, take: CaptureTake, after_frames: int) -> void:
	self.skip_to(run, take, after_frames - CaptureSuite.LEAD_IN_TICKS)
	for index: int in range(played_frames, after_frames):
		run.step(take.frames[index])
	played_frames = after_frames

func check_same_fight(run: BrawlSceneRun, take: CaptureTake) -> void:
	self.skip_to(run, take, take.frames.size())
	self.equal(run.world.state_hash(), take.world.state_hash(), "the state that the scene and its rehearsal end in")

## Steps the scene's rules, without its view.
func skip_to(run: BrawlSceneRun, take: CaptureTake, after_frames: int) -> void:
	if after_frames <= played_frames:
		return
	for index: int in range(played_frames, after_frames):
		run.world.step([take.frames[index]])
	# Only the HUD's coach depends on events from before the lead-in.
	for event: Dictionary in run.world.take_events():
		run.game.hud.coach.show_event(event)
	played_frames = after_frames

func fight(take: CaptureTake, name: String) -> void:
	# Each take starts a little later than the last, so that the enemies move differently.
	take.hold(take.bot_seed * 5)
	take.play(
		func() -> bool: return take.is_room_over(),
		func() -> void: take.mark(name, CaptureJudge.hit(take.world)),
	)

func best_for(name: String, takes: Array[CaptureTake]) -> CaptureTake:
	var best: CaptureTake = takes[0]
	for take: CaptureTake in takes:
		if take.score_of(name) > best.score_of(name):
			best = take
	self.check(best.score_of(name) > CaptureJudge.UNFIT, "one of " + str(takes.size()) + " takes has a moment for " + name)
	return best
