# Generated from ts-src/modes/beatem_up/content/campaigns.ts. Edit that file, not this one. [be9835a8]

@tool
extends RefCounted
class_name BrawlCampaigns

## Each with its rows, but with no districts yet.
static func blanks() -> Array[BrawlCampaign]:
	return [CodeCity.new(), HeroesVsVillains.new()]

static func blank(route: String) -> BrawlCampaign:
	for campaign: BrawlCampaign in BrawlCampaigns.blanks():
		if campaign.route == route:
			return campaign
	return null

## A route's campaign, with the districts whose scenes its manifest lists. It can be played if it has no `problems`.
static func read(manifest: ModeManifest) -> BrawlCampaign:
	var value: BrawlCampaign = BrawlCampaigns.blank(manifest.id)
	var campaign: BrawlCampaign = value if value != null else CodeCity.new()
	if campaign.route != manifest.id:
		campaign.problems.append("No campaign in content/campaigns.ts has the route " + manifest.id + ".")
		return campaign
	for index: int in range(manifest.stages.size()):
		BrawlCampaigns.read_district(manifest, index, campaign)
	if campaign.problems.is_empty() and campaign.waves().is_empty():
		campaign.problems.append(manifest.title + " needs at least one district with a wave.")
	return campaign

# NO_TRANSLATE
static func read_district(manifest: ModeManifest, index: int, campaign: BrawlCampaign) -> void:
	var title: String = Js.item(manifest.stages, index)
	var path: String = Js.item(manifest.stage_scenes, index)
	var root: SceneNode = manifest.read_stage(index)
	if root == null:
		var remedy: String = "A table becomes one with \"npm run convert:district\"."
		var cause: String = "names no scene. " + remedy if path == "" else "needs the scene " + path + ", which cannot be read."
		campaign.problems.append("In the manifest of " + manifest.id + ", the district \"" + title + "\" " + cause)
		return
	var reader: BrawlDistrictReader = BrawlDistrictReader.new(campaign.roster)
	var district: Variant = reader.read(root, path, title)
	if district != null:
		campaign.add_district(district)
	var file: Variant = JsArray.at(JsText.split(path, "/"), -1)
	for item: Dictionary in reader.problems:
		var node: String = item.node
		var cause: String = item.cause
		campaign.problems.append(JsText.from(file, "undefined") + ": " + cause if node == "." else JsText.from(file, "undefined") + ", " + node + ": " + cause)
