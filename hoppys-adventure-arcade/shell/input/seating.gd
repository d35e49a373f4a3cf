# Generated from ts-src/shell/input/seating.ts. Edit that file, not this one. [0b942c3e]

## Who sits where, and with which device. A lone player has every device; with several players, each has one.
@tool
extends RefCounted
class_name Seating

## Someone has joined or left, or plays with another device than before.
signal changed

var seats: Array[Seat] = []
## How many seats may be taken and left in mid-run; 0 in a game without drop-in.
var drop_in_seats: int = 0
## A lone player's previous device. A player who joins may have been pressing the present one.
var earlier_device: String = Device.NONE

func _init() -> void:
	for index: int in range(ModeManifest.MAX_PLAYERS):
		seats.append(Seat.new(index))

## Starts a run. The bots take the first seats. In a rematch, everyone keeps their device.
func open(players: int, bots: Array[Bot]) -> void:
	var before: Array[Seat] = self.people()
	for seat: Seat in seats:
		seat.is_taken = seat.index < maxi(players, bots.size())
		seat.bot = bots[seat.index] if seat.index < bots.size() else null
		seat.announcements.clear()
	var stayers: int = before.filter(func(person: Seat) -> bool: return person.is_person()).size()
	if stayers < 2 or stayers != before.size() or stayers != self.people().size():
		self.assign_devices()

## Pads go first. The keyboard goes to those who are left, or to player 1 if it was used in the menu.
func assign_devices() -> void:
	var people: Array[Seat] = self.people()
	var devices: Array[String] = []
	var leader: String = Device.used_last()
	if leader != Device.KEYBOARD or people.size() == 1:
		devices.append(leader)
	for id: int in Input.get_connected_joypads():
		if not devices.has(Device.pad(id)):
			devices.append(Device.pad(id))
	var missing: int = people.size() - devices.size()
	var keys: Array[String] = []
	if missing == 1:
		keys.append(Device.KEYBOARD)
	if missing > 1:
		keys.append_array([Device.LEFT_KEYS, Device.RIGHT_KEYS])
	for place: int in range(keys.size()):
		devices.insert(place if leader == Device.KEYBOARD else devices.size(), keys[place])
	for seat: Seat in seats:
		self.clear(seat)
	for place: int in range(mini(people.size(), devices.size())):
		people[place].assign(devices[place])
	# Touches are not reported as presses, so the screen counts as used already.
	if leader == Device.TOUCH and not people.is_empty():
		people[0].has_used_device = true
	earlier_device = Device.NONE
	changed.emit()

func people() -> Array[Seat]:
	var people: Array[Seat] = []
	for seat: Seat in seats:
		if seat.is_person():
			people.append(seat)
	return people

## `people().length`, for callers that ask on every tick.
func count_people() -> int:
	var count: int = 0
	for seat: Seat in seats:
		if seat.is_taken and seat.bot == null:
			count += 1
	return count

func is_keyboard_split() -> bool:
	return self.holder_of(Device.LEFT_KEYS) != null

## Whether the join button would seat someone, as a "Press to join" prompt needs to know.
func has_room() -> bool:
	return self.empty_seat() != null

## The last person cannot leave: they return to the menu.
func can_leave(seat: Seat) -> bool:
	return seat.is_person() and seat.index < drop_in_seats and self.people().size() > 1

## The seat that a device plays; null for a free one.
func seat_of(device: String) -> Seat:
	var people: Array[Seat] = self.people()
	return people[0] if people.size() == 1 else self.holder_of(device)

## For a deliberate press. A free device is assigned to a seat that needs one.
func note_press(device: String) -> void:
	var seat: Seat = self.seat_of(device)
	if seat == null:
		var waiting: Seat = self.seat_in_need(device)
		if waiting != null:
			self.hand_over(waiting, device)
		return
	seat.has_used_device = true
	if seat.device == device:
		return
	earlier_device = seat.device
	seat.device = device
	changed.emit()

