import * as BrawlCatalog from '../../../modes/beatem_up/content/catalog';
import * as BrawlFoes from '../../../modes/beatem_up/content/foes';
import { type BossAttack } from '../../../modes/beatem_up/content/specs';
import { BrawlArc } from '../../../modes/beatem_up/rules/arc';
import { BrawlBossBase } from '../../../modes/beatem_up/rules/bosses/boss_base';
import * as BrawlBossClips from '../../../modes/beatem_up/view/actors/boss_clips';
import { DockActorClips } from './actor_clips';
import { DockPreview } from './preview';
import { DockThreatPreview } from './threat_preview';

/** An attack of a boss's routine, at a Hoppy who stands in the middle lane. */
export class DockBossPreview extends DockThreatPreview {
  private static readonly TARGET_PX: float = BrawlFoes.BOSS_STANDOFF_PX;
  /** Counted from the middle lane. In play, the dice choose a storm's gap. */
  private static readonly VOLLEY_LANES: int[] = [-2, 0, 2];
  private static readonly STORM_LANES: int[] = [-2, -1, 0, 2];

  constructor(
    clips: DockActorClips,
    private readonly step: BossAttack,
  ) {
    super(clips, step.threat);
    this.place_marks();
    const over_tick = step.threat.warn_ticks + step.threat.live_ticks;
    if (step.move === 'bombard')
      this.facts.push(`${BrawlFoes.BOMBARD_LOBS} lobs, ${BrawlFoes.BOMBARD_GAP_TICKS} ticks apart`);
    else this.add_span('Recovery', 'accent', over_tick, step.ticks);
    const end_tick = step.move === 'bombard' ? step.ticks : over_tick + step.ticks;
    while (this.moments.length < end_tick || this.has_marks()) this.add_pose();
  }

  private place_marks(): void {
    const move = this.step.move;
    if (move === 'leap' || move === 'dash') {
      this.mark(move === 'leap' ? DockBossPreview.TARGET_PX : 0.0);
    } else if (move === 'bombard') {
      for (const lob of range(BrawlFoes.BOMBARD_LOBS)) {
        this.mark(DockBossPreview.TARGET_PX, 0.0, lob * BrawlFoes.BOMBARD_GAP_TICKS);
      }
    } else if (move === 'shelter') {
      for (const side of [-1, 1]) this.mark(side * (BrawlFoes.SHELTER_PX + this.threat.half_width_px));
    } else {
      const lanes = move === 'storm' ? DockBossPreview.STORM_LANES : DockBossPreview.VOLLEY_LANES;
      for (const lane of lanes) {
        this.mark(0.0, (lane * BrawlCatalog.DEPTH_PX) / BrawlFoes.BOSS_LANES);
      }
    }
  }

  private add_pose(): void {
    const mark = this.marks[0];
    const body = DockPreview.body_at(this.step.move === 'dash' ? mark.live_x() : 0.0);
    let pose = this.step.move === 'shelter' ? BrawlBossBase.Pose.SHELTER : BrawlBossBase.Pose.CAST;
    if (this.step.move === 'dash') {
      // Warnings step after bosses, so the pose changes a tick after the mark.
      pose = mark.clock > mark.warn_ticks ? BrawlBossBase.Pose.DASH : BrawlBossBase.Pose.DASH_WIND_UP;
    } else if (this.step.move === 'leap') {
      const flight_tick = mark.clock - mark.release_tick();
      const flight_ticks = Math.max(1, this.threat.flight_ticks);
      pose = flight_tick <= 0 ? BrawlBossBase.Pose.WIND_UP : BrawlBossBase.Pose.LEAP;
      if (mark.is_live()) pose = BrawlBossBase.Pose.LANDED;
      body.x = mark.x * clampf(flight_tick / flight_ticks, 0.0, 1.0);
      body.z = BrawlArc.height(flight_tick, flight_ticks, BrawlFoes.BOSS_LEAP_HEIGHT_PX);
    }
    this.add_tick(BrawlBossClips.OF_POSE[pose], body);
  }
}
