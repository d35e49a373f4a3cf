import * as BrawlHero from '../../modes/beatem_up/content/hero';
import { BrawlMoves } from '../../modes/beatem_up/content/moves';
import { BrawlArena } from '../../tests/brawl_support/arena';
import { CaptureSuite } from './support/suite';
import { CaptureTake } from './support/take';

/** A strip of each move, pressed button by button at enemies that stand still for it. */
export class _CaptureMoves extends CaptureSuite {
  private static readonly LANE_Y: float = 170.0;

  async test_combo(): Promise<void> {
    const take = this.face('1-1', 'cli_gremlin', [80.0]);
    take.tap('attack');
    take.panel('wind-up');
    this.hit(take, 'jab');
    take.finish();
    take.tap('attack');
    this.hit(take, 'swing');
    take.finish();
    take.tap('attack');
    this.later(take, 2, 'spin');
    this.hit(take, 'kick');
    this.later(take, 18, 'launched');
    await this.shoot(take, 'strips/combo');
  }

  async test_jump_kick(): Promise<void> {
    const take = this.face('2-1', 'dependency_bot', [190.0]);
    take.hold(6, 'right jump');
    take.panel('jump');
    take.hold(6, 'right jump');
    take.hold(3, 'right attack');
    take.panel('rise');
    take.hold(1, 'right');
    this.hit(take, 'kick');
    take.finish();
    this.later(take, 2, 'stunned');
    await this.shoot(take, 'strips/jump_kick');
  }

  async test_dash_attack(): Promise<void> {
    const take = this.face('3-1', 'force_push_bandit', [280.0]);
    take.tap('right');
    take.hold(10, 'right');
    take.panel('dash');
    take.until(() => take.world.crowd.enemies[0].x - take.hero.x < 135.0, 'right');
    take.hold(3, 'right attack');
    take.panel('wind-up');
    this.hit(take, 'contact');
    this.later(take, 18, 'popped up');
    await this.shoot(take, 'strips/dash_attack');
  }

  async test_roll(): Promise<void> {
    this.arrange((run: BrawlArena) => this.clear_floor(run, 600.0));
    this.arrange((run: BrawlArena) => run.threat('injection_bomb'));
    this.start = '1-2';
    this.crop = this.window_at(260);
    const take = this.take();
    const bomb = take.world.threats.warnings[0];
    take.until(() => bomb.warn_ticks - bomb.clock < BrawlHero.DODGE_SAFE_TICKS - 2);
    take.panel('warned');
    take.hold(2, 'right dodge');
    take.panel('dive');
    for (const caption of ['roll', 'over', 'safe']) this.later(take, 5, caption);
    this.later(take, 7, 'recovery');
    this.equal(take.count('hurt'), 0, 'the hurts');
    await this.shoot(take, 'strips/roll');
  }

  async test_grab_and_throw(): Promise<void> {
    const take = this.face('1-3', 'cli_gremlin', [70.0, 200.0]);
    take.swing(2);
    take.panel('stunned');
    take.tap('pickup');
    this.later(take, 6, 'grab');
    take.tap('attack');
    this.later(take, 2, 'heave');
    this.hit(take, 'throw');
    this.hit(take, 'collision');
    this.later(take, 8, 'bowled over');
    await this.shoot(take, 'strips/grab_and_throw');
  }

  async test_weapon_throw(): Promise<void> {
    this.arrange((run: BrawlArena) => run.empty_room());
    this.arrange((run: BrawlArena) => run.arm('debug_stick'));
    this.arrange((run: BrawlArena) => run.hold(90));
    const take = this.face('2-2', 'cve_crawler', [260.0]);
    take.tap('pickup');
    this.later(take, 2, 'wind-up');
    take.until(() => !take.hero.gear.is_armed());
    this.later(take, 3, 'release');
    this.later(take, 6, 'in flight');
    this.hit(take, 'contact');
    await this.shoot(take, 'strips/weapon_throw');
  }

  async test_juggle(): Promise<void> {
    this.start = '1-3';
    this.crop = this.window_at(640);
    this.arrange((run: BrawlArena) => this.clear_floor(run, 1010.0));
    this.arrange((run: BrawlArena) => run.dummy());
    const take = this.take();
    const enemy = take.world.crowd.enemies[0];
    take.swing(2);
    take.tap('attack');
    this.hit(take, 'launch');
    take.until_event('wall_bounce');
    this.later(take, 3, 'wall bounce');
    take.until(() => enemy.is_reached(take.hero, BrawlMoves.SHARED[1]), 'right');
    take.until(() => enemy.tumble.speed_z < 0.0 && enemy.z < 80.0);
    take.tap('attack');
    this.hit(take, 'juggle');
    this.check(enemy.tumble.juggles > 0, 'the last blow met it in the air');
    this.later(take, 12, 'up again');
    await this.shoot(take, 'strips/juggle');
  }

  async test_special(): Promise<void> {
    this.arrange((run: BrawlArena) => {
      run.hero['meter'] = BrawlHero.METER_FULL;
    });
    const take = this.face('3-3', 'stale_branch_zombie', [105.0, -105.0]);
    this.crop = this.window_at(208);
    take.panel('surrounded');
    take.tap('special');
    this.later(take, 8, 'spin');
    this.hit(take, 'all round');
    this.later(take, 12, 'launched');
    await this.shoot(take, 'strips/special');
  }

  /** An empty room, but for enemies at these distances ahead. */
  private face(start: string, enemy: string, distances: float[]): CaptureTake {
    this.start = start;
    this.crop = this.window_at(400);
    this.arrange((run: BrawlArena) => this.clear_floor(run, 600.0));
    for (const ahead of distances) this.arrange((run: BrawlArena) => run.still(enemy, ahead));
    const take = this.take();
    take.hold(2);
    return take;
  }

  /** The street, without the HUD above it or the hints below. */
  private window_at(left: int): Rect2i {
    return Rect2i(left, 290, 640, 400);
  }

  private clear_floor(run: BrawlArena, x: float): void {
    run.empty_room();
    run.stand(x, _CaptureMoves.LANE_Y);
  }

  private hit(take: CaptureTake, caption: string): void {
    take.until_hit();
    take.panel(caption);
  }

  private later(take: CaptureTake, ticks: int, caption: string): void {
    take.hold(ticks);
    take.panel(caption);
  }
}
