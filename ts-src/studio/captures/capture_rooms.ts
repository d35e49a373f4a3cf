import { BrawlArena } from '../../tests/brawl_support/arena';
import { CaptureJudge } from './support/judge';
import { CaptureSuite } from './support/suite';
import { CaptureTake } from './support/take';

/** Each room of Code City at the best moment of the expert bot's fights in it. */
export class _CaptureRooms extends CaptureSuite {
  private static readonly COVER_TAKES: int = 12;

  async test_room_1_1(): Promise<void> {
    await this.shoot_room('1-1');
  }

  /** The README's picture, with chosen enemies in chosen places. The takes differ in when Hoppy strikes. */
  async test_room_1_2(): Promise<void> {
    this.start = '1-2';
    this.arrange((run: BrawlArena) => this.gather_cast(run));
    await this.shoot_best(['room_1_2'], _CaptureRooms.COVER_TAKES, (take: CaptureTake) => this.strike_twice(take));
  }

  async test_room_1_3(): Promise<void> {
    await this.shoot_room('1-3');
  }

  async test_room_2_1(): Promise<void> {
    await this.shoot_room('2-1');
  }

  async test_room_2_2(): Promise<void> {
    await this.shoot_room('2-2');
  }

  async test_room_2_3(): Promise<void> {
    await this.shoot_room('2-3');
  }

  async test_room_3_1(): Promise<void> {
    await this.shoot_room('3-1');
  }

  async test_room_3_2(): Promise<void> {
    await this.shoot_room('3-2');
  }

  async test_room_3_3(): Promise<void> {
    await this.shoot_room('3-3');
  }

  /** The most foes, shots and warnings at once, for its count of draw calls. */
  async test_busiest(): Promise<void> {
    this.start = '3-3';
    await this.shoot_best(['busiest'], 1, (take: CaptureTake) => this.mark_busiest_tick(take));
  }

  /** The bot earns the score and the combo first. */
  private gather_cast(run: BrawlArena): void {
    run.fight_until(() => run.count('wave') >= 3);
    run.finish();
    run.world.crowd.clear();
    run.world.ally.dismiss();
    run.empty_room();
    run.stand(595.0, 150.0);
    run.hero.statuses.clear();
    run.tap('right');
    run.arm('debug_stick');
    run.hold(180);
    run.world.threats.clear();
    run.still('cli_gremlin', 100.0);
    run.still('linter_enforcer', 355.0, -60.0);
    run.enemy('syntax_error_sprite', -190.0, -90.0);
    run.still('cli_gremlin', -115.0, -145.0);
    run.threat('injection_bomb', 228.0, 25.0);
  }

  private strike_twice(take: CaptureTake): void {
    take.hold(take.bot_seed * 4);
    take.swing();
    take.tap('attack');
    for (const _tick of range(30)) {
      take.hold(1);
      take.mark('room_1_2', CaptureJudge.hit(take.world));
    }
  }

  private mark_busiest_tick(take: CaptureTake): void {
    take.play(
      () => !take.world.flow.is_fighting(),
      () => take.mark('busiest', CaptureJudge.object_count(take.world)),
    );
  }
}
