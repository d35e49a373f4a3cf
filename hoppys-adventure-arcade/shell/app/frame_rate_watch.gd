# Generated from ts-src/shell/app/frame_rate_watch.ts. Edit that file, not this one. [3d7dd6b0]

## While quality is Auto, turns it down once the frame rate has stayed low. The next launch tries High again.
extends Node
class_name FrameRateWatch

## Below the 50 Hz of the slowest screens.
const LEAST_FRAME_RATE: float = 48.0
const SAMPLE_SECONDS: float = 4.0
## A longer frame counts as this long, so that a load or two is not taken for a slow device.
const LONGEST_FRAME_SECONDS: float = 0.1

var seconds: float = 0.0
var frames: int = 0
## A system may slow down a window that is in the background.
var has_focus: bool = true

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_APPLICATION_FOCUS_IN:
		has_focus = true
	if what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT:
		has_focus = false

func _process(delta: float) -> void:
	if not has_focus:
		return
	frames += 1
	seconds += minf(delta / Engine.time_scale, FrameRateWatch.LONGEST_FRAME_SECONDS)
	if seconds < FrameRateWatch.SAMPLE_SECONDS:
		return
	if frames / seconds < FrameRateWatch.LEAST_FRAME_RATE:
		self.turn_down(self.get_tree().root)
	frames = 0
	seconds = 0.0

func turn_down(window: Window) -> void:
	if Saves.settings.value("quality") != Quality.AUTO or not Quality.is_high(window):
		return
	Quality.set_high(window, false)
	if Saves.folder != null:
		Saves.folder.notices.append(self.tr("Quality lowered, to keep the game smooth."))
