# Generated from ts-src/tests/platformer_selftest.ts. Edit that file, not this one. [711b4564]

## The rules in Godot, on the levels that the game ships. A case puts Hoppy somewhere, and then only presses buttons.
extends ModeSelftest

const LONGEST_TICKS: int = 3000

func route() -> String:
	return "platformer"

func test_every_sound_that_an_event_names_is_baked() -> void:
	var bank: SoundBank = SoundBank.of(PlatformerSound.FOLDER)
	for sound: String in JsRecord.keys(PlatformerSound.PRIORITIES):
		self.check(bank.named(sound) != null, sound + " exists")

func test_he_runs_and_jumps_twice() -> void:
	var run: ModeRun = self.rules()
	var hero: PlatformerHero = self.course_of(run).hero
	run.hold(30, Buttons.RIGHT)
	self.equal([hero.speed_x, hero.y], [6.0, 576.0], "the speed and the height")
	run.hold(21, Buttons.JUMP)
	self.near(576.0 - hero.y, 160.0, 4.0, "the top of a jump")
	run.hold(1)
	run.hold(18, Buttons.JUMP)
	self.near(576.0 - hero.y, 280.0, 6.0, "the top of a double jump")
	run.hold(40)
	self.check(hero.is_grounded, "he has landed")

func test_a_coin_is_10_and_a_gem_50() -> void:
	var run: ModeRun = self.rules()
	self.until(run, "coin", Buttons.RIGHT)
	self.equal(run.simulation.total_score(), 10, "the score after a coin")
	self.put_by(run, "gem", 0.0, -100.0)
	self.until(run, "gem", 0)
	self.equal(run.simulation.total_score(), 60, "the score after a gem")

func test_a_stomp_ends_a_goblin_and_costs_nothing() -> void:
	var run: ModeRun = self.rules()
	var goblin: PlatformerThing = self.put_by(run, "goblin", 0.0, -90.0)
	self.until(run, "stomp", 0)
	var course: PlatformerCourse = self.course_of(run)
	self.check(course.hero.speed_y < 0.0 and course.touches.is_gone(goblin, course.clock), "he bounces, and it is gone")
	self.equal(course.hearts, 3, "the hearts")

func test_a_side_hit_costs_one_heart_and_knocks_him_back() -> void:
	var run: ModeRun = self.rules()
	self.put_by(run, "goblin", -120.0, 0.0)
	self.until(run, "hurt", Buttons.RIGHT)
	var course: PlatformerCourse = self.course_of(run)
	self.check(course.hero.speed_x < 0.0, "he flies back")
	run.hold(80, Buttons.RIGHT)
	self.equal([course.hearts, run.count("stomp")], [2, 0], "the hearts and the stomps")

func test_a_fall_returns_him_to_the_checkpoint_with_his_coins() -> void:
	var run: ModeRun = self.rules()
	var course: PlatformerCourse = self.course_of(run)
	self.until(run, "coin", Buttons.RIGHT)
	var flag: PlatformerThing = self.put_by(run, "checkpoint", -80.0, 0.0)
	self.until(run, "checkpoint", Buttons.RIGHT)
	self.put_by(run, "water", 0.0, -40.0)
	self.until(run, "respawn", 0)
	self.equal([course.hero.x, course.hero.y], [flag.x, flag.y], "his place")
	self.equal([(run.simulation as PlatformerWorld).lives, course.coins], [4, 1], "the lives and the coins")

func test_the_last_flag_wins() -> void:
	var run: ModeRun = self.rules(1, "6")
	self.put_by(run, "goal", -100.0, 0.0)
	self.until(run, "goal", Buttons.RIGHT)
	run.hold(270)
	self.equal(run.simulation.result(), "victory", "the result")

func test_the_fifth_fall_loses() -> void:
	var run: ModeRun = self.rules()
	for _life: int in range(5):
		self.equal(run.simulation.result(), "unfinished", "the result with a life left")
		self.put_by(run, "water", 0.0, -40.0)
		run.hold(90)
	self.equal(run.simulation.result(), "defeat", "the result")

func course_of(run: ModeRun) -> PlatformerCourse:
	return (run.simulation as PlatformerWorld).course

## Puts Hoppy near the level's first thing of a kind, and returns that.
func put_by(run: ModeRun, kind: String, across: float, down: float) -> PlatformerThing:
	var course: PlatformerCourse = self.course_of(run)
	var thing: PlatformerThing = course.level.things.filter(func(each: PlatformerThing) -> bool: return each.kind.name == kind)[0]
	course.hero.place(thing.x_at(course.clock) + across, thing.y_at(course.clock) + down)
	return thing

func until(run: ModeRun, event_type: String, frame: int) -> void:
	while run.count(event_type) == 0 and run.simulation.tick < LONGEST_TICKS:
		run.step(frame)
	self.equal(run.count(event_type), 1, "the count of " + event_type)
