import * as BrawlFoes from '../../content/foes';
import { BrawlEnemy } from '../../rules/foes/enemy';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlHeal } from '../../rules/traits/heal';
import { BrawlWorld } from '../../rules/world';
import { BrawlLens } from '../lens';
import { BrawlPalette } from '../palette';
import { BrawlStage } from '../stage/stage';
import { BrawlWeather } from './weather';

/** Effects that go on for as long as something does: running dust, after-images, a boss blowing up, confetti. */
export class BrawlFlourishes {
  private static readonly STRIDE_TICKS: int = 13;
  private static readonly GHOST_GAP_TICKS: int = 4;
  private static readonly CURE_GAP_TICKS: int = 5;
  private static readonly CURE_TICKS: int = 22;
  private static readonly BLAST_GAP_TICKS: int = 11;
  private static readonly BLASTS_TICKS: int = 60;
  private static readonly CANNON_GAP_TICKS: int = 80;
  private static readonly CANNON_PIECES: int = 26;

  static add(stage: BrawlStage, world: BrawlWorld): void {
    if (world.hit_stop_ticks > 0) return;
    const flow = world.flow;
    for (const player of world.players) {
      if (stage.visible) BrawlFlourishes.trail_hero(stage, world, player);
    }
    if (stage.visible) BrawlWeather.add(stage, world);
    if (flow.is_fighting()) BrawlFlourishes.trail_foes(stage, world);
    else if (flow.phase === BrawlStageFlow.Phase.CELEBRATION) BrawlFlourishes.celebrate(stage, flow.clock);
    else if (flow.phase === BrawlStageFlow.Phase.BOSS_DOWN) BrawlFlourishes.blow_up(stage, world);
  }

  private static trail_hero(stage: BrawlStage, world: BrawlWorld, player: BrawlPlayer): void {
    const hero = stage.heroes[player.seat];
    const clip = hero.pose.clip;
    if ((clip === 'run' || clip === 'dash') && world.tick % BrawlFlourishes.STRIDE_TICKS === 0) {
      stage.effects.scuff('dust', BrawlLens.point(player.x - player.facing * 14.0, player.y), 0.8, player.facing);
    }
    if (clip === 'special' && world.tick % 8 === 0) stage.effects.scuff('landing', hero.position, 2.6);
    const is_boosted = clip === 'run' && player.statuses.speed_share() > 1.0;
    const is_flying = clip === 'force_merge' && player.z > 0.0;
    const is_fast = is_boosted || is_flying || clip === 'dash' || clip === 'dash_attack' || clip === 'dodge';
    if (is_fast && world.tick % BrawlFlourishes.GHOST_GAP_TICKS === 0) stage.effects.ghost(hero, BrawlPalette.CYAN);
  }

  private static trail_foes(stage: BrawlStage, world: BrawlWorld): void {
    for (const enemy of world.crowd.enemies) {
      const is_going = enemy.state === BrawlEnemy.State.DEFEATED && enemy.state_ticks === BrawlFoes.DEFEATED_TICKS - 12;
      if (is_going) stage.effects.burst('poof', BrawlLens.over(enemy, 20.0));
      else if (enemy.state === BrawlEnemy.State.HEALING) BrawlFlourishes.send_cures(stage, world, enemy);
    }
    if (world.tick % BrawlFlourishes.GHOST_GAP_TICKS !== 0) return;
    for (const warning of world.threats.warnings) {
      const charger = stage.actor_with_id(warning.owner_id);
      if (charger === null || !warning.is_live() || warning.spec.shape !== 'lane') continue;
      stage.effects.ghost(charger, BrawlPalette.PINK);
      stage.effects.scuff('dust', charger.position, 1.2, warning.facing);
    }
  }

  /** A stream from the healer to each of those whom its cast will mend. */
  private static send_cures(stage: BrawlStage, world: BrawlWorld, healer: BrawlEnemy): void {
    if (healer.state_ticks % BrawlFlourishes.CURE_GAP_TICKS !== 1) return;
    for (const patient of world.crowd.enemies) {
      if (!BrawlHeal.is_patient(patient)) continue;
      stage.effects.send(
        'cure',
        BrawlLens.over(healer, 90.0),
        BrawlLens.over(patient, 70.0),
        BrawlFlourishes.CURE_TICKS,
      );
    }
  }

  private static blow_up(stage: BrawlStage, world: BrawlWorld): void {
    const boss = world.crowd.boss;
    const clock = world.flow.clock;
    if (boss === null || clock > BrawlFlourishes.BLASTS_TICKS || clock % BrawlFlourishes.BLAST_GAP_TICKS !== 0) return;
    const dice = stage.effects.dice;
    const at = BrawlLens.point(boss.x + dice.randf_range(-45.0, 45.0), boss.y, boss.z + dice.randf_range(20.0, 130.0));
    stage.effects.burst('explosion', at, 0.8);
    stage.effects.debris(at, BrawlLens.point(boss.x, boss.y).y, 3, 0);
    stage.camera.jolt(0.45);
  }

  /** A steady fall from above, and a volley from each bottom corner now and then. */
  private static celebrate(stage: BrawlStage, clock: int): void {
    const dice = stage.effects.dice;
    const centre = stage.camera.position;
    const half_width = (0.5 * BrawlLens.SCREEN_WIDTH) / stage.camera.zoom.x;
    const half_height = (0.5 * BrawlLens.SCREEN_HEIGHT) / stage.camera.zoom.y;
    if (clock % 2 === 0) {
      const from = Vector2(centre.x + dice.randf_range(-half_width, half_width), centre.y - half_height);
      stage.effects.confetti(from, Vector2(dice.randf_range(-3.0, 3.0), 2.0));
    }
    if (clock % BrawlFlourishes.CANNON_GAP_TICKS !== 1) return;
    for (const index of range(2 * BrawlFlourishes.CANNON_PIECES)) {
      const side: float = index % 2 === 0 ? -1.0 : 1.0;
      const corner = Vector2(centre.x + side * half_width, centre.y + half_height);
      stage.effects.confetti(corner, Vector2(-side * dice.randf_range(4.0, 24.0), dice.randf_range(-30.0, -14.0)));
    }
  }
}
