# Generated from ts-src/tests/capture_shell.ts. Edit that file, not this one. [43dd85b1]

## Stills of the hub and its menus.
extends CaptureSuite

const SETTLING_TICKS: int = 40

func test_hub_and_menus() -> void:
	Navigator.open_hub()
	await self.ticks(self.SETTLING_TICKS)
	await self.expose("hub")
	await self.tap_key(Key.KEY_ENTER)
	await self.ticks(self.SETTLING_TICKS)
	self.equal(current_scene.scene_file_path, CaptureSuite.MENU_PATH, "the scene")
	await self.expose("mode_menu")