## For the join button. Joining on a keyboard that is in use gives the new player its right half.
func join(device: String, may_add_player: bool) -> void:
	var people: Array[Seat] = self.people()
	var seat: Seat = self.seat_without_device()
	if seat == null and may_add_player:
		seat = self.empty_seat()
	if seat == null or (device == Device.KEYBOARD and self.is_keyboard_split()):
		return
	var holder: Seat = self.holder_of(device)
	if holder != null and Device.is_pad(device):
		if people.size() > 1 or earlier_device == Device.NONE:
			return
		holder.device = earlier_device
		holder = null
	if holder != null:
		holder.device = Device.LEFT_KEYS
	for person: Seat in people:
		person.assign(person.device)
	if not seat.is_taken:
		seat.announcements.append(Buttons.JOIN)
	seat.is_taken = true
	seat.assign(device if holder == null else Device.RIGHT_KEYS)
	seat.has_used_device = true
	if Device.is_pad(device):
		seat.awaits_pad = false
	changed.emit()

func leave(seat: Seat) -> void:
	if not self.can_leave(seat):
		return
	seat.is_taken = false
	seat.announcements.append(Buttons.LEAVE)
	self.clear(seat)
	self.reassign_keyboard()

## Null gives the seat to a person, who claims it with any free device.
func seat_bot(seat: Seat, bot: Bot) -> void:
	if not seat.is_taken and seat.index < drop_in_seats:
		seat.announcements.append(Buttons.JOIN)
	seat.is_taken = true
	seat.bot = bot
	self.clear(seat)
	var is_in_use: bool = not self.people().filter(func(person: Seat) -> bool: return person.has_used_device).is_empty()
	if not is_in_use:
		self.assign_devices()
		return
	for person: Seat in self.people():
		person.assign(person.device)
	self.reassign_keyboard()

## Returns the seat that had the pad, if any.
func unplug(pad: String) -> Seat:
	for person: Seat in self.people():
		person.release_device(pad)
	if earlier_device == pad:
		earlier_device = Device.NONE
	var seat: Seat = self.holder_of(pad)
	if seat == null:
		return null
	self.clear(seat)
	seat.awaits_pad = self.people().size() > 1
	changed.emit()
	return seat

## A reconnected pad may have a new id, so it goes to a seat that lost its pad.
func plug_in(pad: String) -> void:
	if self.seat_of(pad) != null:
		return
	for seat: Seat in self.people():
		if not seat.awaits_pad and seat.device != Device.NONE:
			continue
		self.hand_over(seat, pad)
		return

## A seat that was given a pad's second id gets the pad, unless another seat has it.
func merge_twins() -> void:
	earlier_device = Device.NONE if Device.is_pad(earlier_device) else earlier_device
	for seat: Seat in self.people():
		var pad: String = Device.pad(Device.pad_id(seat.device)) if Device.is_pad(seat.device) else seat.device
		if pad == seat.device:
			continue
		if self.holder_of(pad) == null:
			self.hand_over(seat, pad)
		else:
			self.unplug(seat.device)

func holder_of(device: String) -> Seat:
	for seat: Seat in seats:
		if seat.is_person() and seat.device == device:
			return seat
	return null

func empty_seat() -> Seat:
	for index: int in range(drop_in_seats):
		if not seats[index].is_taken:
			return seats[index]
	return null

func seat_without_device() -> Seat:
	return self.holder_of(Device.NONE) if self.people().size() > 1 else null

func seat_in_need(device: String) -> Seat:
	var people: Array[Seat] = self.people()
	for seat: Seat in people:
		if seat.device == Device.NONE or (seat.awaits_pad and Device.is_pad(device)):
			return seat
	for seat: Seat in people:
		if not seat.has_used_device:
			return seat
	return null

func hand_over(seat: Seat, device: String) -> void:
	seat.assign(device)
	seat.has_used_device = true
	if Device.is_pad(device):
		seat.awaits_pad = false
	self.reassign_keyboard()

func clear(seat: Seat) -> void:
	seat.release_all()
	seat.device = Device.NONE
	seat.has_used_device = false
	seat.awaits_pad = false

## A half of the keyboard that has come free goes to a seat with no device, or else to the other half's player.
func reassign_keyboard() -> void:
	var left: Seat = self.holder_of(Device.LEFT_KEYS)
	var right: Seat = self.holder_of(Device.RIGHT_KEYS)
	var remaining: Seat = right if left == null else left
	if remaining != null and (left == null or right == null):
		var waiting: Seat = self.seat_without_device()
		if waiting == null:
			remaining.assign(Device.KEYBOARD)
		else:
			waiting.assign(Device.LEFT_KEYS if left == null else Device.RIGHT_KEYS)
	earlier_device = Device.NONE
	changed.emit()
