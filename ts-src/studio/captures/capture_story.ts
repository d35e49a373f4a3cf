import * as BrawlCatalog from '../../modes/beatem_up/content/catalog';
import { BrawlArena } from '../../tests/brawl_support/arena';
import { CaptureJudge } from './support/judge';
import { CaptureSuite } from './support/suite';
import { CaptureTake } from './support/take';

/** The screens round the fighting: story, title, pause, knockout, celebration, ending and results. */
export class _CaptureStory extends CaptureSuite {
  /** The expert bot is mortal, so it may need more than one run to see the ending. */
  private static readonly MAX_RUNS: int = 5;
  private static readonly SETTLING_TICKS: int = 180;

  async test_campaign(): Promise<void> {
    await this.shoot_campaign('code-city');
  }

  async test_heroes_vs_villains(): Promise<void> {
    this.route = 'heroes_vs_villains';
    await this.shoot_campaign('heroes-vs-villains');
  }

  async test_pause(): Promise<void> {
    this.start = '2-1';
    const take = this.take();
    take.fight_until(() => take.count('defeat') >= 2);
    const run = this.open_capture_scene();
    this.play_to(run, take, take.frames.length);
    run.hands.flick(Key.KEY_ESCAPE);
    await this.ticks(30);
    this.check(run.game.pause_menu.visible, 'the pause menu is up');
    await this.draw_screenshot('code-city/pause');
    run.game.pause_menu.leave();
    await this.draw_screenshot('code-city/confirm');
  }

  async test_knockout(): Promise<void> {
    const take = this.lose();
    this.until_clock(take, BrawlCatalog.KNOCKOUT_CARD_TICK + 30);
    take.mark('knockout');
    take.until_phase('game_over');
    take.hold(_CaptureStory.SETTLING_TICKS);
    take.mark('game_over');
    await this.shoot(take, 'code-city');
  }

  async test_knockout_strip(): Promise<void> {
    const take = this.lose();
    this.panel_at(take, CaptureJudge.HIT_TICKS, 'last heart');
    this.panel_at(take, int(BrawlCatalog.KNOCKOUT_THROW_TICKS / 2), 'thrown');
    this.panel_at(take, BrawlCatalog.KNOCKOUT_THROW_TICKS + 6, 'down');
    this.panel_at(take, BrawlCatalog.KNOCKOUT_CARD_TICK + 12, 'stamped');
    await this.shoot(take, 'strips/knockout');
  }

  async test_celebration_strip(): Promise<void> {
    this.start = '3-3';
    const take = this.take();
    take.fight_until(() => take.phase() !== 'combat');
    if (!this.equal(take.phase(), 'force_merge', 'the end of the fight')) return;
    this.panel_at(take, BrawlCatalog.FORCE_MERGE_LEAP_TICK + 10, 'leap');
    this.panel_at(take, BrawlCatalog.FORCE_MERGE_DIVE_TICK + 3, 'dive');
    this.panel_at(take, BrawlCatalog.FORCE_MERGE_IMPACT_TICK + 10, 'impact');
    this.panel_at(take, BrawlCatalog.FORCE_MERGE_TICKS - 10, 'resolved');
    take.until_phase('celebration');
    this.panel_at(take, 30, 'cheer');
    this.panel_at(take, int(BrawlCatalog.CELEBRATION_TICKS / 2), 'confetti');
    await this.shoot(take, 'strips/celebration');
  }

  private async shoot_campaign(folder: string): Promise<void> {
    this.start = '';
    for (const index of range(_CaptureStory.MAX_RUNS)) {
      const take = this.take(index + 1);
      this.play_through(take);
      if (take.world.result() !== 'victory') continue;
      take.hold(_CaptureStory.SETTLING_TICKS);
      take.mark('victory');
      await this.shoot(take, folder);
      return;
    }
    this.check(false, `the expert bot wins one of ${_CaptureStory.MAX_RUNS} runs`);
  }

  private play_through(take: CaptureTake): void {
    take.play(
      () => false,
      () => this.watch_campaign(take),
    );
  }

  private watch_campaign(take: CaptureTake): void {
    const flow = take.world.flow;
    // The caption has been typed, and the zoom, which goes in and out by turns, is near its widest.
    const read_tick = int(flow.page_ticks() * (flow.page % 2 === 0 ? 0.45 : 0.9));
    if (take.is_at('story', read_tick)) take.mark(`story_${flow.page + 1}`);
    if (take.is_at('epilogue', read_tick)) take.mark(`ending_${flow.page + 1}`);
    if (take.is_at('entry', BrawlCatalog.ENTRY_TICKS - 10)) take.mark('title');
  }

  /** Hoppy, on his last heart, stands and watches an Enforcer wind up. */
  private lose(): CaptureTake {
    this.start = '1-2';
    this.arrange((run: BrawlArena) => this.corner(run));
    const take = this.take();
    take.until_phase('knockout');
    return take;
  }

  private corner(run: BrawlArena): void {
    run.empty_room();
    run.stand(700.0, 150.0);
    run.hero.hp = 1;
    run.enemy('linter_enforcer', 220.0);
    run.still('cli_gremlin', -270.0, -70.0);
  }

  private until_clock(take: CaptureTake, clock: int): void {
    take.until(() => take.world.flow.clock >= clock);
  }

  private panel_at(take: CaptureTake, clock: int, caption: string): void {
    this.until_clock(take, clock);
    take.panel(caption);
  }
}
