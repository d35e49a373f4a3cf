# Generated from ts-src/modes/platformer/rules/world.ts. Edit that file, not this one. [ac2ceda4]

## A run through the levels in order, with its lives, score and times. No level may have a `problem`.
@tool
extends Simulation
class_name PlatformerWorld

const RULES_VERSION: int = 1
const PHASE_NAMES: Array[String] = ["play", "fall", "clear", "game_over", "victory"]

var levels: Array[PlatformerLevel]
var level_index: int = 0
var course: PlatformerCourse
var phase: Phase = Phase.PLAY
var phase_clock: int = 0
var lives: int = 0
## The level's time, which keeps counting during a fall and stops at the flag.
var level_ticks: int = 0
var level_falls: int = 0
## Totals of the finished levels.
var banked_points: int = 0
var banked_coins: int = 0
var banked_gems: int = 0
var banked_ticks: int = 0
var events: PlatformerEvents = PlatformerEvents.new()
var full_hearts: int
var last_frame: int = 0

func _init(setup: RunSetup, levels: Array[PlatformerLevel]) -> void:
	var difficulty: Dictionary = PlatformerContentTuning.DIFFICULTIES[setup.difficulty]
	var files: Array[String] = PlatformerWorld.files_of(levels)
	self.levels = Array(LevelList.arrange(setup.levels, files).map(func(index: int) -> PlatformerLevel: return levels[index if index >= 0 else Js.index(index)]), TYPE_OBJECT, &"RefCounted", PlatformerLevel)
	full_hearts = difficulty.hearts + setup.extra_hearts
	lives = difficulty.lives
	level_index = PlatformerWorld.first_level(setup, files)
	course = PlatformerCourse.new(self.levels[level_index if level_index >= 0 else Js.index(level_index)], events)
	self.begin_level()

func step(frames: Array[int]) -> void:
	tick += 1
	events.tick = tick
	phase_clock += 1
	var coins: int = self.coins()
	var checkpoints: int = course.checkpoints
	course.step(frames[0])
	self.award_extra_life(coins)
	if course.checkpoints > checkpoints:
		events.encounter(level_index + 1, course.checkpoints + 1)

	if phase == Phase.PLAY:
		self.step_play()
	elif phase == Phase.FALL:
		self.step_fall()
	elif phase == Phase.CLEAR:
		self.step_clear(Js.int32(frames[0] & ~last_frame))
	last_frame = frames[0]

func coins() -> int:
	return banked_coins + course.coins

func is_under_par() -> bool:
	return level_ticks <= Js.product(course.level.par_seconds, Simulation.TICKS_PER_SECOND)

func has_every_gem() -> bool:
	return course.gems == course.level.gems.size()

func rank() -> String:
	var goals_met: float = int(self.is_under_par()) + int(self.has_every_gem()) + int(level_falls == 0)
	return PlatformerContentTuning.RANKS[Js.index(goals_met)]

func take_events() -> Array[Dictionary]:
	return events.take()

func result() -> String:
	if phase == Phase.VICTORY:
		return "victory"
	return "defeat" if phase == Phase.GAME_OVER else "unfinished"

func total_score() -> int:
	return banked_points + course.points

func rules_version() -> int:
	return PlatformerWorld.RULES_VERSION

func positions() -> Array[int]:
	return [roundi(course.hero.x), roundi(course.hero.y)]

func level_files() -> Array[String]:
	return PlatformerWorld.files_of(levels)

func sync(tape: Tape) -> void:
	tick = tape.whole(tick)
	level_index = tape.whole(level_index)
	if tape.is_reading:
		self.open_course()
	phase = tape.whole(phase)
	phase_clock = tape.whole(phase_clock)
	lives = tape.whole(lives)
	level_ticks = tape.whole(level_ticks)
	level_falls = tape.whole(level_falls)
	banked_points = tape.whole(banked_points)
	banked_coins = tape.whole(banked_coins)
	banked_gems = tape.whole(banked_gems)
	banked_ticks = tape.whole(banked_ticks)
	last_frame = tape.whole(last_frame)
	course.sync(tape)

static func files_of(levels: Array[PlatformerLevel]) -> Array[String]:
	return Array(levels.map(func(level: PlatformerLevel) -> String: return level.file.trim_suffix(".tscn")), TYPE_STRING, &"", null)

## A replay's `start` counts all of the replay's levels, including any that have since been deleted.
static func first_level(setup: RunSetup, files: Array[String]) -> int:
	if setup.start == "":
		return 0
	var start: int = setup.start.to_int()
	return mini(start, LevelList.arrange(JsArray.slice(setup.levels, 0, start), files).size()) - 1

func open_course() -> void:
	course = PlatformerCourse.new(levels[level_index if level_index >= 0 else Js.index(level_index)], events)
	course.begin(full_hearts)

func begin_level() -> void:
	self.open_course()
	# The jump button may still be held from skipping the card, and must not start a jump.
	course.hero.held = last_frame
	level_ticks = 0
	level_falls = 0
	events.encounter(level_index + 1, 1)
	self.enter(Phase.PLAY)

func enter(phase: Phase) -> void:
	self.phase = phase
	phase_clock = 0
	events.phase(PlatformerWorld.PHASE_NAMES[phase if phase >= 0 else Js.index(phase)])

func award_extra_life(coins_before: int) -> void:
	var lives_earned: int = floori(float(self.coins()) / PlatformerContentTuning.COINS_PER_LIFE)
	if lives_earned <= floori(float(coins_before) / PlatformerContentTuning.COINS_PER_LIFE):
		return
	lives += 1
	events.add_at("extra_life", "", course.hero.x, course.hero.y)

func step_play() -> void:
	level_ticks += 1
	if course.outcome == PlatformerCourse.Outcome.PLAYING:
		return
	if course.outcome == PlatformerCourse.Outcome.FINISHED:
		events.clear(level_index + 1, level_ticks, course.gems, self.rank())
		self.enter(Phase.CLEAR)
		return
	lives -= 1
	level_falls += 1
	self.enter(Phase.FALL)

func step_fall() -> void:
	level_ticks += 1
	if phase_clock < PlatformerContentTuning.FALL_TICKS:
		return
	if lives > 0:
		course.respawn()
	self.enter(Phase.PLAY if lives > 0 else Phase.GAME_OVER)

func step_clear(pressed: int) -> void:
	if Buttons.holds(pressed, Buttons.JUMP) and phase_clock >= PlatformerContentTuning.CLEAR_SKIP_TICKS:
		phase_clock = maxi(phase_clock, PlatformerContentTuning.CLEAR_TICKS - PlatformerContentTuning.CLOSING_TICKS)
	if phase_clock < PlatformerContentTuning.CLEAR_TICKS:
		return
	banked_gems += course.gems
	banked_ticks += level_ticks
	if level_index == levels.size() - 1:
		self.enter(Phase.VICTORY)
		return
	banked_points += course.points
	banked_coins += course.coins
	level_index += 1
	self.begin_level()

enum Phase {
	PLAY,
	FALL,
	CLEAR,
	GAME_OVER,
	VICTORY,
}
