# Generated from ts-src/tests/brawl_support/campaigns.ts. Edit that file, not this one. [a2325997]

## The campaigns with their districts, each read once for all the cases.
@tool
extends RefCounted
class_name BrawlTestCampaigns

static var loaded: Dictionary = {}

static func of(route: String) -> BrawlCampaign:
	if not (route in BrawlTestCampaigns.loaded):
		var value: Dictionary = BrawlTestCampaigns.loaded
		value[route] = BrawlDrawnMatch.load_campaign(route)
	return BrawlTestCampaigns.loaded[route]

static func all() -> Array[BrawlCampaign]:
	return Array(JsArray.map(BrawlCampaigns.blanks(), func(blank: BrawlCampaign) -> BrawlCampaign: return BrawlTestCampaigns.of(blank.route)), TYPE_OBJECT, &"RefCounted", BrawlCampaign)
