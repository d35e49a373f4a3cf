# Generated from ts-src/tests/beatem_up/beatemup_coop.ts. Edit that file, not this one. [243e43c3]

## Two players in the game's own scene, each on a synthetic controller.
extends BrawlSuite

const FIRST_PAD: int = 3
const SECOND_PAD: int = 5
const REPLACEMENT_PAD: int = 8

var partner_hands: BrawlTestHands = BrawlTestHands.new(TestDevices.new())

func test_two_controllers_join_fight_revive_unplug_and_finish_an_encounter() -> void:
	var run: BrawlSceneRun = self.pair()
	var first: BrawlPlayer = run.world.seats[0]
	var second: BrawlPlayer = run.world.seats[1]
	self.fight_until(run, func() -> bool: return first.score.points > 0 and second.score.points > 0)
	await self.still("coop/fight")

	self.fell(run, second)
	self.equal(
		[run.phase(), run.game.stage.cast.heroes[1].marker.help.visible],
		["combat", true],
		"a fall, in company",
	)
	self.fight_until(run, func() -> bool: return second.revive_ticks > 45)
	await self.still("coop/revive")
	self.fight_until(run, func() -> bool: return second.hp > 0)
	self.equal(run.values_of("rise", "id"), [second.id], "who has risen")

	await self.replace_first_pad(run)
	run.hands.hold(0)
	partner_hands.hold(0)
	run.until(func() -> bool: return first.state == BrawlPlayer.State.FREE and run.world.hit_stop_ticks == 0)
	run.events.clear()
	run.tap("jump")
	self.equal(run.values_of("jump", "id"), [first.id], "whom the pad moves under its new id")

	self.fight_until(run, func() -> bool: return run.world.encounter.room_index == 1)
	self.equal(run.world.players.size(), 2, "the players in the next room")

func test_a_partner_has_colours_a_marker_and_a_panel_until_leaving() -> void:
	var run: BrawlSceneRun = self.pair()
	var game: BrawlGame = run.game
	self.check(game.stage.cast.heroes[1].sprite.material != game.stage.hero.sprite.material, "player 2 is recoloured")
	self.equal(
		[game.stage.hero.marker.words.text, game.stage.cast.heroes[1].marker.words.text],
		["P1", "P2"],
		"the markers",
	)
	self.check(
		not game.hud.panels[1].get_global_rect().intersects(game.hud.minimap.get_global_rect()),
		"the map is clear",
	)
	game.pause_menu.open("")
	game.pause_menu.drop_out(1)
	run.hold(2)
	var shown: Array[bool] = [game.stage.cast.heroes[1].visible, game.hud.panels[1].visible, game.stage.hero.marker.visible]
	self.equal(shown, [false, false, false], "player 2, their panel and player 1's marker")

## Player 1 plays on one pad, and a second joins in.
func pair() -> BrawlSceneRun:
	var run: BrawlSceneRun = self.scene("1-1")
	run.hands.pad = FIRST_PAD
	run.hands.take_up("d_pad")
	run.tap("up")
	partner_hands = BrawlTestHands.new(devices)
	partner_hands.pad = SECOND_PAD
	partner_hands.take_up("d_pad")
	partner_hands.flick_pad(JoyButton.JOY_BUTTON_BACK)
	run.hold(2)
	self.equal(run.count("join"), 1, "the joins")
	return run

## A bot holds each pad.
func fight_until(run: BrawlSceneRun, is_done: Callable) -> void:
	var second: Bot = BrawlBots.make(run.world, "expert", 1, 1)
	var callback: Callable = func() -> bool:
		partner_hands.hold(second.next_frame())
		return is_done.call()
	run.fight_until(callback)

func fell(run: BrawlSceneRun, player: BrawlPlayer) -> void:
	var first: Bot = BrawlBots.make(run.world, "expert", 0, 1)
	partner_hands.hold(0)
	player.hp = 1
	for _bomb: int in range(5):
		if player.hp > 0:
			run.world.threats.warn(run.world, BeatemUpContentCodeCityThreats.INJECTION_BOMB, player.x, player.y, 1)
		for _tick: int in range(80 if player.hp > 0 else 0):
			run.step(first.next_frame())

func replace_first_pad(run: BrawlSceneRun) -> void:
	run.hands.hold(0)
	Input.joy_connection_changed.emit(FIRST_PAD, false)
	await self.frames()
	self.check(paused and run.game.pause_menu.visible, "an unplugged controller pauses")
	Input.joy_connection_changed.emit(REPLACEMENT_PAD, true)
	run.hands.pad = REPLACEMENT_PAD
	run.hands.flick_pad(JoyButton.JOY_BUTTON_START)
	self.check(not paused, "its replacement resumes")
