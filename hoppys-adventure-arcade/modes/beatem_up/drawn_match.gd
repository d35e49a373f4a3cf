# Generated from ts-src/modes/beatem_up/drawn_match.ts. Edit that file, not this one. [526bcd57]

## The rules with the districts loaded from disk, for a run with no scene. Node uses `tools/beatem_up/rules.ts`.
@tool
extends BrawlMatch
class_name BrawlDrawnMatch

func _init(setup: RunSetup) -> void:
	super(setup, BrawlDrawnMatch.load_campaign(setup.mode))

static func load_campaign(route: String) -> BrawlCampaign:
	var campaign: BrawlCampaign = BrawlCampaigns.read(Manifests.load_routes().named(route))
	for problem: String in campaign.problems:
		push_error(problem)
	return campaign
