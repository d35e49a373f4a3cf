import { BrawlCampaign } from '../../content/campaign';
import * as BrawlCatalog from '../../content/catalog';
import { type ThreatSpec } from '../../content/specs';
import { type CueEvent } from '../../rules/events';
import { BrawlLens } from '../lens';
import { BrawlStage } from '../stage/stage';
import { BrawlWeather } from './weather';

/** What a threat looks like as it fires: by its style where it has one, and otherwise by its shape. */
export class BrawlImpacts {
  private static readonly BLAST_HEIGHT_PX: float = 23.0;
  private static readonly BEAM_GAP_PX: float = 80.0;
  /** The half width of the area that a styled impact covers as drawn. */
  private static readonly IMPACT_PX: float = 52.0;

  static show(stage: BrawlStage, campaign: BrawlCampaign, cue: CueEvent): void {
    const threat = BrawlCampaign.named(campaign.threats, cue.name);
    const spot = BrawlLens.point(cue.x, cue.y);
    if (threat.impact !== '') {
      stage.effects.burst(threat.impact, spot, threat.half_width_px / BrawlImpacts.IMPACT_PX);
      stage.effects.scuff('landing', spot, 1.4);
      stage.camera.jolt(0.3);
    } else if (threat.body === 'bolts') {
      BrawlWeather.strike(stage, threat, cue.x);
    } else if (threat.body === '') {
      BrawlImpacts.by_shape(stage, threat, cue);
    }
  }

  private static by_shape(stage: BrawlStage, threat: ThreatSpec, cue: CueEvent): void {
    const spot = BrawlLens.point(cue.x, cue.y);
    const is_bomb: boolean = threat.shape === 'circle' && threat.projectile !== '' && threat.headings.length === 0;
    if (is_bomb || threat.shape === 'breach') {
      stage.effects.burst('explosion', BrawlLens.point(cue.x, cue.y, BrawlImpacts.BLAST_HEIGHT_PX));
      stage.camera.jolt(0.4);
    } else if (threat.shape === 'circle') {
      stage.effects.scuff('landing', spot, 1.4);
      stage.camera.jolt(0.3);
    } else if (threat.shape === 'trap') {
      stage.effects.burst('trap_snap', spot);
    } else if (threat.shape === 'column') {
      for (const index of range(1 + Math.floor(BrawlCatalog.DEPTH_PX / BrawlImpacts.BEAM_GAP_PX))) {
        const beam = stage.effects.burst('scanner_beam', BrawlLens.point(cue.x, index * BrawlImpacts.BEAM_GAP_PX));
        beam.life_ticks = threat.live_ticks;
      }
    }
  }
}
