import { type GameEvent } from '../../../../core/simulation';
import { BrawlEnemy } from '../../rules/enemy';
import { type HitEvent } from '../../rules/events';
import { BrawlStageFlow } from '../../rules/stage_flow';
import { BrawlWorld } from '../../rules/world';
import { BrawlBanner } from '../cinema/banner';
import { BrawlEasing } from '../easing';
import { BrawlPalette } from '../palette';
import { BrawlCoach } from './coach';
import { BrawlComboCounter } from './combo_counter';
import { BrawlFoeBar } from './foe_bar';
import { BrawlHints } from './hints';
import { BrawlMessages } from './messages';
import { BrawlMinimap } from './minimap';
import { BrawlPlayerPanel } from './player_panel';

/** Everything that informs play. It gives way to the story, the cinematics and the results. */
export class BrawlHud extends CanvasLayer {
  /** How long the name and health of an enemy stay up after a hit. */
  private static readonly TARGET_TICKS: int = 150;
  private static readonly BEATEN_TARGET_TICKS: int = 60;
  /** How far the combo counter and the messages move down for the boss bar. */
  private static readonly BOSS_BAR_ROOM: float = 66.0;

  @onready player_panel: BrawlPlayerPanel = this.get_node('%PlayerPanel') as BrawlPlayerPanel;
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
  /** The enemy that was hit last. */
  private target: BrawlEnemy | null = null;

  clear(): void {
    this.target = null;
    this.messages.clear();
  }

  show_event(world: BrawlWorld, event: GameEvent): void {
    if (event.type === 'hit') this.target = world.crowd.enemy_with_id((event as HitEvent).target);
    this.messages.show_event(world, event);
    this.coach.show_event(event);
  }

  show_state(world: BrawlWorld): void {
    const phase = world.flow.phase;
    const is_playing = phase >= BrawlStageFlow.Phase.ENTRY && phase <= BrawlStageFlow.Phase.EXIT;
    this.visible = is_playing || phase === BrawlStageFlow.Phase.GAME_OVER;
    const is_clear = world.flow.is_fighting() && !BrawlBanner.is_title_up(world.flow);
    this.minimap.visible = is_playing && !BrawlBanner.is_title_up(world.flow);
    this.hints.visible = this.visible;
    this.go_arrow.visible = is_clear && world.encounter.is_gate_open;
    this.show_boss(world);
    this.show_target(world);
    this.messages.advance(is_clear);
    this.coach.show_state(world, is_clear);
    if (!this.visible) return;
    // The veil covers only the street, and on a wide screen the HUD lies beside it.
    this.safe_area.modulate = BrawlEasing.faded(1.0 - world.flow.veil());
    this.player_panel.show_state(world, world.players[0]);
    this.combo.show_score(world.players[0].score, world.flow.is_fighting());
    if (this.minimap.visible) this.minimap.show_state(world);
    this.hints.keep_up();
    if (this.go_arrow.visible) this.go_picture.position = Vector2(12.0 * BrawlEasing.wave(world.tick, 36), 0.0);
  }

  private show_boss(world: BrawlWorld): void {
    const boss = world.crowd.boss;
    if (boss === null || boss.hp <= 0) {
      this.boss_bar.clear();
    } else {
      const spec = boss.spec;
      const title: string = spec.is_final
        ? `${this.tr(spec.title)} · ${this.tr(boss.phase().title)}`
        : this.tr('DISTRICT BOSS · {0}').format([this.tr(spec.title)]);
      this.boss_bar.show_foe(boss, title, spec.hp, spec.is_final ? BrawlPalette.DANGER : BrawlPalette.GOLD);
    }
    this.under_boss_bar.position = Vector2(0.0, this.boss_bar.visible ? BrawlHud.BOSS_BAR_ROOM : 0.0);
  }

  private show_target(world: BrawlWorld): void {
    const enemy = this.target;
    if (enemy === null || !world.flow.is_fighting() || this.is_old_news(world, enemy)) this.enemy_bar.clear();
    else this.enemy_bar.show_foe(enemy, enemy.spec.title, enemy.spec.hp, BrawlPalette.PINK);
  }

  private is_old_news(world: BrawlWorld, enemy: BrawlEnemy): boolean {
    return world.tick - enemy.flash_tick > (enemy.hp > 0 ? BrawlHud.TARGET_TICKS : BrawlHud.BEATEN_TARGET_TICKS);
  }
}
