import { Bot } from '../../core/bot';
import { BrawlBots } from '../../modes/beatem_up/bot/bots';
import { BrawlBossBase } from '../../modes/beatem_up/rules/bosses/boss_base';
import { BrawlPlayer } from '../../modes/beatem_up/rules/hero/player';
import { BrawlWorld } from '../../modes/beatem_up/rules/world';
import { BrawlArena } from '../../tests/brawl_support/arena';
import { BrawlTestHands } from '../../tests/brawl_support/hands';
import { CaptureJudge } from './support/judge';
import { CaptureSuite } from './support/suite';
import { CaptureTake } from './support/take';

/** Heroes vs. Villains: each room and each villain, at the best moment of the expert bot's fights, and a pair. */
export class _CaptureHeroes extends CaptureSuite {
  private static readonly VILLAIN_TAKES: int = 3;
  private static readonly PARTNER_PAD: int = 1;
  private static readonly PAIR_GAP_PX: float = 110.0;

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

  /** The third room is captured with Baron Brolly. */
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

  /** Player 1 has the keyboard, and player 2 joins on a controller. */
  async test_co_op(): Promise<void> {
    this.start = '1-2';
    const run = this.open_capture_scene();
    run.tap('up');
    const hands = new BrawlTestHands(this.devices);
    hands.pad = _CaptureHeroes.PARTNER_PAD;
    hands.take_up('d_pad');
    hands.flick_pad(JoyButton.JOY_BUTTON_BACK);
    const partner: Bot = BrawlBots.make(run.world, 'expert', 1, 1);
    run.fight_until(() => {
      hands.hold(partner.next_frame());
      return this.are_both_striking(run.world);
    });
    await this.draw_screenshot(`${this.folder}/co_op`);
  }

  private are_both_striking(world: BrawlWorld): boolean {
    const partner = world.seats[1];
    if (partner.state !== BrawlPlayer.State.ATTACK || partner.safe_ticks > 0) return false;
    return Math.abs(partner.x - world.seats[0].x) > _CaptureHeroes.PAIR_GAP_PX && CaptureJudge.hit(world) > 10.0;
  }

  /** `names` and `poses` have one entry for each of the villain's phases. */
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
