# Generated from ts-src/modes/beatem_up/view/sound/sound_table.ts. Edit that file, not this one. [07090b35]

# The type of an event, or of a moment that `BrawlSound` works out for itself.
# type SoundType = BrawlEvent['type'] | 'heavy_hit' | 'last_heart' | 'knockout_card' | 'tally';

# interface EventSound {
#   /** A file in `Assets/Audio/brawl/`, or '' for silence. */
#   sound: string;
#   /** When every voice is busy, a sound replaces one of its own priority or lower. The default is 0. */
#   priority?: int;
#   /** A tune is played at an almost fixed pitch. */
#   is_tune?: boolean;
# }

## Which sound an event plays: the one in `BY_DETAIL`, or else the one on its row of content, or else its type's.
@tool
extends RefCounted
class_name BrawlSoundTable

const BY_TYPE: Dictionary = {
	# Hoppy.
	"swing": {"sound": "swing_hook"},
	"trick": {"sound": "throw", "priority": 1},
	"hit": {"sound": "hit_hook", "priority": 1},
	"heavy_hit": {"sound": "hit_heavy", "priority": 1},
	"miss": {"sound": ""},
	"jump": {"sound": "jump"},
	"land": {"sound": "body_fall"},
	"dash": {"sound": "dash"},
	"dodge": {"sound": "dodge"},
	"grab": {"sound": "grab"},
	"hurt": {"sound": "hurt", "priority": 3},
	"last_heart": {"sound": "last_heart", "priority": 3},
	"block": {"sound": "block_shield", "priority": 2},
	"meter_full": {"sound": "meter_full", "priority": 2, "is_tune": true},
	"combo_end": {"sound": "combo"},
	"points": {"sound": ""},
	# Props, pickups and allies. An item that gives a status is heard as that status.
	"prop_hit": {"sound": "prop_metal"},
	"prop_break": {"sound": "break_glass", "priority": 1},
	"equip": {"sound": "equip", "priority": 1},
	"weapon_break": {"sound": "weapon_break", "priority": 2},
	"collect": {"sound": "", "priority": 1},
	"status": {"sound": "weakened", "priority": 2, "is_tune": true},
	"ally": {"sound": "ally", "priority": 1, "is_tune": true},
	"gift": {"sound": "gift", "is_tune": true},
	# Threats.
	"warning": {"sound": "warn_slam", "priority": 2},
	"fire": {"sound": "", "priority": 1},
	"shot": {"sound": "marker"},
	# Enemies. They spawn off screen, so only their wave is announced.
	"spawn": {"sound": "", "priority": 3},
	"evade": {"sound": "evade"},
	"deflect": {"sound": "deflect", "priority": 1},
	"armor_break": {"sound": "armor_break", "priority": 1},
	"bounce": {"sound": "body_fall"},
	"wall_bounce": {"sound": "wall_bounce"},
	"defeat": {"sound": "defeat_brute", "priority": 1},
	"split": {"sound": "split"},
	"revive": {"sound": "revive"},
	"heal_cast": {"sound": "heal_cast", "priority": 2},
	"heal": {"sound": "gift"},
	"steal": {"sound": "steal", "priority": 1},
	"appear": {"sound": "vanish"},
	"vanish": {"sound": "vanish"},
	# Bosses.
	"boss_land": {"sound": "boss_land", "priority": 1},
	"reel": {"sound": "boss_reel"},
	"enrage": {"sound": "boss_roar", "priority": 2},
	"boss_phase": {"sound": "boss_roar", "priority": 2},
	"summon": {"sound": "summon"},
	"expose": {"sound": "core_open", "priority": 2},
	"merge": {"sound": "merge_impact", "priority": 3, "is_tune": true},
	# Co-op.
	"join": {"sound": "ally"},
	"leave": {"sound": "vanish"},
	"fall": {"sound": "knockout"},
	"rise": {"sound": "coffee"},
	# The run.
	"phase": {"sound": "", "priority": 3, "is_tune": true},
	"page": {"sound": "page"},
	"cursor": {"sound": "tally"},
	"chosen": {"sound": "equip"},
	"encounter": {"sound": ""},
	"wave": {"sound": "wave", "is_tune": true},
	"gate": {"sound": "gate", "priority": 2, "is_tune": true},
	"rank": {"sound": "rank", "priority": 2, "is_tune": true},
	"knockout_card": {"sound": "stamp", "priority": 3},
	"tally": {"sound": "tally"},
}

