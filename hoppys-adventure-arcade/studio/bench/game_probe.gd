# Generated from ts-src/studio/bench/game_probe.ts. Edit that file, not this one. [1ea7af6e]

## A probe that plays a game. A software renderer is slow, so one in a window steps the game itself, and draws few frames.
extends BenchProbe
class_name BenchGameProbe

const FRAME_MS: int = 16

## The most texture memory that was seen in each place, in MB.
var textures: Dictionary = {}

func open_main_scene() -> void:
	self.change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))

## Waits for a game's scene, and takes over its ticks.
func next_game() -> GameScene:
	while not current_scene is GameScene:
		await scene_changed
	var game: GameScene = current_scene
	game.set_physics_process(false)
	return game

## Call it between ticks. At its real speed, a game gives the loader's thread a frame's time on each.
func pace_loads(loader: ArtLoader) -> void:
	if loader.loading != "":
		OS.delay_msec(BenchGameProbe.FRAME_MS)

func note_textures(place: String) -> void:
	var megabytes: float = Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED) / 1000000.0
	textures[place] = maxf(megabytes, textures.get(place, 0.0))
