# Generated from ts-src/studio/captures/capture_shell.ts. Edit that file, not this one. [bb6cb820]

## Stills of the hub and its menus.
extends CaptureSuite

const SETTLING_TICKS: int = 40

func test_hub_and_menus() -> void:
	Navigator.open_hub()
	await self.ticks(SETTLING_TICKS)
	await self.draw_screenshot("hub")
	await self.tap_key(Key.KEY_ENTER)
	await self.ticks(SETTLING_TICKS)
	self.equal(current_scene.scene_file_path, BrawlSuite.MENU_PATH, "the scene")
	await self.draw_screenshot("mode_menu")
