# Generated from ts-src/modes/beatem_up/rules/gear.ts. Edit that file, not this one. [e952b285]

## The weapon in Hoppy's paw, and what is left of it.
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
	return self.weapon >= 0

func is_guarding() -> bool:
	return self.is_armed() and self.campaign.weapons[self.weapon].is_guard

func weapon_name() -> String:
	return self.campaign.weapons[self.weapon].name if self.is_armed() else ""

func wear(world: BrawlWorld, holder: BrawlBody) -> void:
	self.charges -= 1
	if self.charges > 0:
		return
	world.events.cue("weapon_break", holder, self.weapon_name())
	self.empty()

func sync(tape: Tape) -> void:
	self.weapon = tape.whole(self.weapon)
	self.charges = tape.whole(self.charges)
