# Generated from ts-src/tests/bench/full_frame.ts. Edit that file, not this one. [403e5eb3]

## Times whole frames of a fight that is topped up to every cap between them. It needs `--fixed-fps 60`.
extends BenchProbe
class_name BenchFullFrame

const SCENE_PATH: String = "res://scenes/beatem_up/code_city_brawl.tscn"
const WARM_UP_FRAMES: int = 300
const FRAMES: int = 3600

var dice: Dice = Dice.new(1)
## The sheets of all the district's enemies, by name. A room would load only its own.
var cast: Dictionary = {}

func measure() -> Dictionary:
	await process_frame
	root.size = Vector2i(1280, 720)
	Navigator.next_options.has_seed = true
	Navigator.next_options.setup.start = "3-1"
	var game: BrawlGame = (load(BenchFullFrame.SCENE_PATH) as PackedScene).instantiate()
	root.add_child(game)
	self.load_cast(game.world, game.art)
	var hands: BrawlTestHands = BrawlTestHands.new(TestDevices.new())
	var times: Array[float] = []
	for frame: int in range(BenchFullFrame.WARM_UP_FRAMES + BenchFullFrame.FRAMES):
		self.top_up(game.world)
		if frame % 10 == 0:
			hands.hold(dice.roll(0, 63))
		var started: int = Time.get_ticks_usec()
		await process_frame
		if frame >= BenchFullFrame.WARM_UP_FRAMES:
			times.append((Time.get_ticks_usec() - started) / 1000.0)
	if not game.world.flow.is_fighting():
		push_error("The fight ended before the frames did.")
	JsArray.sort(times, func(first: float, second: float) -> float: return first - second)
	return {"median": times[times.size() >> 1], "percentile_99": times[floori(times.size() * 0.99)]}

func top_up_enemies(world: BrawlWorld) -> void:
	var campaign: BrawlCampaign = world.campaign
	world.players[0].hp = world.max_hearts
	while world.crowd.enemies.size() < BeatemUpContentCatalog.MAX_ENEMIES:
		var enemy: Dictionary = campaign.enemies[dice.roll(0, campaign.enemies.size() - 1)]
		if cast.has(enemy.sheet):
			world.crowd.spawn(world, enemy, self.roll_x(world), self.roll_y())

func top_up(world: BrawlWorld) -> void:
	var campaign: BrawlCampaign = world.campaign
	self.top_up_enemies(world)
	while world.threats.warnings.size() < BeatemUpContentCatalog.MAX_WARNINGS:
		var threat: Dictionary = campaign.threats[dice.roll(0, campaign.threats.size() - 1)]
		world.threats.warn(world, threat, self.roll_x(world), self.roll_y(), 1)
	while world.threats.shots.size() < BeatemUpContentCatalog.MAX_SHOTS:
		self.add_shot(world)
	while world.loot.pickups.size() < BeatemUpContentCatalog.MAX_PICKUPS:
		world.loot.lay(world, BeatemUpContentItems.TOKEN, self.roll_x(world), self.roll_y())

## Of a threat drawn at random, if that is one that shoots.
func add_shot(world: BrawlWorld) -> void:
	var row: int = dice.roll(0, world.campaign.threats.size() - 1)
	var shot: BrawlShot = BrawlShot.new(row, world.campaign.threats[row])
	if (shot.spec.headings as Array).is_empty():
		return
	shot.id = world.new_id()
	shot.place(self.roll_x(world), self.roll_y())
	shot.speed_x = shot.spec.shot_speed
	world.threats.shots.append(shot)

func load_cast(world: BrawlWorld, art: BrawlArt) -> void:
	var plan: BrawlArtPlan = BrawlArtPlan.new(Array(art.sheet_paths.keys(), TYPE_STRING, &"", null))
	for room: Dictionary in world.encounter.district(world).rooms:
		for wave: Dictionary in room.waves:
			plan.add_enemies(wave)
	for kind: String in plan.sheets:
		cast.set(kind, art.sheet(kind))

func roll_x(world: BrawlWorld) -> float:
	return dice.between(world.camera.edge(-1, 60.0), world.camera.edge(1, 60.0))

func roll_y() -> float:
	return dice.between(0.0, BeatemUpContentCatalog.DEPTH_PX)
