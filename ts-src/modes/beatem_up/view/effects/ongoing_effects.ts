import { ScreenMetrics } from '../../../../shell/screen/screen_metrics';
import * as BrawlFoes from '../../content/foes';
import { BrawlBody } from '../../rules/body';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlEnemy } from '../../rules/foes/enemy';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlHeal } from '../../rules/traits/heal';
import { BrawlWorld } from '../../rules/world';
import { BrawlCast } from '../actors/cast';
import * as BrawlEffectTable from '../effect_table';
import { BrawlLens } from '../lens';
import { BrawlPalette } from '../palette';
import { BrawlEffects } from './effects';
import { BrawlWeather } from './weather';

/** Effects that repeat while a state lasts: dust, after-images, weather, a boss blowing up, confetti. */
export class BrawlOngoingEffects extends Node {
  private static readonly STRIDE_TICKS: int = 13;
  private static readonly HEEL_PX: float = 14.0;
  private static readonly SPIN_GAP_TICKS: int = 8;
  private static readonly GHOST_GAP_TICKS: int = 4;
  private static readonly FAST_CLIPS: string[] = ['dash', 'dash_attack', 'dodge'];
  private static readonly BODY_GONE_TICK: int = BrawlFoes.DEFEATED_TICKS - 12;
  private static readonly CURE_GAP_TICKS: int = 5;
  private static readonly CURE_TICKS: int = 22;
  private static readonly HEALER_HEIGHT_PX: float = 90.0;
  private static readonly PATIENT_HEIGHT_PX: float = 70.0;
  private static readonly BLAST_GAP_TICKS: int = 11;
  private static readonly BLASTS_TICKS: int = 60;
  /** A `Vector2` is the range of a random number. Speeds are in screen pixels a tick. */
  private static readonly BLAST_ASIDE_PX: Vector2 = Vector2(-45.0, 45.0);
  private static readonly BLAST_HEIGHT_PX: Vector2 = Vector2(20.0, 130.0);
  private static readonly CONFETTI_DRIFT: Vector2 = Vector2(-3.0, 3.0);
  private static readonly CONFETTI_FALL: float = 2.0;
  private static readonly CANNON_GAP_TICKS: int = 80;
  private static readonly CANNON_PIECES: int = 26;
  private static readonly CANNON_SPEED_X: Vector2 = Vector2(4.0, 24.0);
  private static readonly CANNON_SPEED_Y: Vector2 = Vector2(-30.0, -14.0);

  @onready private effects: BrawlEffects = this.get_node('%Effects') as BrawlEffects;
  @onready private cast: BrawlCast = this.get_node('%Cast') as BrawlCast;

  show_state(world: BrawlWorld): void {
    if (world.hit_stop_ticks > 0 || !this.effects.is_visible_in_tree()) return;
    const flow = world.flow;
    for (const player of world.players) this.trail_hero(world, player);
    BrawlWeather.show(this.effects, world);
    if (flow.is_fighting()) this.trail_foes(world);
    else if (flow.phase === BrawlStageFlow.Phase.CELEBRATION) this.throw_confetti(flow.clock);
    else if (flow.phase === BrawlStageFlow.Phase.BOSS_DOWN) this.blow_up(world.crowd.boss, flow.clock);
  }

  private trail_hero(world: BrawlWorld, player: BrawlPlayer): void {
    const hero = this.cast.heroes[player.seat];
    const clip = hero.pose.clip;
    if ((clip === 'run' || clip === 'dash') && world.tick % BrawlOngoingEffects.STRIDE_TICKS === 0) {
      const heel = BrawlLens.point(player.x - player.facing * BrawlOngoingEffects.HEEL_PX, player.y);
      this.effects.play_on_road(BrawlEffectTable.STRIDE, heel, player.facing);
    } else if (clip === 'special' && world.tick % BrawlOngoingEffects.SPIN_GAP_TICKS === 0) {
      this.effects.play_on_road(BrawlEffectTable.SPIN, hero.position);
    }
    if (world.tick % BrawlOngoingEffects.GHOST_GAP_TICKS !== 0) return;
    const is_boosted = clip === 'run' && player.statuses.speed_share() > 1.0;
    const is_flying = clip === 'force_merge' && player.z > 0.0;
    const is_fast = is_boosted || is_flying || BrawlOngoingEffects.FAST_CLIPS.includes(clip);
    if (is_fast) this.effects.emit_ghost(hero, BrawlPalette.CYAN);
  }

