import { SheetSprite } from '../../../../stagecraft/sheet_sprite';
import { Sheets } from '../../../../stagecraft/sheets';
import { BrawlMoves } from '../../content/moves';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlArt } from '../art';
import { BrawlLens } from '../lens';
import { BrawlHeroPose } from './hero_pose';

/** What an armed sheet cannot show: the weapon in a pose that it has no frame for, and the trail of a swing. */
export class BrawlWeaponRig extends Node2D {
  /** How far a weapon with no sheet is tilted in the wind-up, contact and follow-through, in radians. */
  private static readonly ITEM_TILTS: float[] = [-2.0, 0.0, 0.6];
  private static readonly ITEM_RESTING_TILT: float = -0.9;
  /** Such a weapon's grip, as a share of its length back from its middle. */
  private static readonly ITEM_GRIP: float = 0.3;
  /** The trail's length as drawn, and the least that is shown, in screen pixels. */
  private static readonly TRAIL_LENGTH: float = 90.0;
  private static readonly SHORTEST_TRAIL: float = 70.0;

  @onready carry: Sprite2D = this.get_node('%Carry') as Sprite2D;
  @onready trail: SheetSprite = this.get_node('%Trail') as SheetSprite;
  private carried: string = '';

  /** The rig is behind the body, so that nothing covers his face. An empty `weapon` shows nothing. */
  show_carry(player: BrawlPlayer, sprite: SheetSprite, art: BrawlArt, weapon: string): void {
    this.carry.visible = weapon !== '';
    if (weapon === '') return;
    const has_icon = art.carry_icons.has(weapon);
    if (weapon !== this.carried) {
      const picture: Texture2D = has_icon ? art.carry_icons[weapon] : Sheets.icon_of(art.look.items, weapon);
      this.carry.texture = picture;
      this.carry.offset = Vector2(has_icon ? 0.0 : BrawlWeaponRig.ITEM_GRIP * picture.get_width(), 0.0);
      this.carried = weapon;
    }
    this.carry.position = sprite.anchor('paw');
    this.carry.scale = Vector2(player.facing * this.carry.scale.y, this.carry.scale.y);
    this.carry.rotation = has_icon ? 0.0 : player.facing * this.item_tilt(player);
  }

  /** The trail ends at the blow's reach, which for the whip is well outside the sheet's cell. */
  show_trail(player: BrawlPlayer, sprite: SheetSprite, is_contact: boolean): void {
    const move = player.attack.move;
    this.trail.visible = is_contact && player.state === BrawlPlayer.State.ATTACK && move.weapon >= 0;
    if (!this.trail.visible) return;
    const tip = sprite.anchor('tip');
    const reach: float = move.reach_px * BrawlLens.ZOOM;
    const span = Math.max(reach - Math.abs(tip.x), BrawlWeaponRig.SHORTEST_TRAIL);
    this.trail.position = Vector2(player.facing * reach, tip.y);
    this.trail.set_stretch(Vector2(span / BrawlWeaponRig.TRAIL_LENGTH, 1.2));
    this.trail.show_after('trail', Math.max(0, player.state_ticks - BrawlMoves.contact_tick(move)), player.facing);
  }

  private item_tilt(player: BrawlPlayer): float {
    if (player.state !== BrawlPlayer.State.ATTACK) return BrawlWeaponRig.ITEM_RESTING_TILT;
    return BrawlWeaponRig.ITEM_TILTS[BrawlHeroPose.attack_frame(player)];
  }
}
