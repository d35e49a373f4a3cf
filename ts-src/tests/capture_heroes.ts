import { BrawlBossBase } from '../modes/beatem_up/rules/boss_base';
import { BrawlArena } from './brawl_support/arena';
import { CaptureJudge } from './capture_support/judge';
import { CaptureSuite } from './capture_support/suite';
import { CaptureTake } from './capture_support/take';

/** Heroes vs. Villains: each room and each villain, at the best moment of the expert bot's fights. */
export class _CaptureHeroes extends CaptureSuite {
  private static readonly VILLAIN_TAKES: int = 3;

  before_each(): void {
    super.before_each();
    this.route = 'heroes_vs_villains';
    this.folder = 'heroes-vs-villains';
  }

  async test_rooms_of_sunnyside(): Promise<void> {
    for (const room of ['1-1', '1-2', '1-3']) await this.shoot_room(room);
  }

  async test_rooms_of_the_noon_express(): Promise<void> {
    for (const room of ['2-1', '2-2', '2-3']) await this.shoot_room(room);
  }

  /** The third is the Baron's. */
  async test_rooms_of_the_parasol(): Promise<void> {
    for (const room of ['3-1', '3-2']) await this.shoot_room(room);
  }

  async test_piggy_banks(): Promise<void> {
    await this.shoot_villain('1-3', ['piggy_banks'], [BrawlBossBase.Pose.CAST]);
  }

  async test_boiler_belle(): Promise<void> {
    await this.shoot_villain('2-3', ['boiler_belle'], [BrawlBossBase.Pose.CAST]);
  }

  async test_baron_brolly(): Promise<void> {
    const poses: int[] = [BrawlBossBase.Pose.SHELTER, BrawlBossBase.Pose.CAST, BrawlBossBase.Pose.EXPOSED];
    await this.shoot_villain('3-3', ['baron_brolly_1', 'baron_brolly_2', 'baron_brolly_3'], poses);
  }

  /** One name and one pose for each of its phases. */
  private async shoot_villain(start: string, names: string[], poses: int[]): Promise<void> {
    this.start = start;
    this.arrange((run: BrawlArena) => this.call_villain(run));
    await this.shoot_best(names, _CaptureHeroes.VILLAIN_TAKES, (take: CaptureTake) => this.duel(take, names, poses));
  }

  private call_villain(run: BrawlArena): void {
    run.empty_room();
    run.stand(380.0, 190.0);
    run.drop_waves();
  }

  private duel(take: CaptureTake, names: string[], poses: int[]): void {
    take.hold(take.bot_seed * 12, 'right');
    take.play(
      () => !take.world.flow.is_fighting(),
      () => this.watch(take, names, poses),
    );
  }

  private watch(take: CaptureTake, names: string[], poses: int[]): void {
    const boss = take.world.crowd.boss;
    if (boss !== null) take.mark(names[boss.phase_index], CaptureJudge.boss(take.world, poses[boss.phase_index], 20));
  }
}
