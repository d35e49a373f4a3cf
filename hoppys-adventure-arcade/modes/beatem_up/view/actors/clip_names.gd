# Generated from ts-src/modes/beatem_up/view/actors/clip_names.ts. Edit that file, not this one. [ac270a56]

@tool
extends RefCounted
class_name BeatemUpViewActorsClipNames

# Finds the clips that the game plays among those of a maker's sheet. `npm run assets:add` uses it too.

# interface ClipRow {
#   name: string;
#   /** What else artists call it, with spaces between. */
#   aliases: string;
#   /** What is shown in its place, nearest first. `CLIP:first`, `CLIP:last` and `CLIP:reversed` take part of one. */
#   fallbacks: string;
#   is_loop?: boolean;
# }

# Where the frames of one of the game's clips come from.
# interface ClipSource {
#   clip: string;
#   /** The maker's clip, and which of its frames. */
#   source: string;
#   frames: int[];
#   is_loop: boolean;
#   is_fallback: boolean;
# }

## How tall a maker's actor stands unless it says otherwise, in rules pixels. Hoppy is 112.
const ENEMY_HEIGHT_PX: float = 104.0
const BOSS_HEIGHT_PX: float = 200.0
## Sheets of the actors' folder that show no actor.
static var NOT_ACTORS: Array[String] = ["cards", "items", "projectiles", "props"]

## The clips that every enemy needs.
static var ENEMY_CLIPS: Array[Dictionary] = [
	{"name": "idle", "aliases": "stand standing rest wait", "fallbacks": "hover move", "is_loop": true},
	{"name": "move", "aliases": "walk walking run running moving fly crawl", "fallbacks": "hover dash", "is_loop": true},
	{"name": "windup", "aliases": "anticipation telegraph prepare charge", "fallbacks": "cast attack:first"},
	{"name": "attack", "aliases": "attacking atk strike punch slash swing bite kick shoot", "fallbacks": "cast dash"},
	{"name": "hurt", "aliases": "hit takehit gethit damage damaged pain flinch", "fallbacks": "stunned defeat:first"},
	{"name": "stunned", "aliases": "stun dizzy dazed", "fallbacks": "hurt:last", "is_loop": true},
	{"name": "grabbed", "aliases": "held", "fallbacks": "hurt:first stunned"},
	{"name": "airborne", "aliases": "knockback launched thrown fall falling", "fallbacks": "hurt leap"},
	{"name": "downed", "aliases": "knockdown knockeddown lying", "fallbacks": "defeat:last hurt:last"},
	{"name": "rising", "aliases": "rise getup standup", "fallbacks": "defeat:reversed hurt:reversed"},
	{"name": "defeat", "aliases": "defeated die death dying dead ko", "fallbacks": "downed hurt"},
]

## Those, and the clips of traits and of bosses.
static var ACTOR_CLIPS: Array[Dictionary] = Array(ENEMY_CLIPS + [
	{"name": "dodge", "aliases": "roll evade", "fallbacks": "leap move"},
	{"name": "block", "aliases": "guard parry shield", "fallbacks": ""},
	{"name": "heal", "aliases": "", "fallbacks": "cast windup"},
	{"name": "primed", "aliases": "fuse", "fallbacks": "windup"},
	{"name": "leap", "aliases": "jump", "fallbacks": "windup attack:first"},
	{"name": "dash_windup", "aliases": "", "fallbacks": "windup attack:first"},
	{"name": "dash", "aliases": "", "fallbacks": "attack move", "is_loop": true},
	{"name": "cast", "aliases": "spell", "fallbacks": "windup attack"},
	{"name": "hover", "aliases": "float", "fallbacks": "move", "is_loop": true},
	{"name": "shelter", "aliases": "", "fallbacks": "block windup"},
	{"name": "exposed", "aliases": "", "fallbacks": "stunned hurt", "is_loop": true},
	{"name": "reel", "aliases": "", "fallbacks": "hurt"},
	{"name": "resolved", "aliases": "", "fallbacks": "defeat"},
], TYPE_DICTIONARY, &"", null)

## A clip drawn for one of these directions is used only when there is no other.
static var OTHER_DIRECTIONS: Array[String] = ["left", "up", "down", "back", "front"]

