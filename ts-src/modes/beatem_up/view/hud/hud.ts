import { type GameEvent } from '../../../../core/simulation';
import { Easing } from '../../../../stagecraft/easing';
import { type HitEvent } from '../../rules/events';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlEnemy } from '../../rules/foes/enemy';
import { BrawlWorld } from '../../rules/world';
import { BrawlBanner } from '../cinema/banner';
import { BrawlPalette } from '../palette';
import { BrawlCoach } from './coach';
import { BrawlComboCounter } from './combo_counter';
import { BrawlFoeBar } from './foe_bar';
import { BrawlHints } from './hints';
import { BrawlMessages } from './messages';
import { BrawlMinimap } from './minimap';
import { BrawlPlayerPanel } from './player_panel';

/** The HUD. It is hidden during the story, the cinematics and the results. */
export class BrawlHud extends CanvasLayer {
  /** How long the name and health of an enemy stay up after a hit. */
  private static readonly TARGET_TICKS: int = 150;
  private static readonly BEATEN_TARGET_TICKS: int = 60;
  /** How far the combo counter and the messages move down for the boss bar. */
  private static readonly BOSS_BAR_ROOM: float = 66.0;
  /** How far the corner's map moves down, and the bars' right ends move in, for a partner's panel. */
  private static readonly PARTNER_ROOM: Vector2 = Vector2(140.0, 186.0);
  /** A second player is invited for this long in each district. */
  private static readonly INVITATION_TICKS: int = 720;

  has_free_seat: boolean = false;

  @onready player_panel: BrawlPlayerPanel = this.get_node('%PlayerPanel') as BrawlPlayerPanel;
  @onready private partner_panel: BrawlPlayerPanel = this.get_node('%PartnerPanel') as BrawlPlayerPanel;
  /** One for each seat. */
  @onready panels: BrawlPlayerPanel[] = [this.player_panel, this.partner_panel];
  @onready join_prompt: Control = this.get_node('%JoinPrompt') as Control;
  @onready wave: Label = this.get_node('%Wave') as Label;
  @onready combo: BrawlComboCounter = this.get_node('%Combo') as BrawlComboCounter;
  @onready boss_bar: BrawlFoeBar = this.get_node('%BossBar') as BrawlFoeBar;
  @onready enemy_bar: BrawlFoeBar = this.get_node('%EnemyBar') as BrawlFoeBar;
  @onready minimap: BrawlMinimap = this.get_node('%Minimap') as BrawlMinimap;
  @onready messages: BrawlMessages = this.get_node('%Messages') as BrawlMessages;
  @onready coach: BrawlCoach = this.get_node('%Coach') as BrawlCoach;
  @onready hints: BrawlHints = this.get_node('%Hints') as BrawlHints;
  @onready go_arrow: Control = this.get_node('%GoArrow') as Control;
  @onready private safe_area: Control = this.get_node('%SafeArea') as Control;
  @onready private go_picture: Control = this.get_node('%GoPicture') as Control;
  @onready private under_boss_bar: Control = this.get_node('%UnderBossBar') as Control;
  @onready private corner: Control = this.get_node('%Corner') as Control;
  /** The enemy that was hit last. */
  private target: BrawlEnemy | null = null;
  /** A fight is on, and the district's title has gone. */
  private is_clear: boolean = false;
  private shown_wave: int = -1;

  clear(): void {
    this.target = null;
    this.messages.clear();
  }

  show_event(world: BrawlWorld, event: GameEvent): void {
    if (event.type === 'hit') this.target = world.crowd.enemy_with_id((event as HitEvent).target);
    this.messages.show_event(world, event);
    this.coach.show_event(event);
  }

