# Generated from ts-src/modes/beatem_up/view/actors/weapon_rig.ts. Edit that file, not this one. [e1d745ed]

## What an armed sheet cannot show: the weapon in a pose that it has no frame for, and the trail of a swing.
extends Node2D
class_name BrawlWeaponRig

## How far a weapon with no sheet is tilted in the wind-up, contact and follow-through, in radians.
const CEL_TILTS: Array[float] = [-2.0, 0.0, 0.6]
const CEL_RESTING_TILT: float = -0.9
## Its grip, as a share of its length back from its middle.
const CEL_GRIP: float = 0.3
## The trail's length as drawn, and the least that is shown, in screen pixels.
const TRAIL_LENGTH: float = 90.0
const SHORTEST_TRAIL: float = 70.0

@onready
var carry: Sprite2D = self.get_node("%Carry")
@onready
var trail: BrawlSheetSprite = self.get_node("%Trail")
var carried: String = ""

## The rig is behind the body, so that nothing covers his face. An empty `weapon` shows nothing.
func show_carry(player: BrawlPlayer, sprite: BrawlSheetSprite, art: BrawlArt, weapon: String) -> void:
	carry.visible = weapon != ""
	if weapon == "":
		return
	var has_icon: bool = art.carry_icons.has(weapon)
	if weapon != carried:
		var picture: Texture2D = art.carry_icons[weapon] if has_icon else BrawlArt.icon(art.look.items, weapon)
		carry.texture = picture
		carry.offset = Vector2(0.0 if has_icon else BrawlWeaponRig.CEL_GRIP * picture.get_width(), 0.0)
		carried = weapon
	carry.position = sprite.anchor("paw")
	carry.scale = Vector2(player.facing * BrawlLens.SHEET_SCALE, BrawlLens.SHEET_SCALE)
	carry.rotation = 0.0 if has_icon else player.facing * self.cel_tilt(player)

## It ends where the blow does, which for the whip is well outside the sheet's cell.
func show_trail(player: BrawlPlayer, sprite: BrawlSheetSprite, is_contact: bool) -> void:
	var move: Dictionary = player.attack.move
	trail.visible = is_contact and player.state == BrawlPlayer.State.ATTACK and move.weapon >= 0
	if not trail.visible:
		return
	var tip: Vector2 = sprite.anchor("tip")
	var reach: float = move.reach_px * BrawlLens.ZOOM
	var span: float = maxf(reach - absf(tip.x), BrawlWeaponRig.SHORTEST_TRAIL)
	trail.position = Vector2(player.facing * reach, tip.y)
	trail.stretch = Vector2(span / BrawlWeaponRig.TRAIL_LENGTH, 1.2)
	trail.show_after("trail", maxi(0, player.state_ticks - BrawlMoves.contact_tick(move)), player.facing)

func cel_tilt(player: BrawlPlayer) -> float:
	if player.state != BrawlPlayer.State.ATTACK:
		return BrawlWeaponRig.CEL_RESTING_TILT
	return BrawlWeaponRig.CEL_TILTS[BrawlHeroPose.attack_frame(player)]
