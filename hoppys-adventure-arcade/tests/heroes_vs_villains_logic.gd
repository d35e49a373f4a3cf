# Generated from ts-src/tests/heroes_vs_villains_logic.ts. Edit that file, not this one. [c895425a]

## What Heroes vs. Villains asks of a player that Code City does not, on the rules as Godot runs them.
extends BrawlSuite
class_name HeroesLogic

func before_each() -> void:
	route = "heroes_vs_villains"

func test_each_weapon_lands_its_durability_in_blows_and_leaves_the_unarmed_combo() -> void:
	for weapon: Dictionary in HeroesVsVillains.new().weapons:
		var run: BrawlArena = self.arena()
		run.arm(weapon.name)
		for _swing: int in range(weapon.durability + 1):
			run.world.crowd.clear()
			run.dummy()
			run.swing()
		var blows: int = 0 if weapon.is_guard else weapon.durability
		var value: Array = run.values_of("hit", "move")
		self.equal(value.count(weapon.name), blows, "the blows of " + str(weapon.name))
		self.equal(
			[run.count("hit"), run.hero.gear.is_armed()],
			[weapon.durability + 1, weapon.is_guard],
			"the hits, and whether it is left",
		)

func test_the_door_man_blocks_every_blow_until_he_is_thrown() -> void:
	var run: BrawlArena = self.arena()
	var bouncer: BrawlEnemy = run.still("door_man", 50.0)
	run.swing(3)
	self.equal([run.count("hit"), run.values_of("deflect", "name")], [0, ["guard", "guard", "guard"] as Array[String]], "the combo")
	run.tap("pickup")
	run.hold(10)
	run.tap("pickup")
	run.finish()
	self.equal([run.count("grab"), bouncer.is_armored], [1, false], "the grabs, and whether he has his door")

func test_the_pigeon_is_out_of_reach_of_a_combo_but_not_of_a_jump_kick() -> void:
	var run: BrawlArena = self.arena()
	run.still("stool_pigeon", 60.0)
	run.swing(3)
	self.equal(run.count("hit"), 0, "the hits from the ground")
	run.hold(10, "jump")
	run.swing()
	self.equal(run.values_of("hit", "move"), ["jump_kick"], "the hits from the air")

func test_the_doctor_undoes_a_wound_unless_he_is_hit_in_mid_cast() -> void:
	for is_stopped: bool in [false, true]:
		var run: BrawlArena = self.arena()
		var patient: BrawlEnemy = run.still("pickpocket", -200.0)
		patient.hp = 1
		run.still("quack_doctor")
		run.until_event("heal_cast")
		if is_stopped:
			run.tap("attack")
		run.hold(BeatemUpContentFoes.HEAL_TICKS + 2)
		self.equal(patient.hp, 1 if is_stopped else patient.spec.hp, "the patient's HP")

func test_a_blow_shakes_loose_what_the_pickpocket_took() -> void:
	var run: BrawlArena = self.arena()
	run.item("baguette", 70.0)
	var thief: BrawlEnemy = run.still("pickpocket", 70.0)
	run.until_event("steal")
	self.equal(run.world.loot.pickups.size(), 0, "the pickups after the theft")
	run.swing()
	self.equal([run.world.loot.pickups.size(), thief.stolen_kind], [1, -1], "the pickups, and what he still has")

func test_the_copycat_parries_from_the_front() -> void:
	var run: BrawlArena = self.arena()
	run.still("copycat")
	run.hold(2)
	run.swing()
	self.equal([run.count("hit"), run.values_of("deflect", "name")], [0, ["parry"] as Array[String]], "the hits and the parries")

func test_a_beaten_firework_goes_off_once_more() -> void:
	var run: BrawlArena = self.arena()
	var rocket: BrawlEnemy = run.still("short_fuse")
	rocket.hp = 1
	run.swing()
	run.until(func() -> bool: return rocket.state == BrawlEnemy.State.PRIMED)
	run.hero.place(rocket.x - 20.0, rocket.y)
	run.until_event("fire")
	self.equal(run.values_of("hurt", "by"), ["firework"], "what hurt him")

func test_the_moose_drags_him_in_as_it_winds_up() -> void:
	var run: BrawlArena = self.arena()
	run.enemy("magnet_moose", 220.0)
	run.until_event("warning")
	var from_x: float = run.hero.x
	run.hold(20)
	self.check(run.hero.x > from_x + 15.0, "he has slid toward it")

func test_the_wind_carries_a_jump_on_the_train_alone() -> void:
	var drifts: Array[float] = []
	for start: String in ["1-1", "2-1"]:
		var run: BrawlArena = self.arena(start)
		var from_x: float = run.hero.x
		run.tap("jump")
		run.finish()
		drifts.append(signf(run.hero.x - from_x))
	self.equal(drifts, [0.0, -1.0], "the drift in the street, and on the train")

func test_a_signal_arm_catches_every_lane_and_is_cleared_by_a_jump() -> void:
	var hurts: Array[int] = []
	for lane: float in [0.0, 240.0, 120.0]:
		var run: BrawlArena = self.arena()
		run.stand(600.0, lane)
		var arm: BrawlWarning = run.threat("signal_arm", -300.0, 120.0 - lane)
		run.until(func() -> bool: return run.hero.x - arm.live_x() < 14.0 * arm.sweep_speed())
		run.hold(40, "jump" if lane == 120.0 else "")
		hurts.append(run.count("hurt"))
	self.equal(hurts, [1, 1, 0], "the hurts at each kerb, and in a jump")

func test_piggy_banks_is_hurt_only_from_behind() -> void:
	var run: BrawlArena = self.arena("1-3")
	var hog: BrawlBossBase = run.idle_boss("rest")
	hog.facing = -1
	run.swing()
	self.equal([run.count("hit"), run.values_of("deflect", "name")], [0, ["shield"] as Array[String]], "a blow at his front")
	hog.facing = 1
	run.swing()
	self.equal(run.count("hit"), 1, "the hits, after one at his back")

func test_the_downpour_spares_only_the_ground_by_the_baron() -> void:
	var hurts: Array[int] = []
	for gap_px: float in [100.0, 200.0]:
		var run: BrawlArena = self.arena("3-3")
		var baron: BrawlBossBase = run.boss_attacking("shelter", "downpour", gap_px)
		run.until(func() -> bool: return baron.pose == BrawlBossBase.Pose.SHELTER)
		run.until_event("fire")
		hurts.append(run.count("hurt"))
	self.equal(hurts, [0, 1], "the hurts under the umbrella, and beside it")
