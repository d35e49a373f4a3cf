import { BrawlCampaign } from '../../content/campaign';
import * as BrawlCatalog from '../../content/catalog';
import { type ThreatSpec } from '../../content/specs';
import { type CueEvent } from '../../rules/events';
import * as BrawlEffectTable from '../effect_table';
import { BrawlLens } from '../lens';
import { BrawlWarningView } from '../things/warning_view';
import { BrawlEffects } from './effects';

/** What a threat looks like as it fires: by its `impact` or `body` where it has one, and otherwise by its shape. */
export class BrawlImpacts {
  private static readonly BEAM_GAP_PX: float = 80.0;
  /** The half width of the area that an `impact` clip covers as drawn. */
  private static readonly IMPACT_PX: float = 52.0;
  private static readonly BOLTS: int = 3;
  private static readonly BOLT_WIDTH: float = 0.9;
  /** A bolt's length as drawn, in screen pixels. */
  private static readonly BOLT_LENGTH: float = 192.0;

  static show(effects: BrawlEffects, campaign: BrawlCampaign, cue: CueEvent): void {
    const threat = BrawlCampaign.named(campaign.threats, cue.name);
    const spot = BrawlLens.point(cue.x, cue.y);
    if (threat.impact !== '') {
      effects.emit(threat.impact, spot, threat.half_width_px / BrawlImpacts.IMPACT_PX);
      effects.play_on_road(BrawlEffectTable.SLAM, spot);
    } else if (threat.body === 'bolts') {
      BrawlImpacts.show_bolts(effects, threat, cue.x);
    } else if (threat.body === '') {
      BrawlImpacts.show_shape(effects, threat, cue);
    }
  }

  private static show_shape(effects: BrawlEffects, threat: ThreatSpec, cue: CueEvent): void {
    const spot = BrawlLens.point(cue.x, cue.y);
    const is_bomb: boolean = threat.shape === 'circle' && threat.projectile !== '' && threat.headings.length === 0;
    if (is_bomb || threat.shape === 'breach') effects.play_on_road(BrawlEffectTable.BLAST, spot);
    else if (threat.shape === 'circle') effects.play_on_road(BrawlEffectTable.SLAM, spot);
    else if (threat.shape === 'trap') effects.play_on_road(BrawlEffectTable.TRAP, spot);
    else if (threat.shape === 'column') {
      for (const index of range(1 + Math.floor(BrawlCatalog.DEPTH_PX / BrawlImpacts.BEAM_GAP_PX))) {
        const beam = effects.emit('scanner_beam', BrawlLens.point(cue.x, index * BrawlImpacts.BEAM_GAP_PX));
        beam.life_ticks = threat.live_ticks;
      }
    }
  }

  /** From the cloud to the far, middle and near ground, since the whole depth is struck. */
  private static show_bolts(effects: BrawlEffects, threat: ThreatSpec, at_x: float): void {
    for (const index of range(BrawlImpacts.BOLTS)) {
      const share = (index + 0.5) / BrawlImpacts.BOLTS;
      const aside_px: float = (index % 2 === 0 ? share - 0.5 : 0.0) * 2.0 * threat.half_width_px;
      const foot = BrawlLens.point(at_x + aside_px, share * BrawlCatalog.DEPTH_PX);
      const length = foot.y - BrawlWarningView.CLOUD_Y;
      const bolt = effects.emit(threat.projectile, Vector2(foot.x, foot.y - 0.5 * length));
      bolt.size = Vector2(BrawlImpacts.BOLT_WIDTH, length / BrawlImpacts.BOLT_LENGTH);
      bolt.life_ticks = threat.live_ticks;
      effects.play_on_road(BrawlEffectTable.BOLT, foot);
    }
    effects.play_on_road(BrawlEffectTable.THUNDER, BrawlLens.point(at_x, 0.0));
  }
}
