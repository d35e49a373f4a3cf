# Generated from ts-src/tests/brawl_support/combat_cases.ts. Edit that file, not this one. [f4360927]

## The cases of `code_city_logic` that are about Hoppy's own blows and weapons.
extends BrawlSuite
class_name BrawlCombatCases

func test_three_attacks_chain_jab_swing_and_spinning_kick() -> void:
	var run: BrawlArena = self.arena()
	run.dummy()
	run.swing(4)
	self.equal(run.values_of("swing", "step"), [1, 2, 3, 1], "the steps")
	self.equal(run.values_of("hit", "move").slice(0, 3), ["jab", "swing", "spin_kick"], "the blows")

func test_presses_during_a_swing_buffer_one_next_step() -> void:
	var run: BrawlArena = self.arena()
	for _press: int in range(5):
		run.tap("attack")
	run.hold(120)
	self.equal(run.values_of("swing", "step"), [1, 2], "the steps")

func test_a_gap_of_more_than_0_48_seconds_resets_the_chain() -> void:
	for gap_ticks: int in [28, 29]:
		var run: BrawlArena = self.arena()
		run.swing()
		run.hold(gap_ticks - 1)
		run.swing()
		self.equal(run.values_of("swing", "step"), [1, 2 if gap_ticks == 28 else 1], "the steps, " + str(gap_ticks) + " ticks apart")

func test_he_keeps_his_facing_through_a_swing_and_turns_for_the_buffered_one() -> void:
	var run: BrawlArena = self.arena()
	var ahead: BrawlEnemy = run.dummy(70.0)
	var behind: BrawlEnemy = run.dummy(-70.0)
	run.tap("attack")
	run.tap("left")
	run.tap("attack")
	self.equal(run.hero.facing, 1, "his facing in mid-swing")
	run.hold(80)
	self.equal(run.values_of("swing", "facing"), [1, -1], "the facings")
	self.equal(run.values_of("hit", "target"), [ahead.id, behind.id], "the targets")

func test_he_turns_between_swings_and_keeps_the_chain() -> void:
	var run: BrawlArena = self.arena()
	run.swing()
	run.tap("left")
	run.swing()
	self.equal([run.values_of("swing", "facing"), Js.item(run.values_of("swing", "step"), 1, Js.UNDEFINED)], [[1, -1] as Array[int], 2], "facings and step")

func test_a_swing_hits_each_enemy_once_and_only_within_its_reach_and_lanes() -> void:
	var run: BrawlArena = self.arena()
	run.swing(2)
	var corner: BrawlEnemy = run.dummy(110.0, 46.0)
	var other_corner: BrawlEnemy = run.dummy(40.0, -46.0)
	run.dummy(111.0, -5.0)
	run.dummy(40.0, 47.0)
	run.dummy(-60.0)
	run.swing()
	self.equal(run.values_of("hit", "target"), [corner.id, other_corner.id], "whom the finisher hit")

func test_each_weapon_breaks_after_its_durability_and_leaves_the_unarmed_combo() -> void:
	var blows: Array[int] = []
	for weapon: String in ["debug_stick", "linter_staff", "api_key_whip", "git_branch", "refactor_hammer"]:
		var run: BrawlArena = self.arena()
		run.arm(weapon)
		for _swing: int in range(10):
			run.world.crowd.clear()
			run.dummy()
			run.swing()
		blows.append(run.values_of("hit", "move").count(weapon))
		self.equal([run.count("hit"), run.values_of("swing", "weapon").back()], [10, ""], "fighting on after " + weapon)
	self.equal(blows, [5, 8, 6, 4, 3], "the blows of the stick, staff, whip, branch and hammer")

func test_a_miss_costs_no_charge_and_a_sweep_through_three_lanes_costs_one() -> void:
	var run: BrawlArena = self.arena()
	run.arm("linter_staff")
	run.swing()
	self.equal(run.hero.gear.charges, 8, "the charges after a miss")
	for down: float in [-80.0, 0.0, 80.0]:
		run.dummy(70.0, down)
	run.swing()
	self.equal([run.count("hit"), run.hero.gear.charges], [3, 7], "the hits and the charges")

func test_the_stick_deals_two_the_whip_reaches_far_and_the_branch_knocks_back() -> void:
	var thrown_px: Array[float] = []
	for weapon: String in ["debug_stick", "api_key_whip", "git_branch"]:
		var run: BrawlArena = self.arena()
		run.arm(weapon)
		var near: BrawlEnemy = run.dummy(70.0, -20.0)
		var far: BrawlEnemy = run.dummy(180.0, 20.0)
		run.swing()
		thrown_px.append(near.x - 670.0)
		self.equal(far.hp < 99, weapon == "api_key_whip", "whether " + weapon + " reaches 180 px")
		if weapon == "debug_stick":
			self.equal(near.hp, 97, "the HP left of 99")
	self.check(thrown_px[2] > 100.0 and thrown_px[0] < 20.0, "the branch throws an enemy that the stick nudges")

func test_the_hammer_deals_four_to_the_first_enemy_in_order_and_to_a_prop_only_without_one() -> void:
	var run: BrawlArena = self.arena()
	run.arm("refactor_hammer")
	var first: BrawlEnemy = run.dummy(110.0, 30.0)
	run.dummy(40.0, -30.0)
	var crate: BrawlProp = run.prop("crate", "token", 100.0, -30.0)
	run.swing()
	self.equal([run.values_of("hit", "target"), first.hp], [[first.id] as Array[int], 95], "its target, and the HP left of 99")
	self.check(crate.hp > 0, "the crate stands")
	run.world.crowd.clear()
	run.swing()
	self.equal(crate.hp, 0, "the crate, with no enemy near")

func test_the_firewall_shield_absorbs_three_hits_and_keeps_the_unarmed_combo() -> void:
	var run: BrawlArena = self.arena()
	run.arm("firewall_shield")
	run.dummy()
	run.swing(3)
	self.equal(run.values_of("hit", "move"), ["jab", "swing", "spin_kick"], "the blows")
	var left_hp: Array[int] = []
	for _hit: int in range(4):
		run.take_a_hit()
		left_hp.append(run.hero.hp)
	self.equal([left_hp, run.hero.gear.weapon_name()], [[3, 3, 3, 2] as Array[int], ""], "his HP after each hit, and his weapon")
