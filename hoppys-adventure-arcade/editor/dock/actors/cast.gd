# Generated from ts-src/editor/dock/actors/cast.ts. Edit that file, not this one. [55833ae3]

## Every actor of a campaign, whether or not a district has it yet.
@tool
extends RefCounted
class_name DockCast

# interface Attack {
#   title: string;
#   make_preview: (clips: DockActorClips, campaign: BrawlCampaign) => DockPreview;
# }

# interface Actor {
#   group: string;
#   title: string;
#   /** For Hoppy, his weapon or nothing. */
#   sheet: string;
#   facts: string;
#   attacks: Attack[];
# }

const HERO: String = "Hoppy"
var actors: Array[Dictionary] = []
var art: BrawlArt = BrawlArt.new()

## `campaign` is a blank of the cast's own, since it is given its whole roster.
var campaign: BrawlCampaign
func _init(campaign: BrawlCampaign) -> void:
	self.campaign = campaign
	var roster: BrawlRoster = campaign.roster
	campaign.add_whole_roster()
	art.load_campaign(campaign)

	self.add(HERO, "Unarmed", "", "", Array(JsArray.map(BrawlMoves.SHARED.slice(0, BrawlMoves.COLLISION), DockCast.attack_of), TYPE_DICTIONARY, &"", null))
	for weapon: Dictionary in campaign.weapons:
		self.add_weapon(weapon)
	for enemy: Dictionary in roster.enemies:
		self.add_enemy(enemy)
	for boss: Dictionary in roster.bosses:
		self.add_boss(boss)
	for ally: Dictionary in roster.allies:
		self.add("Allies", ally.title, ally.name, "Brings " + str(ally.gift.name), [])
	for sheet: String in art.sheet_paths.keys():
		if not actors.any(func(actor: Dictionary) -> bool: return actor.sheet == sheet):
			self.add("Sheets with no row", sheet, sheet, "", [])

## Loads the actor's sheet in place of the last one. An actor whose sheet is missing has no clips.
func load_clips(actor: Dictionary) -> DockActorClips:
	art.loader.want_only([])
	if actor.group != HERO:
		return DockActorClips.new(([art.sheet(actor.sheet)] as Array[SpriteFrames]) if art.has_sheet(actor.sheet) else ([] as Array[SpriteFrames]))
	var armed: SpriteFrames = art.armed_sheet(actor.sheet)
	return DockActorClips.new(([art.look.hero, art.look.hero_moves] as Array[SpriteFrames]) if armed == null else ([armed] as Array[SpriteFrames]))

static func attack_of(move: Dictionary) -> Dictionary:
	return {
		"title": move.name if move.weapon < 0 else "strike " + str(move.step),
		"make_preview": func(clips: DockActorClips, campaign: BrawlCampaign) -> DockPreview: return DockMovePreview.new(clips, campaign, move),
	}

static func enemy_attack(enemy: Dictionary) -> Dictionary:
	return {
		"title": enemy.attack.name,
		"make_preview": func(clips: DockActorClips, _campaign: BrawlCampaign) -> DockPreview: return DockEnemyPreview.new(clips, enemy),
	}

func add(group: String, title: String, sheet: String, facts: String, attacks: Array[Dictionary]) -> void:
	actors.append({"group": group, "title": title, "sheet": sheet, "facts": facts, "attacks": attacks})

func add_weapon(weapon: Dictionary) -> void:
	var moves: Array[Dictionary] = (BrawlMoves.SHARED.slice(0, BrawlMoves.COMBO_STEPS) as Variant) if weapon.is_guard else BrawlMoves.combo_with(weapon, 0)
	self.add(HERO, weapon.title, weapon.name, str(weapon.durability) + " uses", Array(JsArray.map(moves, DockCast.attack_of), TYPE_DICTIONARY, &"", null))

func add_enemy(enemy: Dictionary) -> void:
	var facts: String = ", ".join([str(enemy.hp) + " HP"] + enemy.traits)
	var attacks: Array[Dictionary] = [DockCast.enemy_attack(enemy)]
	var bare_sheet: String = str(enemy.sheet) + BrawlArtPlan.BARE_SUFFIX
	self.add("Enemies", enemy.title, enemy.sheet, facts, attacks)
	if art.has_sheet(bare_sheet):
		self.add("Enemies", str(enemy.title) + ", no armour", bare_sheet, facts, attacks)

func add_boss(boss: Dictionary) -> void:
	for phase: Dictionary in boss.phases:
		var attacks: Array[Dictionary] = []
		for step: Dictionary in phase.routine:
			if not ("threat" in step):
				continue
			attacks.append({
				"title": str(step.threat.name) + " (" + str(step.move) + ")",
				"make_preview": func(clips: DockActorClips, _campaign: BrawlCampaign) -> DockPreview: return DockBossPreview.new(clips, step),
			})
		var name: String = (boss.title as String).capitalize()
		var title: String = "Phase " + str(JsArray.index_of(boss.phases, phase) + 1) + " of " + name if (boss.phases as Array).size() > 1 else name
		var facts: String = str(phase.title) + ", from " + str(phase.from_hp) + " HP" if (boss.phases as Array).size() > 1 else str(boss.hp) + " HP"
		self.add("Bosses", title, phase.sheet, facts, attacks)
