# Generated from ts-src/tests/mode_support/playtest.ts. Edit that file, not this one. [116c3240]

## The expert bot plays a game's real scene, and each of its input frames is sent as key or mouse events.
@abstract
extends ModeSuite
class_name ModePlaytest

const SPY_PATH: String = "res://tests/support/load_spy.gd"
## An engine frame runs this often, so that per-frame code is also exercised throughout the run.
const TICKS_PER_FRAME: int = 300

func passing_line() -> String:
	return "PLAYTEST OK"

## The run is cut off here if it has not ended.
func longest_ticks() -> int:
	return 10800

## Checks what the bot achieved. A game's playtest may override it.
func judge(run: ModeRun) -> void:
	self.check(run.simulation.total_score() > 0, "the bot has scored")

func test_the_expert_plays_with_no_file_loaded_and_no_node_added() -> void:
	self.require_own_engine()
	var run: ModeRun = self.scene()
	var bot: Bot = self.bot_for(run)
	await self.frames()
	var nodes: int = self.get_node_count()
	var loads: Array[String] = []
	var spy: ResourceFormatLoader = (load(ModePlaytest.SPY_PATH) as Script).call("new")
	spy.set("paths", loads)
	ResourceLoader.add_resource_format_loader(spy, true)
	while not run.is_over() and run.simulation.tick < self.longest_ticks():
		run.play(bot, ModePlaytest.TICKS_PER_FRAME)
		await self.frames()
	ResourceLoader.remove_resource_format_loader(spy)
	self.equal(loads, [], "the files loaded during play")
	self.check(self.get_node_count() <= nodes, "play added " + str(self.get_node_count() - nodes) + " nodes")
	self.judge(run)
