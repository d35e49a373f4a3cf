# Generated from ts-src/studio/bench/texture_tour.ts. Edit that file, not this one. [f5b6d860]

## The texture memory of the hub, and of each game's menus, variants and stages. It is one session, so each place also
## counts the letters that those before it drew.
extends BenchGameProbe

const GLIMPSE_TICKS: int = 300
const LONGEST_RUN_TICKS: int = 18000
const TICKS_PER_FRAME: int = 900

func measure() -> Dictionary:
	self.open_main_scene()
	while not current_scene is Hub:
		await scene_changed
	await self.look_at("the hub")
	var routes: Routes = Manifests.load_routes()
	for route: String in routes.playable_ids():
		var manifest: ModeManifest = routes.named(route)
		for variant: String in manifest.variants:
			await self.visit_variant(manifest, variant)
		await self.visit_defeat(manifest)
	return textures

## A variant with no choice of stage is played to its end.
func visit_variant(manifest: ModeManifest, variant: String) -> void:
	var has_stages: bool = not manifest.stages.is_empty() and (variant == RunSetup.CAMPAIGN or manifest.variant(variant).has_arena)
	for stage: int in range(manifest.stages.size() if has_stages else 1):
		var start: String = str(stage + 1) if has_stages else ""
		var place: String = (manifest.id + ", " + variant + " " + start).strip_edges()
		var game: GameScene = await self.open_run(manifest, variant, start, "expert")
		if game is BrawlGame and (game as BrawlGame).world.variant.is_practice():
			await self.call_every_foe(game, place)
		else:
			await self.play(
				game,
				GLIMPSE_TICKS if has_stages else LONGEST_RUN_TICKS,
				place,
			)

## The pause menu, the settings and the results of a lost run, and then the menu that it leaves to.
func visit_defeat(manifest: ModeManifest) -> void:
	var game: GameScene = await self.open_run(manifest, manifest.variants[0], "", "masher")
	await self.play(game, LONGEST_RUN_TICKS, manifest.id + ", results")
	if not game.results.visible:
		push_error("The masher never reached the results of " + manifest.id + ".")
	game.restart_from(game.session.options.setup.start)
	game.pause_menu.open("")
	await self.look_at(manifest.id + ", paused")
	game.pause_menu.open_settings()
	await self.look_at(manifest.id + ", settings")
	Navigator.open_menu(manifest.id)
	await scene_changed
	await self.look_at(manifest.id + ", menu")
	var menu: Node = current_scene
	if menu is GameMenu and (menu as GameMenu).records_scene != null:
		(menu as GameMenu).open_records()
	await self.look_at(manifest.id + ", records")

func open_run(manifest: ModeManifest, variant: String, start: String, bot: String) -> GameScene:
	# By way of the menu, as a player comes, so that the last run's pictures are gone.
	Navigator.open_menu(manifest.id)
	await scene_changed
	var options: LaunchOptions = LaunchOptions.new()
	options.has_seed = true
	options.bot_name = bot
	options.setup.variant = variant
	options.setup.start = start
	options.setup.players = manifest.most_players()
	options.setup.difficulty = "hard" if bot == "masher" else "easy"
	Navigator.next_options = options
	Navigator.play(manifest.id)
	return await self.next_game()

func play(game: GameScene, ticks: int, place: String) -> void:
	var tick: int = 1
	while tick < ticks and not game.results.visible:
		game.step()
		self.note_textures(place)
		if tick % TICKS_PER_FRAME == 0:
			await RenderingServer.frame_post_draw
		tick += 1
	await self.look_at(place)

func call_every_foe(game: BrawlGame, place: String) -> void:
	for seat: int in range(game.world.players.size()):
		game.session.seat_bot(seat, null)
	await self.play(game, GLIMPSE_TICKS, place)
	for card: int in range(game.world.variant.options(game.world).size()):
		if game.world.choice.cursor != card:
			push_error("The cursor is not on card " + str(card) + ".")
		for buttons: int in [Buttons.ATTACK, BrawlTraining.CHANGE_FOE_BUTTONS, Buttons.RIGHT]:
			game.session.press(buttons)
			for _tick: int in range(BrawlChoice.LOCKED_TICKS):
				game.step()
			game.art.loader.finish()
			self.note_textures(place)

func look_at(place: String) -> void:
	await RenderingServer.frame_post_draw
	self.note_textures(place)