  private trail_foes(world: BrawlWorld): void {
    for (const enemy of world.crowd.enemies) {
      const state = enemy.state;
      if (state === BrawlEnemy.State.HEALING) this.emit_heal_particles(world, enemy);
      if (state !== BrawlEnemy.State.DEFEATED || enemy.state_ticks !== BrawlOngoingEffects.BODY_GONE_TICK) continue;
      this.effects.play(BrawlEffectTable.BODY_GONE, BrawlLens.over(enemy, 0.0), BrawlLens.point(enemy.x, enemy.y));
    }
    if (world.tick % BrawlOngoingEffects.GHOST_GAP_TICKS !== 0) return;
    for (const warning of world.threats.warnings) {
      const charger =
        warning.spec.shape === 'lane' && warning.is_live() ? this.cast.actor_with_id(warning.owner_id) : null;
      if (charger === null) continue;
      this.effects.emit_ghost(charger, BrawlPalette.PINK);
      this.effects.play_on_road(BrawlEffectTable.CHARGE, charger.position, warning.facing);
    }
  }

  /** A stream from the healer to each enemy that its cast will heal. */
  private emit_heal_particles(world: BrawlWorld, healer: BrawlEnemy): void {
    if (healer.state_ticks % BrawlOngoingEffects.CURE_GAP_TICKS !== 1) return;
    for (const patient of world.crowd.enemies) {
      if (!BrawlHeal.can_be_healed(patient)) continue;
      const cure = this.effects.emit('cure', BrawlLens.over(healer, BrawlOngoingEffects.HEALER_HEIGHT_PX));
      cure.travel_to(BrawlLens.over(patient, BrawlOngoingEffects.PATIENT_HEIGHT_PX), BrawlOngoingEffects.CURE_TICKS);
    }
  }

  private blow_up(boss: BrawlBody | null, clock: int): void {
    const is_due = clock <= BrawlOngoingEffects.BLASTS_TICKS && clock % BrawlOngoingEffects.BLAST_GAP_TICKS === 0;
    if (boss === null || !is_due) return;
    const at_x = boss.x + this.effects.roll(BrawlOngoingEffects.BLAST_ASIDE_PX);
    const at_z = boss.z + this.effects.roll(BrawlOngoingEffects.BLAST_HEIGHT_PX);
    this.effects.play(BrawlEffectTable.BOSS_BLAST, BrawlLens.point(at_x, boss.y, at_z), BrawlLens.point(at_x, boss.y));
  }

  /** A steady fall from above, and a volley from each bottom corner now and then. */
  private throw_confetti(clock: int): void {
    const effects = this.effects;
    const centre = effects.camera.position;
    const half = gd.ops.div(gd.ops.mul(ScreenMetrics.PICTURE, 0.5), effects.camera.zoom);
    if (clock % 2 === 0) {
      const from = Vector2(centre.x + effects.roll(Vector2(-half.x, half.x)), centre.y - half.y);
      const drift = effects.roll(BrawlOngoingEffects.CONFETTI_DRIFT);
      effects.emit_confetti(from, Vector2(drift, BrawlOngoingEffects.CONFETTI_FALL));
    }
    if (clock % BrawlOngoingEffects.CANNON_GAP_TICKS !== 1) return;
    for (const index of range(2 * BrawlOngoingEffects.CANNON_PIECES)) {
      const side: float = index % 2 === 0 ? -1.0 : 1.0;
      const speed_x = -side * effects.roll(BrawlOngoingEffects.CANNON_SPEED_X);
      const velocity = Vector2(speed_x, effects.roll(BrawlOngoingEffects.CANNON_SPEED_Y));
      effects.emit_confetti(Vector2(centre.x + side * half.x, centre.y + half.y), velocity);
    }
  }
}
