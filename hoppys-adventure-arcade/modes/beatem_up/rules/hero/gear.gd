# Generated from ts-src/modes/beatem_up/rules/hero/gear.ts. Edit that file, not this one. [47b4820a]

## The weapon that Hoppy holds, and its remaining charges.
@tool
extends RefCounted
class_name BrawlGear

## A row of the campaign's weapons, or -1.
var weapon: int = -1
var charges: int = 0
var campaign: BrawlCampaign

func _init(campaign: BrawlCampaign) -> void:
	self.campaign = campaign

func equip(weapon: int, charges: int) -> void:
	self.weapon = weapon
	self.charges = charges

func empty() -> void:
	self.equip(-1, 0)

func is_armed() -> bool:
	return weapon >= 0

func is_guarding() -> bool:
	return self.is_armed() and campaign.weapons[weapon if weapon >= 0 else Js.index(weapon)].is_guard

func weapon_name() -> String:
	return campaign.weapons[weapon if weapon >= 0 else Js.index(weapon)].name if self.is_armed() else ""

func wear(world: BrawlWorld, holder: BrawlBody) -> void:
	charges -= 1
	if charges > 0:
		return
	world.events.cue("weapon_break", holder, self.weapon_name())
	self.empty()

func sync(tape: Tape) -> void:
	weapon = tape.whole(weapon)
	charges = tape.whole(charges)
