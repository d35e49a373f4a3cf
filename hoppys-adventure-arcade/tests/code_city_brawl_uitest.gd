# Generated from ts-src/tests/code_city_brawl_uitest.ts. Edit that file, not this one. [134f69d1]

## The scene under a player's hands: presses show at once, and any phase can be paused, retried or left.
extends BrawlSuite

func passing_line() -> String:
	return "UITEST OK"

func after_each() -> void:
	Engine.max_fps = 0
	Engine.physics_ticks_per_second = 60
	super.after_each()

func test_a_press_shows_on_the_frame_of_the_next_tick() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var keys: Array[int] = [Key.KEY_J, Key.KEY_X, Key.KEY_SPACE, Key.KEY_RIGHT, Key.KEY_UP, Key.KEY_SHIFT, Key.KEY_K]
	var clips: Array[String] = []
	for key: int in keys:
		if key == Key.KEY_K:
			run.item("debug_stick")
		devices.key(key, true)
		run.game.set_physics_process(true)
		# The second signal comes before the second tick's work.
		for _signal: int in range(2):
			await physics_frame
		run.game.set_physics_process(false)
		clips.append(run.hero_view().sprite.clip)
		devices.key(key, false)
		run.hold(60)
	self.equal(clips, ["step1", "step1", "jump", "run", "walk_up", "dodge", "equip"], "what each key showed")

func test_at_20_frames_a_second_a_tap_between_two_ticks_is_one_jab() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var target: BrawlEnemy = run.dummy()
	# Three ticks to a frame, in real time and with fixed frames alike.
	Engine.max_fps = 60
	Engine.physics_ticks_per_second = 180
	run.game.set_physics_process(true)
	await self.frames()
	run.hands.flick(Key.KEY_J)
	var first_frame: int = Engine.get_process_frames()
	await self.ticks(45)
	self.check(Engine.get_process_frames() - first_frame < 23, "the frames are fewer than half of the ticks")
	self.equal([target.hp, run.hero.attack.move.name], [98, "jab"], "the HP left of 99, and the last blow")

func test_resume_chosen_with_space_or_a_and_held_makes_no_jump_until_pressed_afresh() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	for is_pad: bool in [false, true]:
		run.hands.take_up("d_pad" if is_pad else "keyboard")
		run.events.clear()
		run.hands.flick(Key.KEY_ESCAPE)
		run.hold(30, "jump")
		run.hold(30)
		self.equal([paused, run.count("jump")], [false, 0], "the pause and the jumps")
		run.tap("jump")
		self.equal(run.count("jump"), 1, "the jumps after a fresh press")
		run.finish()

func test_the_hud_shows_hearts_score_weapon_and_the_enemy_that_was_hit() -> void:
	var run: BrawlSceneRun = self.scene_arena()
	var hud: BrawlHud = run.game.hud
	run.take_a_hit()
	run.collect("token")
	run.arm("debug_stick")
	run.still("cli_gremlin")
	run.swing()
	run.hold(30)
	var panel: BrawlPlayerPanel = hud.player_panel
	self.equal([panel.hearts.count, panel.hearts.total], [2, 3], "the hearts")
	self.equal([panel.pips.count, panel.pips.total], [4, 5], "the durability")
	self.equal(panel.score.text, "000,110", "the score")
	self.equal([hud.enemy_bar.title.text, hud.enemy_bar.gauge.share], ["CLI Gremlin", 0.5], "the enemy")

func test_every_phase_can_be_paused_or_is_a_menu_itself() -> void:
	for phase: String in BrawlStageFlow.PHASE_NAMES:
		var run: BrawlSceneRun = self.scene_well_into(phase)
		if phase != "game_over" and phase != "victory":
			await self.check_pause_freezes(run)
			continue
		run.hands.flick(Key.KEY_ESCAPE)
		self.check(not paused, "no second menu opens over " + phase)

## Only the game-over menu offers a retry, so the other phases call the rule behind its button.
func test_a_retry_in_any_phase_leaves_nothing_behind() -> void:
	for phase: String in BrawlStageFlow.PHASE_NAMES:
		var start: String = BrawlSceneRun.start_for(phase)
		var variant: String = BrawlSceneRun.variant_for(phase)
		var expected: Array = self.after_a_retry(self.scene("1-1" if start == "" and variant == "campaign" else start, variant))
		self.equal(self.after_a_retry(self.scene_well_into(phase)), expected, "a retry in " + phase)

func test_leaving_in_any_phase_leaves_nothing_behind() -> void:
	await self.leave(self.scene(""))
	var nodes: int = self.get_node_count()
	for phase: String in BrawlStageFlow.PHASE_NAMES:
		await self.leave(self.scene_well_into(phase))
		self.equal(self.get_node_count(), nodes, "the nodes after leaving in " + phase)
		var music: MusicPlayer = root.find_child("Music", true, false)
		self.check(music.playing and music.level == 1.0, "the menu's music is at full level after leaving in " + phase)
		self.check(not paused and not physics_interpolation, "the tree is as it was before " + phase)
		self.check(root.gui_get_focus_owner() != null, "the menu has the focus after leaving in " + phase)

func scene_well_into(phase: String) -> BrawlSceneRun:
	var run: BrawlSceneRun = self.scene_in(phase)
	run.hold(1 if phase == "combat" else 70)
	if phase == "combat":
		self.stir_up(run)
	self.equal(run.phase(), phase, "the phase")
	return run

## A weapon, a status, a shot, a warning, sparks and a shake, all at once.
func stir_up(run: BrawlSceneRun) -> void:
	run.arm("debug_stick")
	run.collect("approval_shield")
	run.dummy()
	run.enemy("syntax_error_sprite", -250.0)
	run.until_event("shot")
	run.threat("injection_bomb", 200.0)
	run.until_event("hit", "attack")
	run.hold(1)

## What is on show as the run-in begins, and what sounds as it ends.
func after_a_retry(run: BrawlSceneRun) -> Array:
	var game: BrawlGame = run.game
	run.world.retry()
	run.hold(1)
	var shown: Array[String] = []
	for node: Node in game.find_children("*", "CanvasItem", true, false):
		# Pooled views are told apart by their pool, not by which of them was lent.
		var is_named: bool = node.owner != null and (node as CanvasItem).is_visible_in_tree()
		if is_named and node.name != "Sprite":
			shown.append(String(node.name))
	JsArray.sort(shown)
	var view: Array = [shown, run.zoom(), game.stage.camera.shake, run.hero_pose(), run.banner()]
	run.until(func() -> bool: return run.phase() != "entry")
	var has_focus: bool = root.gui_get_focus_owner() != null
	return [view, run.ears.track(), run.ears.level(), run.ears.is_jingling(), has_focus, run.world.total_score()]
