import { erase } from '../../../../core/lists';
import { clampf, move_toward, range } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import { BrawlCampaign } from '../../content/campaign';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BossSpec, EnemySpec } from '../../content/specs';
import { BrawlBoss } from '../bosses/boss';
import { BrawlBossBase } from '../bosses/boss_base';
import { BrawlApproach } from './approach';
import { BrawlEnemy } from './enemy';
import { BrawlEnemyFall } from './enemy_fall';
import { BrawlCrowdAi } from './crowd_ai';
import { BrawlFoe } from './foe';
import { BrawlMiniBoss } from '../bosses/mini_boss';
import { BrawlWorld } from '../world';

/** The enemies and the boss of this room, in the order of their arrival. */
export class BrawlCrowd {
  enemies: BrawlEnemy[] = [];
  boss: BrawlBossBase | null = null;
  /** No enemy starts a wind-up while this is above zero. */
  wind_up_delay_ticks: int = 0;
  /** Rows of enemies that are waiting to spawn, because the room was at its cap. */
  private overflow: int[] = [];

  private static make_boss(campaign: BrawlCampaign, row: int): BrawlBossBase {
    if (campaign.bosses[row].is_final) return new BrawlBoss(row, campaign.bosses[row]);
    return new BrawlMiniBoss(row, campaign.bosses[row]);
  }

  clear(): void {
    this.enemies = [];
    this.overflow.length = 0;
    this.boss = null;
  }

  foes(): BrawlFoe[] {
    const all: BrawlFoe[] = [];
    if (this.boss !== null) all.push(this.boss);
    for (const enemy of this.enemies) all.push(enemy);
    return all;
  }

  /** The living enemies, including those waiting to spawn. A boss is not counted. */
  living_count(): int {
    let count = this.overflow.length;
    for (const enemy of this.enemies) {
      if (enemy.hp > 0 || enemy.is_living()) count += 1;
    }
    return count;
  }

  gives_points(foe: BrawlFoe): boolean {
    return this.boss === null || foe.id === this.boss.id || this.boss.summons <= BrawlFoes.SCORING_SUMMONS;
  }

  /** Whether there is anyone whom a hit could hurt, now or in a moment. */
  has_target(): boolean {
    if (this.living_count() > 0) return true;
    return this.boss !== null && (!this.boss.spec.is_final || this.boss.pose === BrawlBossBase.Pose.EXPOSED);
  }

  enemy_with_id(id: int): BrawlEnemy | null {
    return this.enemies.find((enemy) => enemy.id === id) ?? null;
  }

  /** Brings an enemy on from beyond the screen's left (-1) or right (1) edge. */
  call_in(world: BrawlWorld, spec: EnemySpec, side: int): void {
    const lane_y = world.dice.between(0.0, BrawlCatalog.DEPTH_PX);
    this.spawn(world, spec, world.camera.edge(side, -BrawlCatalog.OFF_SCREEN_PX), lane_y);
  }

  /** Null at the cap: the enemy then spawns later, and the wave waits for it. */
  spawn(world: BrawlWorld, spec: EnemySpec, at_x: float, at_y: float): BrawlEnemy | null {
    const row = world.campaign.enemies.indexOf(spec);
    if (this.is_full()) {
      this.overflow.push(row);
      return null;
    }
    const enemy = new BrawlEnemy(row, spec);
    enemy.id = world.new_id();
    enemy.place(at_x, at_y);
    enemy.facing = enemy.side_of(world.nearest_player(enemy));
    enemy.side = -enemy.facing;
    this.enemies.push(enemy);
    world.events.spawn(enemy.id, enemy.spec.kind, enemy.hp);
    return enemy;
  }

  call_boss(world: BrawlWorld, spec: BossSpec): void {
    const boss = BrawlCrowd.make_boss(world.campaign, world.campaign.bosses.indexOf(spec));
    // Defeated enemies are removed if they fill the room.
    if (this.is_full()) this.enemies = [];
    this.boss = boss;
    boss.drop_in(world);
  }

  dismiss_enemies(world: BrawlWorld): void {
    for (const enemy of this.enemies) world.events.cue('vanish', enemy, enemy.spec.name);
    this.enemies = [];
    this.overflow.length = 0;
  }

  /** Keeps a beaten boss falling and animating between fights. */
  step_idle_boss(): void {
    if (this.boss !== null) this.boss.step_idle();
  }

  step(world: BrawlWorld): void {
    if (this.wind_up_delay_ticks > 0) this.wind_up_delay_ticks -= 1;
    if (this.enemies.length > 0) this.step_enemies(world);
    if (this.overflow.length > 0 && !this.is_full()) {
      const row = this.overflow[0];
      this.overflow.shift();
      this.call_in(world, world.campaign.enemies[row], 1);
    }
    // The boss steps after every hit of this tick, so that its defeat ends the fight in one place.
    if (this.boss !== null) this.boss.step(world);
  }

  sync(tape: Tape, campaign: BrawlCampaign): void {
    if (tape.is_reading) this.clear();
    this.wind_up_delay_ticks = tape.whole(this.wind_up_delay_ticks);
    this.overflow = tape.wholes(this.overflow);
    for (const index of range(tape.whole(this.enemies.length))) {
      const row = tape.whole(tape.is_reading ? 0 : this.enemies[index].row);
      if (tape.is_reading) this.enemies.push(new BrawlEnemy(row, campaign.enemies[row]));
      this.enemies[index].sync(tape);
    }
    const boss_row = tape.whole(this.boss === null ? -1 : this.boss.row);
    if (tape.is_reading && boss_row >= 0) this.boss = BrawlCrowd.make_boss(campaign, boss_row);
    if (this.boss !== null) this.boss.sync(tape);
  }

  private step_enemies(world: BrawlWorld): void {
    BrawlCrowdAi.assign_turn(world);
    const approach = new BrawlApproach(world);
    const left_x = approach.left_wall_x;
    const right_x = approach.right_wall_x;
    for (const enemy of this.enemies.slice()) {
      enemy.step(world, approach);
      const at_x = enemy.x;
      // An enemy spawns outside the room, and keeps moving in whatever its state.
      if (at_x < left_x || at_x > right_x)
        enemy.x = move_toward(at_x, clampf(at_x, left_x, right_x), BrawlFoes.WALK_IN_SPEED);
      if (enemy.hp <= 0 && BrawlEnemyFall.is_gone(enemy)) erase(this.enemies, enemy);
    }
    BrawlCrowdAi.surround(world);
    BrawlCrowdAi.keep_apart(world);
  }

  private is_full(): boolean {
    return this.enemies.length + (this.boss === null ? 0 : 1) >= BrawlCatalog.MAX_ENEMIES;
  }
}
