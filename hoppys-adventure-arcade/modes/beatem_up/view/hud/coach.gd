# Generated from ts-src/modes/beatem_up/view/hud/coach.ts. Edit that file, not this one. [68cc71c7]

# interface Lesson {
#   action: string;
#   words: string;
# }

## Teaches the controls in the first encounter, without stopping it. A lesson ends when it is done or times out.
extends CenterContainer
class_name BrawlCoach

const LESSONS: Array[Dictionary] = [
	{"action": "move", "words": "Move along the street, and up and down it"},
	{"action": "attack", "words": "Attack three times for a combo"},
	{"action": "jump", "words": "Jump over shots and red marks"},
	{"action": "pickup", "words": "Pick up the weapon on the road"},
]
const LESSON_TICKS: int = 540
## A lesson stays this long after it is done, and turns green.
const PRAISE_TICKS: int = 40

## The actions that the player has shown they know.
var learned: Array[String] = []
var lesson_index: int = 0
@onready
var prompt: BrawlPrompt = self.get_node("%Lesson")
var ticks: int = 0

func show_event(event: Dictionary) -> void:
	if event.type == "jump":
		self.learn("jump")
	elif event.type == "equip":
		self.learn("pickup")
	elif event.type == "swing" and event.step == BrawlMoves.COMBO_STEPS:
		self.learn("attack")

func show_state(world: BrawlWorld, is_clear: bool) -> void:
	var is_first_room: bool = world.encounter.district_index == 0 and world.encounter.room_index == 0 and world.variant.has_story()
	visible = is_clear and is_first_room and lesson_index < BrawlCoach.LESSONS.size()
	if not is_first_room:
		return
	var hero: BrawlPlayer = world.leader()
	if hero.heading_x != 0 or hero.heading_y != 0:
		self.learn("move")
	if not visible:
		return
	var lesson: Dictionary = BrawlCoach.LESSONS[lesson_index]
	var is_done: bool = learned.has(lesson.action)
	# A lesson is skipped if the player did the action before it came up.
	if is_done and ticks == 0:
		ticks = BrawlCoach.LESSON_TICKS
	elif is_done:
		ticks = maxi(ticks, BrawlCoach.LESSON_TICKS - BrawlCoach.PRAISE_TICKS)
	prompt.say(lesson.action, lesson.words)
	prompt.words.self_modulate = BrawlPalette.MINT if is_done else Color.WHITE
	modulate = Color(Color.WHITE, Easing.fade_in_out(ticks, BrawlCoach.LESSON_TICKS, 10))
	ticks += 1
	if ticks <= BrawlCoach.LESSON_TICKS:
		return
	lesson_index += 1
	ticks = 0

func learn(action: String) -> void:
	if not learned.has(action):
		learned.append(action)
