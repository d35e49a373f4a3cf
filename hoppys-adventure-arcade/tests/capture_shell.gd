# Generated from ts-src/tests/capture_shell.ts. Edit that file, not this one. [3aa0819f]

## Stills of the hub and its menus.
extends TestSuite

const SETTLING_TICKS: int = 40

func test_hub_and_menus() -> void:
	Navigator.open_hub()
	await self.ticks(self.SETTLING_TICKS)
	await self.screenshot("shell/hub")
	await self.tap_key(Key.KEY_ENTER)
	await self.ticks(self.SETTLING_TICKS)
	await self.screenshot("shell/beatem_up_menu")
