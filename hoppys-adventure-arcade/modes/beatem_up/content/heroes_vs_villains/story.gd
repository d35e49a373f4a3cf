# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/story.ts. Edit that file, not this one. [1b9cb8f4]

@tool
extends RefCounted
class_name BeatemUpContentHeroesVsVillainsStory

static var OPENING: Array[Dictionary] = [
	{"picture": "story_1", "caption": "Brightwater Bay: three hundred days of sunshine a year, all of them free."},
	{
		"picture": "story_2",
		"caption": "Then Baron Brolly cages the sun, opens his Parasol, and sells daylight by the minute.",
	},
	{
		"picture": "story_3",
		"caption": "Nana Hop looks at the sky, then at her picnic blanket. \"Hold still, dear. You will need a cape.\"",
	},
]

static var ENDING: Array[Dictionary] = [
	{"picture": "ending_1", "caption": "The Parasol folds, and the sun pours back into the bay."},
	{"picture": "ending_2", "caption": "The sentence is one whole summer of beach duty. The Baron holds the sunshade."},
	{"picture": "ending_3", "caption": "Hoppy keeps watch until sunset. The cape is due back by Sunday, for the picnic."},
]
