# Generated from ts-src/tests/shell/support/phone_suite.ts. Edit that file, not this one. [0d702393]

## The base of the suites that play the brawler on a touch screen, of any shape.
extends BrawlSuite
class_name PhoneSuite

func before_each() -> void:
	Saves.settings = Settings.new()
	FakePlatform.use().uncovered = Rect2()
	FakePlatform.use().screen_dpi = 160
	root.size = Vector2i(1280, 720)

## The cut-outs are in the screen's own pixels.
func use_screen(width: int, height: int, left_cut: int = 0, right_cut: int = 0) -> void:
	FakePlatform.use().uncovered = Rect2(left_cut, 0.0, width - left_cut - right_cut, height)
	root.size = Vector2i(width, height)
	await self.frames(1 if self.is_rendered() else SafeArea.POLL_FRAMES)

## Puts a thumb on the stick, which brings the controls up.
func take_up(run: BrawlSceneRun) -> TestThumbs:
	var thumbs: TestThumbs = TestThumbs.new(devices, run.game.touch)
	thumbs.plant()
	run.hold(1)
	return thumbs

func tap_control(control: Control) -> void:
	await self.frames()
	var point: Vector2 = control.get_global_rect().get_center()
	devices.finger(0, point, true)
	devices.finger(0, point, false)
