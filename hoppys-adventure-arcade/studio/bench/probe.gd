# Generated from ts-src/studio/bench/probe.ts. Edit that file, not this one. [f68a6eda]

## The base of what `npm run bench` runs in the engine. It names no class of the game, so an empty project runs it too.
extends SceneTree
class_name BenchProbe

const MIXER_RELEASE_MS: int = 250

func _initialize() -> void:
	var figures: Variant = await self.call("measure")
	print("BENCH " + JSON.stringify(figures))
	for child: Node in root.get_children():
		child.queue_free()
	for _frame: int in range(2):
		await process_frame
	OS.delay_msec(BenchProbe.MIXER_RELEASE_MS)
	for _frame: int in range(2):
		await process_frame
	self.quit()

## The process's peak memory, in MB. Only Linux reports it; elsewhere this is 0.
func peak_megabytes() -> float:
	var status: FileAccess = FileAccess.open("/proc/self/status", FileAccess.READ)
	while status != null and not status.eof_reached():
		var line: String = status.get_line()
		if line.begins_with("VmHWM:"):
			return line.to_int() / 1024.0
	return 0.0
