import { BrawlArena } from '../../tests/brawl_support/arena';
import { CaptureJudge } from './support/judge';
import { CaptureSuite } from './support/suite';

/** Each weapon on the contact frame of its second step, against an enemy at the very end of its reach. */
export class _CaptureWeapons extends CaptureSuite {
  async test_debug_stick(): Promise<void> {
    await this.strike('debug_stick', '1-3', ['cli_gremlin', 'linter_enforcer', 'syntax_error_sprite']);
  }

  async test_linter_staff(): Promise<void> {
    await this.strike('linter_staff', '1-2', ['syntax_error_sprite', 'cli_gremlin', 'linter_enforcer']);
  }

  async test_api_key_whip(): Promise<void> {
    await this.strike('api_key_whip', '2-1', ['dependency_bot', 'cve_crawler', 'injection_drone']);
  }

  async test_git_branch(): Promise<void> {
    await this.strike('git_branch', '3-1', ['stale_branch_zombie', 'force_push_bandit', 'merge_conflict_soldier']);
  }

  async test_refactor_hammer(): Promise<void> {
    await this.strike('refactor_hammer', '3-2', ['force_push_bandit', 'merge_conflict_soldier', 'stale_branch_zombie']);
  }

  /** A shield's contact is a block, so Hoppy stands and waits for one. */
  async test_firewall_shield(): Promise<void> {
    this.start = '2-2';
    this.arrange((run: BrawlArena) => this.equip(run, 'firewall_shield'));
    this.arrange((run: BrawlArena) => run.enemy('injection_drone', 260.0));
    this.arrange((run: BrawlArena) => run.still('dependency_bot', -230.0, -90.0));
    const take = this.take();
    take.until_event('block');
    take.until(() => take.hero.block_ticks <= 3);
    take.mark('weapon_firewall_shield');
    await this.shoot(take, 'code-city');
  }

  /** `cast` is the victim, then two bystanders. */
  private async strike(weapon: string, start: string, cast: string[]): Promise<void> {
    this.start = start;
    this.arrange((run: BrawlArena) => this.equip(run, weapon));
    this.arrange((run: BrawlArena) => run.swing());
    this.arrange((run: BrawlArena) => this.surround(run, cast));
    const take = this.take();
    take.tap('attack');
    take.until_hit();
    take.until(() => take.world.hit_stop_ticks === 0);
    take.hold(CaptureJudge.FOLLOW_TICKS);
    take.mark(`weapon_${weapon}`);
    this.equal(take.values_of('hit', 'move'), [weapon], 'the blows');
    await this.shoot(take, 'code-city');
  }

  private equip(run: BrawlArena, weapon: string): void {
    run.empty_room();
    run.stand(600.0, 160.0);
    run.arm(weapon);
    // Until the pickup's name and sparkle have gone.
    run.hold(90);
  }

  private surround(run: BrawlArena, cast: string[]): void {
    run.still(cast[0], run.hero.attack.move.reach_px - 2.0);
    run.still(cast[1], 370.0, -90.0);
    run.still(cast[2], -220.0, -60.0);
  }
}
