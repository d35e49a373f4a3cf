# Generated from ts-src/shell/settings/bindings_page.ts. Edit that file, not this one. [1562006c]

## Remaps one device: a pressed `BindingButton` takes the next key or button.
extends VBoxContainer
class_name BindingsPage

const TRIGGER_PULL: float = 0.6
const ACTION_TITLES: Dictionary = {"pickup": "Pick up"}

## What just happened, or what to do next.
signal said(message: String)

@export
var is_pad: bool = false
## The button that waits for a press.
var listener: BindingButton = null
var buttons: Array[BindingButton] = []

func _ready() -> void:
	for node: Node in self.find_children("*", "Button", true, false):
		if node is BindingButton:
			self.add_button(node)
	self.show_bindings()

func _input(event: InputEvent) -> void:
	var listener: BindingButton = self.listener
	if listener == null:
		return
	self.get_viewport().set_input_as_handled()
	if not BindingsPage.is_press(event):
		return
	var code: int = InputBindings.code_of(event, is_pad)
	# An input that this page cannot bind cancels, so that every device can leave it.
	var is_phone_key: bool = event is InputEventKey and InputGlyphs.PHONE_KEYS.has((event as InputEventKey).keycode)
	if code == Bindings.UNBOUND or is_phone_key or event.is_action("pause"):
		self.finish("Nothing was changed.")
	else:
		self.bind(listener, code)

func reset() -> void:
	var usual: Array[int] = InputBindings.in_force(Settings.new(), is_pad).codes
	var question: String = "Reset the buttons?" if is_pad else "Reset the keys?"
	if hash(InputBindings.in_force(Saves.settings, is_pad).codes) == hash(usual):
		self.restore_usual()
	else:
		ConfirmScreen.ask(self, question, "Your own choices are forgotten.", "Reset", restore_usual)

static func is_press(event: InputEvent) -> bool:
	if event is InputEventJoypadMotion:
		return (event as InputEventJoypadMotion).axis >= JoyAxis.JOY_AXIS_TRIGGER_LEFT and (event as InputEventJoypadMotion).axis_value > BindingsPage.TRIGGER_PULL
	return event.is_pressed() and not event.is_echo()

static func title_of(action: String) -> String:
	var title: String = BindingsPage.ACTION_TITLES[action] if BindingsPage.ACTION_TITLES.has(action) else action.capitalize()
	return TranslationServer.translate(title)

func restore_usual() -> void:
	Saves.settings.change_bindings(is_pad, [])
	self.finish("The usual buttons are back." if is_pad else "The usual keys are back.")

func add_button(button: BindingButton) -> void:
	buttons.append(button)
	button.accessibility_name = BindingsPage.title_of(button.action)
	button.pressed.connect(func() -> void: self.listen(button))

func listen(button: BindingButton) -> void:
	listener = button
	button.text = "..."
	var request: String = "Press a button for {0}. Start cancels." if is_pad else "Press a key for {0}. Esc cancels."
	said.emit(self.tr(request).format([BindingsPage.title_of(button.action)]))

func bind(button: BindingButton, code: int) -> void:
	var bindings: Bindings = InputBindings.in_force(Saves.settings, is_pad)
	var rival: int = bindings.slot_of(code)
	var rival_action: String = button.action if rival == Bindings.NO_SLOT else bindings.action_of(rival)
	var rival_title: String = BindingsPage.title_of(rival_action)
	if not bindings.allows(code):
		self.refuse("That one is kept for the system.")
		return
	var label: String = BindingButton.name_of(code, is_pad)
	if not bindings.bind(button.slot_in(bindings), code):
		self.refuse(self.tr("{0} is the only key for {1}. Give {1} another first.").format([label, rival_title]))
		return
	Saves.settings.change_bindings(is_pad, bindings.codes)
	MenuSounds.ask_for("change")
	var message: String = self.tr("{0} is now {1}.").format([BindingsPage.title_of(button.action), label])
	if rival_action != button.action:
		var left: int = bindings.codes[rival]
		var outcome: String = String(self.tr("{0} had it, and keeps its other key.")) if left == Bindings.UNBOUND else String(self.tr("{0} had it, and gets {1}."))
		message += " " + outcome.format([rival_title, BindingButton.name_of(left, is_pad)])
	self.finish(message)

func refuse(message: String) -> void:
	MenuSounds.ask_for("refuse")
	self.finish(message)

func finish(message: String) -> void:
	listener = null
	self.show_bindings()
	said.emit(message)

func show_bindings() -> void:
	var bindings: Bindings = InputBindings.in_force(Saves.settings, is_pad)
	for button: BindingButton in buttons:
		button.show_binding(bindings)
