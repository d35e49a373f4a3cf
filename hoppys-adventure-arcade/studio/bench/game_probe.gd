# Generated from ts-src/studio/bench/game_probe.ts. Edit that file, not this one. [da90958a]

## A probe that steps a game itself, in a window. A software renderer is slow, so it draws only the frames it asks for.
extends BenchProbe
class_name BenchGameProbe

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

func note_textures(place: String) -> void:
	var megabytes: float = Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED) / 1000000.0
	textures[place] = maxf(megabytes, textures.get(place, 0.0))
