# Generated from ts-src/shell/input/input_devices.ts. Edit that file, not this one. [f8994c94]

## The keyboard, the pads and the touch controls, as one input frame a tick for each seat. It follows events and never
## polls, so a tap between two ticks counts, and a button that went down in a menu does not.
extends RunInput
class_name InputDevices

## A stick releases at the dead zone but presses only this far beyond it, so jitter cannot double-tap.
const STICK_HYSTERESIS: float = 0.15
const DIRECTIONS: int = Buttons.LEFT | Buttons.RIGHT | Buttons.UP | Buttons.DOWN

signal focus_lost
## The pad that a seat was being played with is gone.
signal pad_unplugged(seat: int)

## While muted or under the pause menu, only held directions are followed, so that the player walks on afterwards.
var is_muted: bool = false
var is_under_menu: bool = false
var seating: Seating = Seating.new()
var touch_stick: TouchStick = TouchStick.new()
## Fed by a `PointerReader`. It plays the same seat as the touch controls.
var pointer: PointerLatch = PointerLatch.new()
var has_focus: bool = true

func _ready() -> void:
	# Releases must be heard during a pause too.
	process_mode = Node.PROCESS_MODE_ALWAYS
	Input.joy_connection_changed.connect(on_pad_connection)
	seating.changed.connect(share_labels)
	Device.twins.paired.connect(seating.merge_twins)
	Device.twins.parted.connect(release_pad)
	RunInput.current = self

func _exit_tree() -> void:
	if RunInput.current == self:
		RunInput.current = null
	InputGlyphs.split_labels.clear()

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_APPLICATION_FOCUS_IN:
		has_focus = true
	if what == Node.NOTIFICATION_APPLICATION_FOCUS_OUT:
		has_focus = false
	if what != Node.NOTIFICATION_APPLICATION_FOCUS_OUT and what != Node.NOTIFICATION_APPLICATION_PAUSED:
		return
	for seat: Seat in seating.seats:
		seat.release_all()
	pointer.cancel()
	focus_lost.emit()

func _input(event: InputEvent) -> void:
	InputGlyphs.note(event)
	if event is InputEventKey and seating.is_keyboard_split():
		var half: String = SplitKeyboard.half_of((event as InputEventKey).physical_keycode)
		if half != Device.NONE:
			self.read_split_key(event, half, SplitKeyboard.action_of(half, (event as InputEventKey).physical_keycode))
		return
	var actions: Array[String] = Buttons.NAMES.filter(func(action: String) -> bool: return event.is_action(action))
	for action: String in actions:
		self.read_action(event, action)
	# A join button that is also bound to an action counts as that action.
	if actions.is_empty() and event.is_action_pressed("join"):
		seating.join(Device.of_event(event), self.is_live())

func next_frame(seat_index: int = 0) -> int:
	var seat: Seat = seating.seats[seat_index]
	var is_touch_seat: bool = seat == self.touch_seat()
	var stick_frame: int = touch_stick.next_frame() if is_touch_seat else 0
	if stick_frame != 0:
		self.note_touch()
	var is_heard: bool = not is_muted and not is_under_menu
	if not is_heard:
		pointer.cancel()
	var pointer_frame: int = pointer.next_frame() if is_touch_seat and is_pointing else 0
	if is_heard:
		return seat.latch.next_frame() | stick_frame | pointer_frame
	seat.latch.forget_presses()
	seat.latch.next_frame()
	return pointer_frame

## Whether a tap would reach a person's seat just now.
func can_point() -> bool:
	return self.is_live() and self.touch_seat() != null

## The button that a finger is now on, or 0 when it is on none.
func hold_with_finger(finger: int, button: int) -> void:
	var seat: Seat = self.touch_seat()
	if seat == null:
		return
	var source: String = Device.TOUCH + "/" + str(finger)
	seat.release(source)
	if button == 0:
		return
	self.note_touch()
	seat.hold(source, button)
	seat.latch.press(button)

## Whether the touch controls are wanted. Another player's pad must not put them away.
func is_touch_in_use() -> bool:
	var has_own_seat: bool = seating.count_people() > 1 and seating.seat_of(Device.TOUCH) != null
	return has_own_seat or InputGlyphs.device == InputGlyphs.TOUCH

