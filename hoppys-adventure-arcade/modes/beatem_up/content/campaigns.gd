# Generated from ts-src/modes/beatem_up/content/campaigns.ts. Edit that file, not this one. [c1cdacc5]

@tool
extends RefCounted
class_name BrawlCampaigns

static func all() -> Array[BrawlCampaign]:
	return [CodeCity.new(), HeroesVsVillains.new()]

## A scene run straight from the editor has no route, and gets the first campaign.
static func for_route(route: String) -> BrawlCampaign:
	var campaigns: Array[BrawlCampaign] = BrawlCampaigns.all()
	for campaign: BrawlCampaign in campaigns:
		if campaign.route == route:
			return campaign
	return campaigns[0]