## `GoblinWalk 2` is `goblin` and `walk`.
static func words_of(name: String) -> Array[String]:
	var spaced: String = ""
	var follows_small_letter: bool = false
	for letter: String in name:
		var is_small: bool = letter != JsText.to_upper_case(letter)
		var is_capital: bool = letter != JsText.to_lower_case(letter)
		if is_capital and follows_small_letter:
			spaced += " "
		spaced += JsText.to_lower_case(letter) if is_small or is_capital else " "
		follows_small_letter = is_small
	return JsText.split(spaced, " ").filter(func(word: String) -> bool: return word != "")

## How well a maker's name fits a row; 0 for not at all. A longer match wins, so `dash_windup` is no `windup`.
static func fit_of(name: String, row: Dictionary) -> int:
	var words: Array[String] = words_of(name)
	var spellings: Array[String] = Array([(row.name as String).replace("_", "")] + JsText.split(row.aliases, " "), TYPE_STRING, &"", null)
	var best: int = 0
	for start: int in range(words.size()):
		for end: int in range(start + 1, words.size() + 1):
			var rank: int = spellings.find("".join(JsArray.slice(words, start, end)))
			if rank < 0:
				continue
			var rest: Array[String] = Array(words.slice(0, start) + words.slice(end), TYPE_STRING, &"", null)
			var faces_away: bool = rest.any(func(word: String) -> bool: return OTHER_DIRECTIONS.has(word))
			best = maxi(best, 100_000 - 1000 * rest.size() - (100 if faces_away else 0) - rank)
	return best

## The maker's name for each row that has one. A name goes to the row that it fits best.
static func match_names(names: Array, rows: Array) -> JsMap:
	var matches: JsMap = JsMap.new()
	var best_fits: JsMap = JsMap.new()
	for name: String in names:
		var clip: String = ""
		var fit: int = 0
		for row: Dictionary in rows:
			var row_fit: int = fit_of(name, row)
			if row_fit <= fit:
				continue
			clip = row.name
			fit = row_fit
		if fit <= best_fits.lookup(clip, 0):
			continue
		matches.store(clip, name)
		best_fits.store(clip, fit)
	return matches

static func part_of(frame_count: int, part: String) -> Array[int]:
	if part == "first":
		return [0]
	if part == "last":
		return [frame_count - 1]
	var frames: Array[int] = []
	for frame: int in range(frame_count):
		frames.append(frame_count - 1 - frame if part == "reversed" else frame)
	return frames

## A source for each of `ACTOR_CLIPS`, given the frame count of each of the maker's clips. None may be empty.
static func find_sources(frame_counts: JsMap) -> Array[Dictionary]:
	var names: Array[String] = Array(frame_counts.keys().to_array(), TYPE_STRING, &"", null)
	var matches: JsMap = match_names(names, ACTOR_CLIPS)
	var matched: Array[String] = Array(matches.values().to_array(), TYPE_STRING, &"", null)
	var sources: Array[Dictionary] = []
	for row: Dictionary in ACTOR_CLIPS:
		var choices: Array[String] = Array([row.name] + JsText.split(row.fallbacks, " "), TYPE_STRING, &"", null)
		var found: Variant = null
		for candidate: String in choices:
			if matches.has(JsText.split(candidate, ":")[0]):
				found = candidate
				break
		var choice: String = found if found != null else ""
		var parts: Array[String] = JsText.split(choice, ":")
		var chosen: String = ""
		if not sources.is_empty():
			chosen = sources[0].source
		else:
			var found_2: Variant = null
			for name: String in names:
				if not matched.has(name):
					found_2 = name
					break
			chosen = (found_2 if found_2 != null else names[0])
		# The last resort is what `idle` shows, and for `idle` itself a clip of no known name.
		var last_resort: String = chosen
		var value: Variant = matches.lookup(parts[0])
		var source: String = value if value != null else last_resort
		sources.append({
			"clip": row.name,
			"source": source,
			"frames": part_of(frame_counts.lookup(source), parts[1] if parts.size() > 1 else ""),
			"is_loop": row.get("is_loop") == true,
			"is_fallback": choice != row.name,
		})
	return sources
