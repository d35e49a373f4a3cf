import { type GameEvent } from '../../../../core/simulation';
import { Saves } from '../../../../shell/saves/saves';
import { Easing } from '../../../../stagecraft/easing';
import * as BrawlCatalog from '../../content/catalog';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';
import * as BrawlEffectTable from '../effect_table';
import { BrawlBanner } from './banner';
import { BrawlRankCard } from './rank_card';

/** What frames the moments between fights: letterbox, banner, rank card, knockout stamp, flashes and the veil. */
export class BrawlCinema extends CanvasLayer {
  private static readonly BAR_TICKS: int = 20;
  private static readonly STAMP_TICKS: int = 8;
  private static readonly FLASH_DECAY: float = 0.88;
  private static readonly RANK_DELAY_TICKS: int = 30;

  /** How far in the bars are, from 0 to 1. */
  letterbox: float = 0.0;
  @onready banner: BrawlBanner = this.get_node('%Banner') as BrawlBanner;
  @onready rank_card: BrawlRankCard = this.get_node('%RankCard') as BrawlRankCard;
  @onready stamp: TextureRect = this.get_node('%Stamp') as TextureRect;
  @onready veil: ColorRect = this.get_node('%Veil') as ColorRect;
  @onready flash: ColorRect = this.get_node('%Flash') as ColorRect;
  @onready private top_bar: Control = this.get_node('%TopBar') as Control;
  @onready private bottom_bar: Control = this.get_node('%BottomBar') as Control;

  /** 1 through the knockout, and back to 0 as it ends. */
  static knockout_hold(clock: int): float {
    return smoothstep(0.0, 1.0, Easing.ramp(BrawlCatalog.KNOCKOUT_TICKS - clock, 0, BrawlCinema.BAR_TICKS));
  }

  clear(): void {
    this.flash.color = Color.TRANSPARENT;
  }

  show_event(event: GameEvent): void {
    if (!(event.type in BrawlEffectTable.EVENTS)) return;
    const flash = BrawlEffectTable.EVENTS[event.type].flash;
    if (flash === undefined) return;
    this.flash.color = flash;
    this.flash.visible = true;
  }

  show_phase(world: BrawlWorld): void {
    const flow = world.flow;
    this.banner.show_state(world);
    this.rank_card.show_rank(world, this.rank_ticks(flow));
    this.show_letterbox(flow);
    this.show_stamp(flow);
    this.veil.color = Color(this.veil.color, this.darkness(flow));
    this.veil.visible = this.veil.color.a > 0.0;
  }

  fade_flash(): void {
    if (!this.flash.visible) return;
    this.flash.modulate = Color(Color.WHITE, Saves.settings.share('flash'));
    this.flash.visible = this.flash.color.a > 0.01;
    if (this.flash.visible) this.flash.color = Color(this.flash.color, this.flash.color.a * BrawlCinema.FLASH_DECAY);
  }

  /** The celebration also ends on black, where the epilogue starts. */
  private darkness(flow: BrawlStageFlow): float {
    if (flow.phase !== BrawlStageFlow.Phase.CELEBRATION) return flow.fade_share();
    return 1.0 - Easing.ramp(BrawlCatalog.CELEBRATION_TICKS - flow.clock, 0, BrawlCatalog.FADE_TICKS);
  }

  /** How long the rank card has been up; below zero while it is not. */
  private rank_ticks(flow: BrawlStageFlow): int {
    switch (flow.phase) {
      case BrawlStageFlow.Phase.BOSS_DOWN:
        return flow.clock - BrawlCinema.RANK_DELAY_TICKS;
      case BrawlStageFlow.Phase.EXIT:
        return flow.clock + BrawlCatalog.BOSS_DOWN_TICKS - BrawlCinema.RANK_DELAY_TICKS;
      default:
        return -1;
    }
  }

  private show_letterbox(flow: BrawlStageFlow): void {
    const closing = Easing.ease_out(flow.clock, 0, BrawlCinema.BAR_TICKS);
    if (flow.phase === BrawlStageFlow.Phase.KNOCKOUT) this.letterbox = closing * BrawlCinema.knockout_hold(flow.clock);
    else this.letterbox = flow.phase === BrawlStageFlow.Phase.CELEBRATION ? closing : 0.0;
    this.top_bar.visible = this.letterbox > 0.0;
    this.bottom_bar.visible = this.letterbox > 0.0;
    if (this.letterbox === 0.0) return;
    this.top_bar.scale = Vector2(1.0, this.letterbox);
    this.bottom_bar.scale = Vector2(1.0, this.letterbox);
  }

  /** The stamp shrinks onto the screen, fastest at the end. */
  private show_stamp(flow: BrawlStageFlow): void {
    this.stamp.visible = flow.phase === BrawlStageFlow.Phase.KNOCKOUT && flow.clock >= BrawlCatalog.KNOCKOUT_CARD_TICK;
    if (!this.stamp.visible) return;
    const landed = Easing.ramp(flow.clock, BrawlCatalog.KNOCKOUT_CARD_TICK - 1, BrawlCinema.STAMP_TICKS);
    this.stamp.scale = gd.ops.mul(Vector2.ONE, lerpf(2.6, 1.0, landed * landed));
    this.stamp.modulate = Color(Color.WHITE, landed);
  }
}
