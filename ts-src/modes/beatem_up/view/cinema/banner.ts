import { Easing } from '../../../../stagecraft/easing';
import * as BrawlCatalog from '../../content/catalog';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';

/** The wide plate that names a district or announces a victory. Its text depends only on the stage flow. */
export class BrawlBanner extends Control {
  private static readonly FADE_TICKS: int = 16;
  /** The banner's top edge. In the finale it moves, so as to cover neither the leap nor the faces. */
  private static readonly USUAL_Y: float = 140.0;
  private static readonly FORCE_MERGE_Y: float = 14.0;
  private static readonly CELEBRATION_Y: float = 596.0;

  @onready headline: Label = this.get_node('%Headline') as Label;
  @onready detail: Label = this.get_node('%Detail') as Label;

  static is_title_up(flow: BrawlStageFlow): boolean {
    const is_playing = flow.phase === BrawlStageFlow.Phase.ENTRY || flow.is_fighting();
    return is_playing && flow.district_ticks < BrawlCatalog.TITLE_TICKS;
  }

  show_state(world: BrawlWorld): void {
    const flow = world.flow;
    const boss = world.crowd.boss;
    const district = world.encounter.district(world);
    const words = world.campaign.words;
    if (BrawlBanner.is_title_up(flow)) {
      const numbers = [world.encounter.district_index + 1, world.campaign.districts.length];
      const variant = world.variant.title();
      const place = variant === '' ? this.tr(words.district_number).format(numbers) : variant;
      this.announce(district.title, place, flow.district_ticks, BrawlCatalog.TITLE_TICKS);
    } else if (flow.phase === BrawlStageFlow.Phase.EXIT) {
      this.announce(words.district_cleared, district.title, flow.clock, BrawlCatalog.EXIT_TICKS);
    } else if (flow.phase === BrawlStageFlow.Phase.FORCE_MERGE && flow.clock < BrawlCatalog.FORCE_MERGE_DIVE_TICK) {
      this.announce(words.finisher, words.finisher_detail, flow.clock, BrawlCatalog.FORCE_MERGE_DIVE_TICK);
    } else if (boss !== null && flow.phase === BrawlStageFlow.Phase.BOSS_DOWN) {
      const ticks = BrawlCatalog.BOSS_DOWN_TICKS + BrawlBanner.FADE_TICKS;
      this.announce(words.boss_down, `+${boss.spec.bonus}`, flow.clock, ticks);
    } else if (flow.phase === BrawlStageFlow.Phase.CELEBRATION) {
      this.announce(words.cheer, words.cheer_detail, flow.clock, BrawlCatalog.CELEBRATION_TICKS);
    } else {
      this.visible = false;
    }
    if (this.visible) this.position = Vector2(this.position.x, this.top_edge(flow.phase));
  }

  private top_edge(phase: BrawlStageFlow.Phase): float {
    if (phase === BrawlStageFlow.Phase.FORCE_MERGE) return BrawlBanner.FORCE_MERGE_Y;
    return phase === BrawlStageFlow.Phase.CELEBRATION ? BrawlBanner.CELEBRATION_Y : BrawlBanner.USUAL_Y;
  }

  private announce(headline: string, detail: string, tick: int, ticks: int): void {
    this.visible = true;
    this.headline.text = headline;
    this.detail.text = detail;
    const opening = Easing.overshoot(tick, -1, BrawlBanner.FADE_TICKS);
    this.scale = Vector2(lerpf(1.3, 1.0, opening), opening);
    this.modulate = Color(Color.WHITE, Easing.ramp(ticks - tick, 0, BrawlBanner.FADE_TICKS));
  }
}
