# Generated from ts-src/studio/bench/peak_memory.ts. Edit that file, not this one. [c50cc3de]

## The process's peak memory, and each room's texture memory, over the campaign that the game arguments ask for.
extends BenchGameProbe

## Shorter than a story page, a boss's phase or the celebration, so that every shader is compiled.
const TICKS_PER_FRAME: int = 240

func measure() -> Dictionary:
	self.open_main_scene()
	var game: BrawlGame = await self.next_game()
	var world: BrawlWorld = game.world
	while world.result() == "unfinished":
		game.step()
		if world.tick % TICKS_PER_FRAME == 0:
			await RenderingServer.frame_post_draw
		var room: String = "room " + str(world.encounter.district_index + 1) + "-" + str(world.encounter.room_index + 1)
		self.note_textures(room if world.flow.is_in_play() else BrawlStageFlow.PHASE_NAMES[world.flow.phase])
	if world.result() != "victory":
		push_error("The run was lost, so it is not a full one.")
	for _tick: int in range(TICKS_PER_FRAME):
		game.step()
	await RenderingServer.frame_post_draw
	self.note_textures("victory")
	return JsRecord.merged([textures, {"peak_megabytes": self.peak_megabytes()}])
