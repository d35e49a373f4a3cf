# Generated from ts-src/shell/app/tab_keeper.ts. Edit that file, not this one. [4f01adc6]

## Outlives every scene in a browser, and makes its tab behave as the window does elsewhere.
extends Node
class_name TabKeeper

const MASTER_BUS: int = 0

func _ready() -> void:
	var root: Window = self.get_tree().root
	root.focus_entered.connect(func() -> void: self.announce_focus(true))
	root.focus_exited.connect(func() -> void: self.announce_focus(false))
	Platform.current.hidden_changed.connect(on_hidden_changed)
	if Platform.current.is_phone():
		InputGlyphs.device = InputGlyphs.TOUCH
	# A page may not open in fullscreen.
	Saves.settings.change("fullscreen", 0)
	if Platform.current.keeps_saves() or Saves.folder == null:
		return
	Saves.folder.notices.append(self.tr("This browser does not let the game save. Records and settings will be lost when the page closes."))

## A hidden tab gets no frames, but its sound would play on.
func on_hidden_changed(is_hidden: bool) -> void:
	AudioServer.set_bus_mute(TabKeeper.MASTER_BUS, is_hidden)
	self.announce_focus(not is_hidden)

## The game pauses and saves on these notifications, which the engine does not send in a browser.
func announce_focus(has_focus: bool) -> void:
	var what: int = Node.NOTIFICATION_APPLICATION_FOCUS_IN if has_focus else Node.NOTIFICATION_APPLICATION_FOCUS_OUT
	self.get_tree().root.propagate_notification(what)
