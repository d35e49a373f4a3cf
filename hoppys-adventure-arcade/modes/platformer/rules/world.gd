# Generated from ts-src/modes/platformer/rules/world.ts. Edit that file, not this one. [811011ef]

## A run through the levels, in order: its lives, score and times. Every level must be free of problems.
extends Simulation
class_name PlatformerWorld

const RULES_VERSION: int = 1
const PHASE_NAMES: Array[String] = ["play", "fall", "clear", "game_over", "victory"]

var levels: Array[PlatformerLevel]
var level_index: int = 0
var course: PlatformerCourse
var phase: PlatformerWorld.Phase = PlatformerWorld.Phase.PLAY
var phase_clock: int = 0
var lives: int = 0
## The level's time. It runs on through a fall, and stops at the flag.
var level_ticks: int = 0
var level_falls: int = 0
## Of the levels that are behind him.
var banked_points: int = 0
var banked_coins: int = 0
var banked_gems: int = 0
var banked_ticks: int = 0
var events: PlatformerEvents = PlatformerEvents.new()
var full_hearts: int
var last_frame: int = 0

func _init(setup: RunSetup, levels: Array[PlatformerLevel]) -> void:
	var difficulty: Dictionary = PlatformerStakes.DIFFICULTIES[setup.difficulty]
	self.levels = levels
	self.full_hearts = difficulty.hearts + setup.extra_hearts
	self.lives = difficulty.lives
	self.level_index = 0 if setup.start == "" else mini(setup.start.to_int(), levels.size()) - 1
	self.course = PlatformerCourse.new(levels[self.level_index], self.events)
	self.begin_level()

func step(frames: Array[int]) -> void:
	self.tick += 1
	self.events.tick = self.tick
	self.phase_clock += 1
	var coins: int = self.coins()
	var checkpoints: int = self.course.checkpoints
	self.course.step(frames[0])
	self.pay_lives(coins)
	if self.course.checkpoints > checkpoints:
		self.events.encounter(self.level_index + 1, self.course.checkpoints + 1)

	if self.phase == PlatformerWorld.Phase.PLAY:
		self.step_play()
	elif self.phase == PlatformerWorld.Phase.FALL:
		self.step_fall()
	elif self.phase == PlatformerWorld.Phase.CLEAR:
		self.step_clear(frames[0] & ~self.last_frame)
	self.last_frame = frames[0]

func coins() -> int:
	return self.banked_coins + self.course.coins

func is_under_par() -> bool:
	return self.level_ticks <= self.course.level.par_seconds * Simulation.TICKS_PER_SECOND

func has_every_gem() -> bool:
	return self.course.gems == self.course.level.gems.size()

func rank() -> String:
	return PlatformerStakes.RANKS[int(self.is_under_par()) + int(self.has_every_gem()) + int(self.level_falls == 0)]

func take_events() -> Array[Dictionary]:
	return self.events.take()

func result() -> String:
	if self.phase == PlatformerWorld.Phase.VICTORY:
		return "victory"
	return "defeat" if self.phase == PlatformerWorld.Phase.GAME_OVER else "unfinished"

func total_score() -> int:
	return self.banked_points + self.course.points

func rules_version() -> int:
	return PlatformerWorld.RULES_VERSION

func sync(tape: Tape) -> void:
	self.tick = tape.whole(self.tick)
	self.level_index = tape.whole(self.level_index)
	if tape.is_reading:
		self.open_course()
	self.phase = tape.whole(self.phase)
	self.phase_clock = tape.whole(self.phase_clock)
	self.lives = tape.whole(self.lives)
	self.level_ticks = tape.whole(self.level_ticks)
	self.level_falls = tape.whole(self.level_falls)
	self.banked_points = tape.whole(self.banked_points)
	self.banked_coins = tape.whole(self.banked_coins)
	self.banked_gems = tape.whole(self.banked_gems)
	self.banked_ticks = tape.whole(self.banked_ticks)
	self.last_frame = tape.whole(self.last_frame)
	self.course.sync(tape)

func open_course() -> void:
	self.course = PlatformerCourse.new(self.levels[self.level_index], self.events)
	self.course.begin(self.full_hearts)

func begin_level() -> void:
	self.open_course()
	# A jump that skipped the card is still down, and must not fire.
	self.course.hero.held = self.last_frame
	self.level_ticks = 0
	self.level_falls = 0
	self.events.encounter(self.level_index + 1, 1)
	self.enter(PlatformerWorld.Phase.PLAY)

func enter(phase: PlatformerWorld.Phase) -> void:
	self.phase = phase
	self.phase_clock = 0
	self.events.phase(PlatformerWorld.PHASE_NAMES[phase])

func pay_lives(coins_before: int) -> void:
	if floori(float(self.coins()) / PlatformerStakes.COINS_PER_LIFE) <= floori(float(coins_before) / PlatformerStakes.COINS_PER_LIFE):
		return
	self.lives += 1
	self.events.place("extra_life", "", self.course.hero.x, self.course.hero.y)

func step_play() -> void:
	self.level_ticks += 1
	if self.course.outcome == PlatformerCourse.Outcome.PLAYING:
		return
	if self.course.outcome == PlatformerCourse.Outcome.FINISHED:
		self.events.clear(self.level_index + 1, self.level_ticks, self.course.gems, self.rank())
		self.enter(PlatformerWorld.Phase.CLEAR)
		return
	self.lives -= 1
	self.level_falls += 1
	self.enter(PlatformerWorld.Phase.FALL)

func step_fall() -> void:
	self.level_ticks += 1
	if self.phase_clock < PlatformerStakes.FALL_TICKS:
		return
	if self.lives > 0:
		self.course.respawn()
	self.enter(PlatformerWorld.Phase.PLAY if self.lives > 0 else PlatformerWorld.Phase.GAME_OVER)

func step_clear(pressed: int) -> void:
	if Buttons.holds(pressed, Buttons.JUMP) and self.phase_clock >= PlatformerStakes.CLEAR_SKIP_TICKS:
		self.phase_clock = maxi(self.phase_clock, PlatformerStakes.CLEAR_TICKS - PlatformerStakes.CLOSING_TICKS)
	if self.phase_clock < PlatformerStakes.CLEAR_TICKS:
		return
	self.banked_gems += self.course.gems
	self.banked_ticks += self.level_ticks
	if self.level_index == self.levels.size() - 1:
		self.enter(PlatformerWorld.Phase.VICTORY)
		return
	self.banked_points += self.course.points
	self.banked_coins += self.course.coins
	self.level_index += 1
	self.begin_level()

enum Phase { PLAY, FALL, CLEAR, GAME_OVER, VICTORY }
