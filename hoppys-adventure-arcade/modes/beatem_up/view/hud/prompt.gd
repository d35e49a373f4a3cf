# Generated from ts-src/modes/beatem_up/view/hud/prompt.ts. Edit that file, not this one. [1fd1e9f8]

## A key or button, as the device in use names it, and what it does.
extends PanelContainer
class_name BrawlPrompt

@onready
var key_cap: KeyCap = self.get_node("%Key")
@onready
var words: Label = self.get_node("%Words")

func say(action: String, words: String) -> void:
	self.words.text = words
	if action == key_cap.action:
		return
	key_cap.action = action
	key_cap.refresh()
