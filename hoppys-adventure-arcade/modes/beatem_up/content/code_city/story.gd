# Generated from ts-src/modes/beatem_up/content/code_city/story.ts. Edit that file, not this one. [72ab4e57]

@tool
extends RefCounted
class_name BeatemUpContentCodeCityStory

static var OPENING: Array[Dictionary] = [
	{"picture": "story_1", "caption": "Friday, 4:59 pm. Somebody pushes straight to main, and Code City starts to burn."},
	{"picture": "story_2", "caption": "The review pipeline bursts. Every bug it ever caught is back on the street."},
	{
		"picture": "story_3",
		"caption": "Three districts, one reviewer still online. Hoppy clocks in to request some changes.",
	},
]

static var ENDING: Array[Dictionary] = [
	{
		"picture": "ending_1",
		"caption": "Ours and theirs stop shouting. For the first time, both sides of the diff agree.",
	},
	{"picture": "ending_2", "caption": "Block by block the checks turn green, and Code City boots back up."},
	{"picture": "ending_3", "caption": "At sunrise Hoppy leaves one last comment, and ships it: looks good to me."},
]
