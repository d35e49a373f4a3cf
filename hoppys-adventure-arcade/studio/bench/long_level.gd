# Generated from ts-src/studio/bench/long_level.ts. Edit that file, not this one. [9eff5fd2]

## Loads a Platformer level of as many columns as its argument says, and runs to the flag under foes and ferries.
extends BenchProbe

const FLOOR_ROW: int = 10
const GALLERY_ROW: int = 6

func measure() -> Dictionary:
	var bytes_before: int = OS.get_static_memory_usage()
	var started: int = Time.get_ticks_usec()
	var level: PlatformerLevel = PlatformerLevel.new(self.draw(OS.get_cmdline_user_args().get(0).to_int()))
	if level.problem != "":
		push_error(level.problem)
	var world: PlatformerWorld = PlatformerWorld.new(RunSetup.new(), [level])
	while world.phase == PlatformerWorld.Phase.PLAY:
		world.step([Buttons.RIGHT])
		world.take_events()
	if world.phase != PlatformerWorld.Phase.CLEAR:
		push_error("Hoppy did not reach the flag.")
	return {
		"ticks": float(world.tick),
		"milliseconds": (Time.get_ticks_usec() - started) / 1000.0,
		"kilobytes": (OS.get_static_memory_usage() - bytes_before) / 1024.0,
	}

func draw(columns: int) -> PlatformerDrawing:
	var drawing: PlatformerDrawing = PlatformerDrawing.new()
	for column: int in range(columns):
		drawing.add_tile(column, FLOOR_ROW, PlatformerDrawing.SOLID_SOURCE)
		drawing.add_tile(column, GALLERY_ROW, PlatformerDrawing.LEDGE_SOURCE)
		if column % 2 == 1:
			self.add_marker(drawing, "coin", column, FLOOR_ROW)
		if column % 10 == 3:
			self.add_marker(drawing, "enemy", column, GALLERY_ROW)
		if column % 20 == 5:
			self.add_marker(drawing, "platform", column, 3)
	self.add_marker(drawing, "start", 1, FLOOR_ROW)
	self.add_marker(drawing, "goal", columns - 1, FLOOR_ROW)
	return drawing

func add_marker(drawing: PlatformerDrawing, group: String, column: int, row: int) -> void:
	var marker: PlatformerMarker = PlatformerMarker.new()
	marker.groups.append(group)
	marker.x = column * PlatformerTiles.SIZE
	marker.y = row * PlatformerTiles.SIZE
	drawing.markers.append(marker)
