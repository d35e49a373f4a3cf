import { BrawlChoice } from '../../modes/beatem_up/rules/flow/choice';
import { BrawlProp } from '../../modes/beatem_up/rules/street/prop';
import { BrawlSceneRun } from '../brawl_support/scene_run';
import { BrawlSuite } from '../brawl_support/suite';

/** Survival, Boss Rush and Training in the game's own scene. */
export class _BeatemupVariants extends BrawlSuite {
  async test_survival_offers_three_upgrades_and_a_click_takes_one(): Promise<void> {
    const run = this.scene('', 'survival');
    run.fight_until(() => run.phase() === 'choice');
    await this.let_cards_settle(run);
    await this.still('variants/survival');
    const screen = run.game.choice;
    this.equal([screen.visible, screen.heading.text, screen.cards.length], [true, 'WAVE 1 CLEARED', 3], 'the choice');
    run.hands.click(screen.cards[2]);
    run.until_event('wave');
    this.equal([run.values_of('chosen', 'amount'), run.game.hud.wave.text], [[2], 'WAVE 2'], 'the card, and the wave');
  }

  test_survival_ends_on_the_wave_reached(): void {
    const run = this.scene('', 'survival');
    run.until_phase('game_over');
    this.check(run.game.summary.text.startsWith('Wave 1'), 'the game over names the wave');
    this.equal(run.world.summary(), { wave: 1 }, 'what the records get');
  }

  test_trying_survival_again_shows_nothing_of_the_last_run(): void {
    const run = this.scene('', 'survival');
    run.until_phase('game_over');
    run.hold(30);
    run.hands.flick(Key.KEY_ENTER);
    const game = run.game;
    game.step();
    this.equal([game.world.tick, game.stage.hero.sprite.self_modulate], [1, Color.WHITE], 'the tick, and his tint');
    const shown = game.stage.props.views;
    const is_current = shown.every((view) => game.world.terrain.props.includes(view.body as BrawlProp));
    this.check(shown.length > 0 && is_current, "the props on show are the new run's");
  }

  test_boss_rush_runs_in_to_a_boss(): void {
    const run = this.scene('', 'boss_rush');
    run.hold(20);
    this.equal(run.game.cinema.banner.detail.text, 'BOSS RUSH', 'the banner');
    run.until_event('spawn');
    this.equal([run.game.hud.boss_bar.visible, run.boss_view().is_stand_in], [true, false], 'the boss');
  }

  async test_training_shows_any_foe_with_its_hit_areas_and_changes_it(): Promise<void> {
    const run = await this.training();
    await this.still('variants/training_choice');
    this.equal(run.game.choice.cards.length, run.world.variant.options(run.world).length, 'a card for each foe');
    for (const way of ['down', 'down', 'attack']) run.tap(way);
    this.equal(run.values_of('spawn', 'kind'), ['stale_branch_zombie'], "the last district's enemy, in the first");
    run.until_event('warning');
    run.hold(7, 'attack');
    await this.still('variants/training');
    this.equal(run.game.stage.hit_areas.areas.outlines.length, 2, "the areas of Hoppy's blow and of the enemy's");
    this.equal(run.game.practice.readout.text, 'Frame 6 of 16 · lands on 7', 'the frame data');
    run.hands.click(run.game.practice.get_node('%ChangeFoe') as Control);
    run.hold(2);
    this.equal(run.phase(), 'choice', 'the phase');
  }

  async test_training_freezes_and_steps_one_tick_at_a_time(): Promise<void> {
    const run = await this.training();
    run.tap('attack');
    run.hands.flick(Key.KEY_1);
    const frozen_tick = run.world.tick;
    run.game.set_physics_process(true);
    await this.ticks(3);
    this.equal(run.world.tick, frozen_tick, 'the tick, frozen');
    run.hands.flick(Key.KEY_2);
    await this.ticks(3);
    this.equal(run.world.tick, frozen_tick + 1, 'the tick, after a step');
    run.hands.flick(Key.KEY_1);
    await this.ticks(3);
    this.check(run.world.tick >= frozen_tick + 4, 'it plays on');
  }

  private async training(): Promise<BrawlSceneRun> {
    const run = this.scene('', 'training');
    run.until_phase('choice');
    await this.let_cards_settle(run);
    return run;
  }

  private async let_cards_settle(run: BrawlSceneRun): Promise<void> {
    run.hold(BrawlChoice.LOCKED_TICKS);
    await this.frames();
  }
}
