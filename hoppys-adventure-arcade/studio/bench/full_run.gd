# Generated from ts-src/studio/bench/full_run.ts. Edit that file, not this one. [fd14bd46]

## Counts the draw calls, and the main thread's loads in combat, over the campaign that the game arguments ask for.
extends BenchGameProbe

const SPY_PATH: String = "res://tests/support/load_spy.gd"
## A frame is drawn this often, and more often while a room is about as busy as it has been.
const USUAL_GAP_TICKS: int = 96
const BUSY_GAP_TICKS: int = 12
const BUSY_SHARE: float = 0.75

## The most bodies that each room has had so far, by its title.
var most_bodies: Dictionary = {}

func measure() -> Dictionary:
	self.open_main_scene()
	var game: BrawlGame = await self.next_game()
	var world: BrawlWorld = game.world
	var paths: Array[String] = []
	var spy: ResourceFormatLoader = (load(SPY_PATH) as Script).call("new")
	spy.set("paths", paths)
	ResourceLoader.add_resource_format_loader(spy, true)
	var usual: Array[int] = []
	var loads: float = 0
	var frames: float = 0
	var most_draw_calls: float = 0
	var busiest_tick: float = 0
	while world.result() == "unfinished":
		self.pace_loads(game.art.loader)
		paths.clear()
		game.step()
		var is_usual: bool = world.tick % USUAL_GAP_TICKS == 0
		var is_drawn: bool = (self.is_busy(world) and world.tick % BUSY_GAP_TICKS == 0) or is_usual
		if is_drawn:
			await RenderingServer.frame_post_draw
		if not world.flow.is_fighting():
			continue
		loads += paths.size()
		if not is_drawn:
			continue
		var draw_calls: int = RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME)
		frames += 1
		if is_usual:
			usual.append(draw_calls)
		if draw_calls > most_draw_calls:
			var value: float = world.tick
			most_draw_calls = draw_calls
			busiest_tick = value
	ResourceLoader.remove_resource_format_loader(spy)
	if world.result() != "victory":
		push_error("The run was lost, so it is not a full one.")
	JsArray.sort(usual, func(first: int, second: int) -> int: return first - second)
	return {"loads": loads, "frames": frames, "most_draw_calls": most_draw_calls, "busiest_tick": busiest_tick, "usual_draw_calls": float(usual[usual.size() >> 1])}

func is_busy(world: BrawlWorld) -> bool:
	var room: String = world.encounter.room(world).title
	var bodies: int = world.crowd.foes().size() + world.threats.warnings.size() + mini(1, world.threats.shots.size())
	var most: int = maxi(bodies, most_bodies.get(room, 1))
	most_bodies[room] = most
	return world.flow.is_fighting() and bodies >= BUSY_SHARE * most
