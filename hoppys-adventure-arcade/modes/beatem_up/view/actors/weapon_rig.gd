# Generated from ts-src/modes/beatem_up/view/actors/weapon_rig.ts. Edit that file, not this one. [a40250a9]

## What an armed sheet cannot show: the weapon in a pose that it has no frame for, and the trail of a swing.
extends Node2D
class_name BrawlWeaponRig

## How far a weapon with no sheet is tilted in the wind-up, contact and follow-through, in radians.
const ITEM_TILTS: Array[float] = [-2.0, 0.0, 0.6]
const ITEM_RESTING_TILT: float = -0.9
## Such a weapon's grip, as a share of its length back from its middle.
const ITEM_GRIP: float = 0.3
## The trail's length as drawn, and the least that is shown, in screen pixels.
const TRAIL_LENGTH: float = 90.0
const SHORTEST_TRAIL: float = 70.0

@onready
var carry: Sprite2D = self.get_node("%Carry")
@onready
var trail: SheetSprite = self.get_node("%Trail")
var carried: String = ""

## The rig is behind the body, so that nothing covers his face. An empty `weapon` shows nothing.
func show_carry(player: BrawlPlayer, sprite: SheetSprite, art: BrawlArt, weapon: String) -> void:
	carry.visible = weapon != ""
	if weapon == "":
		return
	var has_icon: bool = art.carry_icons.has(weapon)
	if weapon != carried:
		var picture: Texture2D = art.carry_icons[weapon] if has_icon else Sheets.icon_of(art.look.items, weapon)
		carry.texture = picture
		carry.offset = Vector2(0.0 if has_icon else BrawlWeaponRig.ITEM_GRIP * picture.get_width(), 0.0)
		carried = weapon
	carry.position = sprite.anchor("paw")
	carry.scale = Vector2(player.facing * carry.scale.y, carry.scale.y)
	carry.rotation = 0.0 if has_icon else player.facing * self.item_tilt(player)

## The trail ends at the blow's reach, which for the whip is well outside the sheet's cell.
func show_trail(player: BrawlPlayer, sprite: SheetSprite, is_contact: bool) -> void:
	var move: Dictionary = player.attack.move
	trail.visible = is_contact and player.state == BrawlPlayer.State.ATTACK and move.weapon >= 0
	if not trail.visible:
		return
	var tip: Vector2 = sprite.anchor("tip")
	var reach: float = move.reach_px * BrawlLens.ZOOM
	var span: float = maxf(reach - absf(tip.x), BrawlWeaponRig.SHORTEST_TRAIL)
	trail.position = Vector2(player.facing * reach, tip.y)
	trail.set_stretch(Vector2(span / BrawlWeaponRig.TRAIL_LENGTH, 1.2))
	trail.show_after("trail", maxi(0, player.state_ticks - BrawlMoves.contact_tick(move)), player.facing)

func item_tilt(player: BrawlPlayer) -> float:
	if player.state != BrawlPlayer.State.ATTACK:
		return BrawlWeaponRig.ITEM_RESTING_TILT
	return BrawlWeaponRig.ITEM_TILTS[BrawlHeroPose.attack_frame(player)]
