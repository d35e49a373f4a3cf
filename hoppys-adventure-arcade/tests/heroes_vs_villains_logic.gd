# Generated from ts-src/tests/heroes_vs_villains_logic.ts. Edit that file, not this one. [d2c54b08]

## Heroes vs. Villains' weapons and a sample of its traits, in Godot. `tests/brawl/heroes.test.ts` has the other rules.
extends BrawlSuite
class_name HeroesLogic

func before_each() -> void:
	route = "heroes_vs_villains"

func test_each_weapon_lands_its_durability_in_blows_and_leaves_the_unarmed_combo() -> void:
	for weapon: Dictionary in BrawlTestCampaigns.of("heroes_vs_villains").weapons:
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

func test_a_beaten_firework_goes_off_once_more() -> void:
	var run: BrawlArena = self.arena()
	var rocket: BrawlEnemy = run.still("short_fuse")
	rocket.hp = 1
	run.swing()
	run.until(func() -> bool: return rocket.state == BrawlEnemy.State.PRIMED)
	run.hero.place(rocket.x - 20.0, rocket.y)
	run.until_event("fire")
	self.equal(run.values_of("hurt", "by"), ["firework"], "what hurt him")