  /** What depends on the stage flow's phase alone. */
  show_phase(world: BrawlWorld): void {
    const flow = world.flow;
    const is_playing = flow.is_in_play();
    const is_title_up = BrawlBanner.is_title_up(flow);
    this.visible =
      is_playing || flow.phase === BrawlStageFlow.Phase.GAME_OVER || flow.phase === BrawlStageFlow.Phase.CHOICE;
    this.is_clear = flow.is_fighting() && !is_title_up;
    this.minimap.visible = is_playing && !is_title_up && !world.variant.mixes_districts();
    this.hints.visible = this.visible;
    // The veil covers only the street, and on a wide screen the HUD lies beside it.
    if (this.visible) this.safe_area.modulate = Color(Color.WHITE, 1.0 - flow.fade_share());
  }

  show_state(world: BrawlWorld): void {
    const is_clear = this.is_clear;
    this.show_wave(is_clear ? world.variant.wave_reached() : 0);
    this.join_prompt.visible = is_clear && this.has_free_seat && world.flow.district_ticks < BrawlHud.INVITATION_TICKS;
    this.go_arrow.visible = is_clear && world.encounter.is_gate_open;
    if (world.crowd.boss !== null || this.boss_bar.visible) this.show_boss(world);
    if (this.target !== null || this.enemy_bar.visible) this.show_target(world);
    this.messages.advance(is_clear);
    this.coach.show_state(world, is_clear);
    if (!this.visible) return;
    this.show_players(world);
    if (this.minimap.visible) this.minimap.show_state(world);
    this.hints.refresh();
    if (this.go_arrow.visible) this.go_picture.position = Vector2(12.0 * Easing.wave(world.tick, 36), 0.0);
  }

  /** 0 hides the label. */
  private show_wave(wave: int): void {
    if (wave === this.shown_wave) return;
    this.shown_wave = wave;
    this.wave.visible = wave > 0;
    this.wave.text = this.tr('WAVE {0}').format([wave]);
  }

  /** The counter shows the longer combo. */
  private show_players(world: BrawlWorld): void {
    const has_partner = world.seats[1].is_present;
    if (has_partner !== this.partner_panel.visible) this.make_room(has_partner ? 1.0 : -1.0);
    let best = world.players[0].score;
    for (const player of world.seats) {
      this.panels[player.seat].visible = player.is_present;
      if (!player.is_present) continue;
      this.panels[player.seat].show_state(world, player);
      if (player.score.hits > best.hits) best = player.score;
    }
    this.combo.show_score(world, best);
  }

  /** `way` is 1 as the partner's panel comes up, and -1 as it goes. */
  private make_room(way: float): void {
    const room = BrawlHud.PARTNER_ROOM;
    this.corner.offset_top += way * room.y;
    this.corner.offset_bottom += way * room.y;
    this.boss_bar.offset_right -= way * room.x;
    this.enemy_bar.offset_left -= way * room.x;
    this.enemy_bar.offset_right -= way * room.x;
  }

  private show_boss(world: BrawlWorld): void {
    const boss = world.crowd.boss;
    if (boss === null || boss.hp <= 0) {
      this.boss_bar.clear();
    } else {
      const spec = boss.spec;
      const title: string = spec.is_final
        ? `${this.tr(spec.title)} · ${this.tr(boss.phase().title)}`
        : this.tr(world.campaign.words.boss_bar).format([this.tr(spec.title)]);
      this.boss_bar.show_foe(boss, title, spec.hp, spec.is_final ? BrawlPalette.DANGER : BrawlPalette.GOLD);
    }
    this.under_boss_bar.position = Vector2(0.0, this.boss_bar.visible ? BrawlHud.BOSS_BAR_ROOM : 0.0);
  }

  private show_target(world: BrawlWorld): void {
    const enemy = this.target;
    if (enemy === null || !world.flow.is_fighting() || this.is_stale(world, enemy)) {
      this.enemy_bar.clear();
      this.target = null;
    } else this.enemy_bar.show_foe(enemy, enemy.spec.title, enemy.spec.hp, BrawlPalette.PINK);
  }

  private is_stale(world: BrawlWorld, enemy: BrawlEnemy): boolean {
    return world.tick - enemy.flash_tick > (enemy.hp > 0 ? BrawlHud.TARGET_TICKS : BrawlHud.BEATEN_TARGET_TICKS);
  }
}
