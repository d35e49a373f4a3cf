# Generated from ts-src/core/replay/inputs_reader.ts. Edit that file, not this one. [39525505]

## Reads a replay's `inputs`, which may hold millions of stretches.
@tool
extends FieldReader
class_name InputsReader

const LONGEST_BUTTON_TEXT: int = 200

var tracks: Array[InputTrack] = []
## A cache from button text to frame, since a replay repeats a few texts.
var frames: Dictionary = {}

func _init(inputs: JsonValue) -> void:
	var lists: Array[Dictionary] = []
	# The lengths first: they are quick to check, so a replay that is too long is refused at once.
	for seat: int in range(inputs.count):
		if problem == "":
			lists.append(self.read_lengths(inputs.item(seat), "inputs[" + str(seat) + "]"))
	for seat: int in range(lists.size()):
		if problem == "":
			tracks.append(self.read_track(lists[seat], "inputs[" + str(seat) + "]"))

func read_lengths(stretches: JsonValue, place: String) -> Dictionary:
	if stretches.kind != "list":
		self.refuse(place, "one player's list of [ticks, buttons] pairs", stretches)
	var pairs: Dictionary = stretches.pairs()
	var ticks_left: float = Replay.MAX_TICKS
	var sound: int = 0
	for ticks: float in pairs.amounts:
		if ticks < 0.0 or ticks > ticks_left or floorf(ticks) != ticks:
			break
		ticks_left -= ticks
		sound += 1
	if sound < stretches.count:
		self.refuse_stretch(stretches.item(sound), place + "[" + str(sound) + "]", ticks_left)
	return pairs

func refuse_stretch(pair: JsonValue, place: String, ticks_left: float) -> void:
	if pair.kind != "list" or pair.count != 2:
		self.refuse(place, "a pair such as [30, \"right\"], inside its player's list", pair)
		return
	var ticks: JsonValue = pair.item(0)
	if ticks.kind == "number" and ticks.amount > ticks_left:
		self.fail(place, "takes the replay past its limit of 2,000,000 ticks")
	elif ticks.is_whole(0, Replay.MAX_TICKS):
		self.refuse(place + "[1]", "the held buttons, such as \"jump up\" or \"\"", pair.item(1))
	else:
		self.refuse(place + "[0]", "a whole number of ticks, 0 or more", ticks)

func read_track(pairs: Dictionary, place: String) -> InputTrack:
	var track: InputTrack = InputTrack.new()
	var lengths: Array[float] = pairs.amounts
	var texts: Array[String] = pairs.texts
	for index: int in range(texts.size()):
		# The leading space keeps a text such as "constructor" apart from the members of a JavaScript object.
		var spelling: String = " " + texts[index]
		if not JsRecord.has_key(spelling, frames):
			var frame: int = self.read_buttons(texts[index], place + "[" + str(index) + "][1]")
			if problem != "":
				break
			frames[spelling] = frame
		track.add(Js.trunc(lengths[index]), frames[spelling])
	return track

func read_buttons(held: String, place: String) -> int:
	if held.length() > InputsReader.LONGEST_BUTTON_TEXT:
		self.fail(place, "names its buttons in more than " + str(InputsReader.LONGEST_BUTTON_TEXT) + " letters")
		return 0
	var words: Array[String] = Words.split_up(held)
	var pointer: int = self.take_pointer(words, place)
	var known: Array[String] = ButtonNames.all()
	for word: String in words:
		if known.has(word):
			continue
		self.fail(place, "there is no button " + Words.quoted(word) + "; use " + Words.choices(known))
	return ButtonNames.to_frame(words) + pointer

## Removes `at X,Y` or `cancel` from the words, and returns its part of the frame.
func take_pointer(words: Array[String], place: String) -> int:
	if Js.sum(words.count("at"), words.count("cancel")) > 1:
		self.fail(place, "can hold only one \"at\" or \"cancel\"")
	if words.has("cancel"):
		words.erase("cancel")
		return PointerFrames.CANCEL
	if not words.has("at"):
		return 0
	var point: Array[String] = JsArray.splice(words, words.find("at"), 3)
	var x: int = Words.to_count(Js.item(point, 1, ""))
	var y: int = Words.to_count(Js.item(point, 2, ""))
	if mini(x, y) < 0 or maxi(x, y) >= PointerFrames.SIDE_PX:
		var rule: String = "two whole numbers from 0 to " + str(PointerFrames.SIDE_PX - 1) + ", as in \"at 640,360\""
		self.fail(place, "\"at\" needs " + rule + ", but this is " + Words.quoted(" ".join(point)))
	return PointerFrames.at(x, y)
