# Generated from ts-src/editor/districts/previews.ts. Edit that file, not this one. [002a1996]

## Gives each part of a district its art from the game. A click on a picture selects its part.
@tool
extends RefCounted
class_name DistrictPreviews

const GROUP: String = "_district_preview"
const MIDDLE_Y: float = 0.5 * (BeatemUpContentDistrictsFormat.BAND_TOP + BeatemUpContentDistrictsFormat.BAND_BOTTOM)
const BOSS_INSET: float = 330.0
## Things are drawn from the back of the street to its front, and all behind the scenery's foreground at 50.
const DEPTH_LAYERS: int = 40

static func show(district: BrawlDistrictNode, parts: DistrictReview) -> void:
	var campaign: BrawlCampaign = parts.campaign
	var art: BrawlArt = parts.art
	for old: Node in district.get_tree().get_nodes_in_group(DistrictPreviews.GROUP):
		old.free()
	if campaign == null or art == null:
		return
	for part: BrawlPartNode in DistrictReview.parts_of(district):
		DistrictPreviews.show_part(part, campaign, art)

static func show_part(part: BrawlPartNode, campaign: BrawlCampaign, art: BrawlArt) -> void:
	var parent: Node = part.get_parent()
	if part is BrawlSpawnNode:
		var found: Variant = null
		for row: Dictionary in campaign.roster.enemies:
			if row.name == (part as BrawlSpawnNode).enemy:
				found = row
				break
		var enemy: Variant = found
		if enemy != null:
			DistrictPreviews.add_actor(part, art, enemy.sheet, Vector2.ZERO)
	elif part is BrawlWaveNode and parent is BrawlRoomNode:
		var slot: Vector2 = DistrictLineUp.slot(parent, part, BrawlSpawnNode.all_in(part).size())
		DistrictPreviews.add_actor(part, art, (part as BrawlWaveNode).ally, slot)
	elif part is BrawlPropNode:
		DistrictPreviews.add(part, art.prop_sheet((part as BrawlPropNode).prop), (part as BrawlPropNode).prop + "_intact", Vector2.ZERO)
		DistrictPreviews.add(part, art.look.items, (part as BrawlPropNode).drop, Vector2(70.0, 12.0))
	elif part is BrawlPickupNode:
		DistrictPreviews.add(part, art.look.items, (part as BrawlPickupNode).item, Vector2.ZERO)
	elif part is BrawlHazardNode:
		var found_2: Variant = null
		for row: Dictionary in campaign.roster.hazards:
			if row.name == (part as BrawlHazardNode).hazard:
				found_2 = row
				break
		var hazard: Variant = found_2
		if hazard != null:
			DistrictPreviews.add(part, art.look.projectiles, hazard.threat.projectile, Vector2.ZERO)
	elif part is BrawlDistrictNode:
		DistrictPreviews.show_boss(part, campaign, art)

static func show_boss(district: BrawlDistrictNode, campaign: BrawlCampaign, art: BrawlArt) -> void:
	var found: Variant = null
	for row: Dictionary in campaign.roster.bosses:
		if row.name == district.boss:
			found = row
			break
	var boss: Variant = found
	var last: BrawlRoomNode = JsArray.at(BrawlRoomNode.all_in(district), -1)
	if boss == null or last == null:
		return
	var sheet: String = boss.phases[0].sheet if art.has_sheet(boss.phases[0].sheet) else boss.stand_in.sheet
	var at: Vector2 = Vector2(last.position.x + last.width - DistrictPreviews.BOSS_INSET, DistrictPreviews.MIDDLE_Y)
	DistrictPreviews.add_actor(district, art, sheet, at)

static func add_actor(part: BrawlPartNode, art: BrawlArt, sheet: String, at: Vector2) -> void:
	if art.has_sheet(sheet):
		DistrictPreviews.add(part, art.sheet(sheet), "idle", at)

static func add(part: BrawlPartNode, sheet: SpriteFrames, clip_name: String, at: Vector2) -> void:
	var clips: Dictionary = Sheets.clips_of(sheet)
	if not clips.has(clip_name):
		return
	var depth: float = inverse_lerp(BeatemUpContentDistrictsFormat.BAND_TOP, BeatemUpContentDistrictsFormat.BAND_BOTTOM, part.position.y + at.y)
	var sprite: Sprite2D = Sprite2D.new()
	sprite.texture = (clips[clip_name] as Clip).frames[0]
	sprite.centered = false
	sprite.offset = (clips[clip_name] as Clip).corner
	sprite.position = at
	sprite.scale = (Vector2.ONE * (BeatemUpContentDistrictsFormat.ZOOM / Sheets.scale_of(sheet)))
	sprite.z_index = roundi(clampf(depth, 0.0, 1.0) * DistrictPreviews.DEPTH_LAYERS)
	sprite.add_to_group(DistrictPreviews.GROUP)
	part.add_child(sprite, false, Node.INTERNAL_MODE_FRONT)
	# The editor takes a click on an owned node as a click on its owner. The root's own nodes would be saved.
	if not part is BrawlDistrictNode:
		sprite.owner = part
