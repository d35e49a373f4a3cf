import { BrawlCampaign } from '../../modes/beatem_up/content/campaign';
import * as Format from '../../modes/beatem_up/content/districts/format';
import { BrawlArt } from '../../modes/beatem_up/view/art';
import { BrawlDistrictNode } from '../../modes/beatem_up/view/districts/district_node';
import { BrawlHazardNode } from '../../modes/beatem_up/view/districts/hazard_node';
import { BrawlPartNode } from '../../modes/beatem_up/view/districts/part_node';
import { BrawlPickupNode } from '../../modes/beatem_up/view/districts/pickup_node';
import { BrawlPropNode } from '../../modes/beatem_up/view/districts/prop_node';
import { BrawlRoomNode } from '../../modes/beatem_up/view/districts/room_node';
import { BrawlSpawnNode } from '../../modes/beatem_up/view/districts/spawn_node';
import { BrawlWaveNode } from '../../modes/beatem_up/view/districts/wave_node';
import { Sheets } from '../../stagecraft/sheets';
import { DistrictLineUp } from './line_up';
import { DistrictReview } from './review';

/** Gives each part of a district its art from the game. A click on a picture selects its part. */
export class DistrictPreviews {
  private static readonly GROUP: string = '_district_preview';
  private static readonly MIDDLE_Y: float = 0.5 * (Format.BAND_TOP + Format.BAND_BOTTOM);
  private static readonly BOSS_INSET: float = 330.0;
  /** Things are drawn from the back of the street to its front, and all behind the scenery's foreground at 50. */
  private static readonly DEPTH_LAYERS: int = 40;

  static show(district: BrawlDistrictNode, { campaign, art }: DistrictReview): void {
    for (const old of district.get_tree().get_nodes_in_group(DistrictPreviews.GROUP)) old.free();
    if (campaign === null || art === null) return;
    for (const part of DistrictReview.parts_of(district)) DistrictPreviews.show_part(part, campaign, art);
  }

  private static show_part(part: BrawlPartNode, campaign: BrawlCampaign, art: BrawlArt): void {
    const parent = part.get_parent();
    if (part instanceof BrawlSpawnNode) {
      const enemy = campaign.roster.enemies.find((row) => row.name === part.enemy);
      if (enemy !== undefined) DistrictPreviews.add_actor(part, art, enemy.sheet, Vector2.ZERO);
    } else if (part instanceof BrawlWaveNode && parent instanceof BrawlRoomNode) {
      const slot = DistrictLineUp.slot(parent, part, BrawlSpawnNode.all_in(part).length);
      DistrictPreviews.add_actor(part, art, part.ally, slot);
    } else if (part instanceof BrawlPropNode) {
      DistrictPreviews.add(part, art.prop_sheet(part.prop), `${part.prop}_intact`, Vector2.ZERO);
      DistrictPreviews.add(part, art.look.items, part.drop, Vector2(70.0, 12.0));
    } else if (part instanceof BrawlPickupNode) {
      DistrictPreviews.add(part, art.look.items, part.item, Vector2.ZERO);
    } else if (part instanceof BrawlHazardNode) {
      const hazard = campaign.roster.hazards.find((row) => row.name === part.hazard);
      if (hazard !== undefined)
        DistrictPreviews.add(part, art.look.projectiles, hazard.threat.projectile, Vector2.ZERO);
    } else if (part instanceof BrawlDistrictNode) {
      DistrictPreviews.show_boss(part, campaign, art);
    }
  }

  private static show_boss(district: BrawlDistrictNode, campaign: BrawlCampaign, art: BrawlArt): void {
    const boss = campaign.roster.bosses.find((row) => row.name === district.boss);
    const last = BrawlRoomNode.all_in(district).at(-1);
    if (boss === undefined || last === undefined) return;
    const sheet = art.has_sheet(boss.phases[0].sheet) ? boss.phases[0].sheet : boss.stand_in.sheet;
    const at = Vector2(last.position.x + last.width - DistrictPreviews.BOSS_INSET, DistrictPreviews.MIDDLE_Y);
    DistrictPreviews.add_actor(district, art, sheet, at);
  }

  private static add_actor(part: BrawlPartNode, art: BrawlArt, sheet: string, at: Vector2): void {
    if (art.has_sheet(sheet)) DistrictPreviews.add(part, art.sheet(sheet), 'idle', at);
  }

  private static add(part: BrawlPartNode, sheet: SpriteFrames, clip_name: string, at: Vector2): void {
    const clips = Sheets.clips_of(sheet);
    if (!clips.has(clip_name)) return;
    const depth = inverse_lerp(Format.BAND_TOP, Format.BAND_BOTTOM, part.position.y + at.y);
    const sprite = new Sprite2D();
    sprite.texture = clips[clip_name].frames[0];
    sprite.centered = false;
    sprite.offset = clips[clip_name].corner;
    sprite.position = at;
    sprite.scale = gd.ops.mul(Vector2.ONE, Format.ZOOM / Sheets.scale_of(sheet));
    sprite.z_index = roundi(clampf(depth, 0.0, 1.0) * DistrictPreviews.DEPTH_LAYERS);
    sprite.add_to_group(DistrictPreviews.GROUP);
    part.add_child(sprite, false, Node.INTERNAL_MODE_FRONT);
    // The editor takes a click on an owned node as a click on its owner. The root's own nodes would be saved.
    if (!(part instanceof BrawlDistrictNode)) sprite.owner = part;
  }
}
