# Generated from ts-src/tests/shell/support/questions.ts. Edit that file, not this one. [15c2b92c]

## Reads and answers the question that a menu asks before something is lost.
@tool
extends RefCounted
class_name UiQuestions

## Empty when nothing is being asked.
static func asked() -> String:
	var overlay: Overlay = Overlay.current
	return String((overlay as ConfirmScreen).question.text) if overlay is ConfirmScreen else ""

## Checks that there is a question, and says yes with the keys.
static func agree(stage: TestDriver) -> void:
	if not stage.check(UiQuestions.asked() != "", "it asks first"):
		return
	for key: int in [Key.KEY_RIGHT, Key.KEY_ENTER]:
		for is_down: bool in [true, false]:
			stage.devices.key(key, is_down)
