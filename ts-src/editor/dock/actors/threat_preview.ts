import * as BrawlCatalog from '../../../modes/beatem_up/content/catalog';
import * as BrawlHero from '../../../modes/beatem_up/content/hero';
import { type ThreatSpec } from '../../../modes/beatem_up/content/specs';
import { BrawlBody } from '../../../modes/beatem_up/rules/body';
import { BrawlShot } from '../../../modes/beatem_up/rules/foes/shot';
import { BrawlWarning } from '../../../modes/beatem_up/rules/foes/warning';
import { BrawlLens } from '../../../modes/beatem_up/view/lens';
import { BrawlAreaList } from '../../../modes/beatem_up/view/training/area_list';
import { DockActorClips } from './actor_clips';
import { DockPreview } from './preview';

/** A foe's attack on Normal. A subclass places the marks, and then poses the foe for each tick. */
export class DockThreatPreview extends DockPreview {
  /** How much of a shot's flight is kept in view. */
  private static readonly SHOT_VIEW_PX: float = 220.0;
  private static readonly JUMP_PX: float = (0.5 * BrawlHero.JUMP_SPEED * BrawlHero.JUMP_SPEED) / BrawlCatalog.GRAVITY;

  protected marks: BrawlWarning[] = [];
  private shots: BrawlShot[] = [];
  private last_clip: string = '';
  private clip_ticks: int = 0;

  constructor(
    clips: DockActorClips,
    protected readonly threat: ThreatSpec,
  ) {
    super(clips);
    if (threat.half_width_px > 0.0) {
      const size = `${roundi(2.0 * threat.half_width_px)} by ${roundi(2.0 * threat.half_depth_px)} px`;
      this.facts.push(
        `${threat.shape.capitalize()}, ${size}`,
        threat.height_px > DockThreatPreview.JUMP_PX
          ? 'Too high to jump'
          : `Hurts up to ${roundi(threat.height_px)} px high`,
      );
    }
    if (threat.sweep_px > 0.0) this.facts.push(`Travels ${roundi(threat.sweep_px)} px`);
    if (threat.headings.length > 0) this.facts.push(`Shots fly ${threat.shot_speed} px a tick`);
    this.add_span('Warning', 'warning', 0, threat.warn_ticks);
    this.add_span('Active', 'error', threat.warn_ticks, threat.live_ticks);
  }

  /** The place is from where the foe starts. */
  protected mark(ahead_px: float, down_px: float = 0.0, delay_ticks: int = 0): BrawlWarning {
    const warning = new BrawlWarning(0, this.threat);
    warning.place(DockPreview.START.x + ahead_px, DockPreview.START.y + down_px);
    warning.warn_ticks = this.threat.warn_ticks;
    warning.clock = -delay_ticks;
    this.marks.push(warning);
    for (const heading of this.threat.headings) {
      const far_x = warning.x + heading.forward * DockThreatPreview.SHOT_VIEW_PX;
      this.bounds = this.bounds.expand(BrawlLens.point(far_x, warning.y + BrawlCatalog.SHOT_HALF_DEPTH_PX));
    }
    return warning;
  }

  protected has_marks(): boolean {
    return this.marks.some((warning) => !warning.is_over());
  }

  /** Adds a tick with the first of these clips that the foe has, and steps the marks and shots. */
  protected add_tick(names: readonly string[], body: BrawlBody): void {
    const clip = this.clips.first_of(names);
    this.clip_ticks = clip.name === this.last_clip ? this.clip_ticks + 1 : 0;
    this.last_clip = clip.name;
    const areas = new BrawlAreaList();
    areas.add_feet(body);
    this.shots = this.shots.filter((shot) => shot.fly(-BrawlCatalog.AIM_PX, BrawlCatalog.AIM_PX));
    for (const warning of this.marks) {
      if (warning.clock >= 0 && !warning.is_over()) areas.add_warning(warning);
      const is_burst_due = (warning.clock - warning.warn_ticks) % BrawlCatalog.BURST_GAP_TICKS === 0;
      if (warning.is_live() && !warning.is_over() && is_burst_due) this.shoot(warning);
      warning.clock += 1;
    }
    this.add(clip, clip.frame_after(this.clip_ticks), body, areas);
    for (const shot of this.shots) areas.add_shot(shot);
  }

  private shoot(warning: BrawlWarning): void {
    for (const heading of this.threat.headings) this.shots.push(warning.make_shot(heading));
  }
}
