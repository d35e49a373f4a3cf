# Generated from ts-src/modes/platformer/view/levels/level_scene.ts. Edit that file, not this one. [f8e78f72]

## The root of a level's scene. Run by itself, as the editor's Run Current Scene does, it starts the game there.
extends Node2D
class_name PlatformerLevelScene

const ROUTE: String = "platformer"

## The scene that was run from the editor, until the game has taken it.
static var tried_path: String = ""

@export
var title: String = ""
## A line under the title, as the level opens.
@export
var caption: String = ""
@export
var par_seconds: int = 60
@export
var music: AudioStream = null

func _ready() -> void:
	if self.get_parent() != self.get_tree().root:
		return
	PlatformerLevelScene.tried_path = scene_file_path
	Navigator.next_options.is_trial = true
	Navigator.play(PlatformerLevelScene.ROUTE)
