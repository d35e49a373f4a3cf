import * as BrawlCatalog from '../modes/beatem_up/content/catalog';
import { BrawlBossBase } from '../modes/beatem_up/rules/bosses/boss_base';
import { BrawlArena } from './brawl_support/arena';
import { CaptureJudge } from '../studio/captures/support/judge';
import { CaptureSuite } from '../studio/captures/support/suite';
import { CaptureTake } from '../studio/captures/support/take';

/** The expert bot fights each boss, without the waves before it: the slam, the hop, the run-off and the finale. */
export class _CaptureCodeCityBosses extends CaptureSuite {
  private static readonly TAKES: int = 8;
  private static readonly FINALE_TAKES: int = 4;
  private static readonly POSED_TICKS: int = 10;
  /** How far from the screen's middle toward its edge a hop is clear of the rank card. */
  private static readonly HOP_PLACE: float = 0.55;

  async test_stack_overflow(): Promise<void> {
    await this.shoot_district_boss('1-3', 'stack_overflow');
  }

  async test_zero_day(): Promise<void> {
    await this.shoot_district_boss('2-3', 'zero_day');
  }

  async test_grand_merge_conflict(): Promise<void> {
    const names: string[] = ['final_exposed', 'force_merge', 'celebration'];
    for (const phase of range(3)) names.push(`final_phase_${phase + 1}`);
    this.start = '3-3';
    await this.shoot_best(names, _CaptureCodeCityBosses.FINALE_TAKES, (take: CaptureTake) =>
      this.fight_final_boss(take),
    );
  }

  private async shoot_district_boss(start: string, boss: string): Promise<void> {
    const names: string[] = [boss, `${boss}_hop`, `${boss}_run_off`];
    this.start = start;
    this.arrange((run: BrawlArena) => this.call_boss(run));
    await this.shoot_best(names, _CaptureCodeCityBosses.TAKES, (take: CaptureTake) => this.fight_boss(take, boss));
  }

  private call_boss(run: BrawlArena): void {
    run.empty_room();
    // Until the encounter's name has gone.
    run.hold(180);
    run.stand(380.0, 190.0);
    run.drop_waves();
  }

  private fight_boss(take: CaptureTake, boss: string): void {
    // Each take meets the boss somewhere else, and so ends somewhere else.
    take.hold(take.bot_seed * 12, 'right');
    take.play(
      () => take.phase() === 'entry',
      () => this.watch_boss(take, boss),
    );
  }

  private watch_boss(take: CaptureTake, boss: string): void {
    take.mark(boss, this.posing(take, BrawlBossBase.Pose.WIND_UP));
    if (take.is_at('boss_down', BrawlCatalog.HOP_START_TICK + int(0.6 * BrawlCatalog.HOP_TICKS)))
      take.mark(`${boss}_hop`, -Math.abs(CaptureJudge.off_centre(take.world) - _CaptureCodeCityBosses.HOP_PLACE));
    if (take.is_at('exit', int(BrawlCatalog.RUN_OFF_TICKS / 6))) take.mark(`${boss}_run_off`, this.framing(take));
  }

  private fight_final_boss(take: CaptureTake): void {
    take.play(
      () => take.phase() === 'epilogue',
      () => this.watch_final_boss(take),
    );
  }

  private watch_final_boss(take: CaptureTake): void {
    const boss = take.world.crowd.boss;
    if (boss === null) return;
    // The second phase has volleys, and no slam.
    const pose = boss.phase_index === 1 ? BrawlBossBase.Pose.CAST : BrawlBossBase.Pose.WIND_UP;
    take.mark(`final_phase_${boss.phase_index + 1}`, this.posing(take, pose));
    take.mark('final_exposed', this.posing(take, BrawlBossBase.Pose.EXPOSED));
    if (take.is_at('force_merge', BrawlCatalog.FORCE_MERGE_DIVE_TICK + 2)) take.mark('force_merge', this.framing(take));
    if (take.is_at('celebration', int(BrawlCatalog.CELEBRATION_TICKS / 2)))
      take.mark('celebration', this.framing(take));
  }

  private posing(take: CaptureTake, pose: BrawlBossBase.Pose): float {
    return CaptureJudge.boss(take.world, pose, _CaptureCodeCityBosses.POSED_TICKS);
  }

  /** Best with Hoppy in the middle of the screen, clear of the boss, and below the rank card. */
  private framing(take: CaptureTake): float {
    const gap = Math.min(Math.abs(take.hero.x - take.world.crowd.boss!.x), CaptureJudge.BOSS_WIDTH_PX);
    return 2.0 * gap + 1.5 * take.hero.y - Math.abs(take.hero.x - take.world.camera.centre());
  }
}