## Drops the presses that no tick has seen yet, and cancels a drag.
func forget_presses() -> void:
	pointer.cancel()
	touch_stick.forget_presses()
	for seat: Seat in seating.seats:
		seat.latch.forget_presses()

func is_live() -> bool:
	return not is_muted and not is_under_menu and not self.get_tree().paused

func is_shared_play() -> bool:
	return self.is_live() and seating.count_people() > 1

## Shakes what a seat is played with. A network game runs on without focus, when the pad is another program's.
func rumble(seat_index: int, strength: float, seconds: float) -> void:
	if has_focus:
		Rumble.shake(seating.seats[seat_index].device, strength, seconds)

## A prompt that is for no seat in particular must still name a key that works.
func share_labels() -> void:
	InputGlyphs.split_labels.clear()
	if not seating.is_keyboard_split():
		return
	var actions: Array[String] = [InputGlyphs.MOVE]
	actions.append_array(Buttons.NAMES)
	for action: String in actions:
		InputGlyphs.split_labels.set(action, SplitKeyboard.label(Device.LEFT_KEYS, action))

func release_pad(id: int) -> void:
	for seat: Seat in seating.seats:
		seat.release_device(Device.pad(id))

## Touch plays the first person's seat, unless another seat has it as its device.
func touch_seat() -> Seat:
	var first: Seat = null
	for seat: Seat in seating.seats:
		if not seat.is_taken or seat.bot != null:
			continue
		if seat.device == Device.TOUCH:
			return seat
		if first == null:
			first = seat
	return first

func note_touch() -> void:
	if seating.seat_of(Device.TOUCH) != null:
		seating.note_press(Device.TOUCH)

func read_action(event: InputEvent, action: String) -> void:
	var device: String = Device.of_event(event)
	if not event.is_action_pressed(action, true):
		self.release(event, device, action)
	elif event.get_action_strength(action) > InputDevices.STICK_HYSTERESIS:
		self.press_down(event, device, action)

func read_split_key(event: InputEvent, half: String, action: String) -> void:
	if event.is_pressed():
		self.press_down(event, half, action)
	else:
		self.release(event, half, action)

func release(event: InputEvent, device: String, action: String) -> void:
	var seat: Seat = seating.seat_of(device)
	if seat != null:
		seat.release(InputDevices.source_of(event, device, action))

func press_down(event: InputEvent, device: String, action: String) -> void:
	var source: String = InputDevices.source_of(event, device, action)
	var holder: Seat = seating.seat_of(device)
	if holder != null and holder.is_holding(source):
		return
	seating.note_press(device)
	var seat: Seat = seating.seat_of(device)
	var button: int = ButtonNames.to_frame([action])
	var is_fresh: bool = not event.is_echo() and self.is_live()
	var is_direction: bool = Buttons.holds(InputDevices.DIRECTIONS, button)
	if seat == null or (not is_fresh and not is_direction):
		return
	# Ignores a second key for a held direction, and a held trigger's report under its pad's second id.
	var is_one_hold: bool = is_direction or event is InputEventJoypadMotion
	if is_fresh and not (is_one_hold and Buttons.holds(seat.latch.held, button)):
		seat.latch.press(button)
	seat.hold(source, button)

static func source_of(event: InputEvent, device: String, action: String) -> String:
	if event is InputEventKey:
		return device + "/key " + str((event as InputEventKey).physical_keycode) + " " + action
	if event is InputEventJoypadButton:
		return device + "/button " + str((event as InputEventJoypadButton).button_index) + " " + action
	# Each of a pad's ids reports the tilt at its own pace, so each is pressed and released separately.
	if event is InputEventJoypadMotion:
		return device + "/axis " + str((event as InputEventJoypadMotion).device) + " " + str((event as InputEventJoypadMotion).axis) + " " + action
	return device + "/" + action

func on_pad_connection(id: int, is_plugged: bool) -> void:
	if is_plugged:
		seating.plug_in(Device.pad(id))
		return
	var seat: Seat = seating.unplug(Device.pad(id))
	if seat == null:
		return
	InputGlyphs.device = InputGlyphs.KEYBOARD
	pad_unplugged.emit(seat.index)