## Each key is `TYPE:DETAIL`. The detail is usually the event's `name`.
const BY_DETAIL: Dictionary = {
	"swing:1": "swing_jab",
	"swing:3": "swing_kick",
	"trick:jump_kick": "jump_kick",
	"trick:dash_attack": "dash_attack",
	"trick:special": "special",
	"trick:weapon_throw": "weapon_throw",
	"hit:jab": "hit_jab",
	"land:": "land",
	"block:approval_shield": "block_bubble",
	"combo_end:short": "",
	"status:approval_shield": "shield_up",
	"status:speed": "speed_up",
	"status:confused": "confused",
	"status:slow": "slowed",
	"spawn:boss": "boss_alarm",
	"defeat:boss": "boss_defeat",
	"deflect:guard": "prop_wood",
	"deflect:shield": "prop_metal",
	"rank:S": "rank_top",
	"rank:last": "",
	"phase:entry": "district_start",
	"phase:exit": "district_secured",
	"phase:knockout": "knockout",
	"phase:game_over": "game_over",
	"phase:force_merge": "merge_charge",
	"phase:celebration": "confetti",
	"phase:epilogue": "page",
	"phase:victory": "page",
}

## `BY_DETAIL`, with the sounds of the campaign's rows.
var details: Dictionary = JsRecord.merged([BrawlSoundTable.BY_DETAIL])

func _init(campaign: BrawlCampaign) -> void:
	for item: Dictionary in BeatemUpContentItems.CONSUMABLES:
		self.add("collect", item.name, (item.get("sounds") as Dictionary).get("collect") if item.get("sounds") != null else null)
	for enemy: Dictionary in campaign.enemies:
		self.add("defeat", enemy.name, (enemy.get("sounds") as Dictionary).get("defeat") if enemy.get("sounds") != null else null)
	for threat: Dictionary in campaign.threats:
		self.add("warning", threat.name, (threat.get("sounds") as Dictionary).get("warn") if threat.get("sounds") != null else null)
		self.add("fire", threat.name, (threat.get("sounds") as Dictionary).get("fire") if threat.get("sounds") != null else null)
		self.add("shot", threat.projectile, (threat.get("sounds") as Dictionary).get("shot") if threat.get("sounds") != null else null)
	for weapon: Dictionary in campaign.weapons:
		self.add("swing", weapon.name, (weapon.get("sounds") as Dictionary).get("swing") if weapon.get("sounds") != null else null)
		self.add("hit", weapon.name, (weapon.get("sounds") as Dictionary).get("hit") if weapon.get("sounds") != null else null)
		self.add("block", weapon.name, (weapon.get("sounds") as Dictionary).get("block") if weapon.get("sounds") != null else null)
	for prop: Dictionary in campaign.props:
		self.add("prop_hit", prop.name, (prop.get("sounds") as Dictionary).get("hit") if prop.get("sounds") != null else null)
		self.add("prop_break", prop.name, (prop.get("sounds") as Dictionary).get("smash") if prop.get("sounds") != null else null)

func sound_for(type: String, detail: String) -> String:
	return details.get(type + ":" + detail) if details.get(type + ":" + detail) != null else BrawlSoundTable.BY_TYPE[type].sound

func add(type: String, detail: String, sound: Variant) -> void:
	if sound != null:
		if details.get(type + ":" + detail) == null:
			details[type + ":" + detail] = sound
