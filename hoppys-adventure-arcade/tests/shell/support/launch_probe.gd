# Generated from ts-src/tests/shell/support/launch_probe.ts. Edit that file, not this one. [dda73b93]

## A real launch for `tests/launch.slow.test.ts`. It names no class of the game, since that would compile it.
extends SceneTree

const SETTLE_SECONDS: float = 20.0

func _initialize() -> void:
	# Connected first, so it is heard before anything that waits for the hub.
	scene_changed.connect(print_loaded_files)
	var main: Node = (load(ProjectSettings.get_setting("application/run/main_scene")) as PackedScene).instantiate()
	root.add_child(main)
	current_scene = main
	await scene_changed
	var deadline_ms: float = Time.get_ticks_msec() + SETTLE_SECONDS * 1000.0
	while not self.is_notice_shown() and Time.get_ticks_msec() < deadline_ms:
		await process_frame
	print("notice over " + current_scene.name + ": " + str(self.is_notice_shown()))
	root.propagate_notification(Node.NOTIFICATION_WM_CLOSE_REQUEST)

func print_loaded_files() -> void:
	self.print_loaded_in("res://")
	var font: FontVariation = (current_scene.get_node("%GameTitle") as Label).get_theme_font("font")
	var face: FontFile = font.base_font
	print("title glyphs " + str(face.get_glyph_list(0, Vector2i(face.msdf_size, 0)).size()))
	print("title textures " + str(face.get_texture_count(0, Vector2i(face.msdf_size, 0))))

func print_loaded_in(folder: String) -> void:
	for entry: String in ResourceLoader.list_directory(folder):
		var path: String = folder.path_join(entry)
		if entry.ends_with("/"):
			self.print_loaded_in(path)
		elif ResourceLoader.has_cached(path):
			print("loaded " + path.trim_prefix("res://"))

func is_notice_shown() -> bool:
	var board: CanvasLayer = root.find_child("NoticeBoard", true, false)
	return board.visible
