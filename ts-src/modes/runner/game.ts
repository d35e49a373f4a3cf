import { Bot } from '../../core/bot';
import { RunSetup } from '../../core/run_setup';
import { type GameEvent, Simulation } from '../../core/simulation';
import { type ControlRow } from '../../shell/input/control_row';
import { type ResultFigure, type ResultPage } from '../../shell/menus/result_screen';
import { ProgressStore } from '../../shell/saves/progress_store';
import { GameScene } from '../../shell/session/game_scene';
import { RunnerBots } from './bot/bots';
import { type RunnerEvent } from './rules/events';
import { RunnerWorld } from './rules/world';
import { RunnerHud } from './view/hud';
import { RunnerSound } from './view/sound';
import { RunnerStage } from './view/stage';

/** The Runner's scene. It saves the best distance, the most coins in one run, and the total of all coins. */
export class RunnerGame extends GameScene {
  world: RunnerWorld = new RunnerWorld(new RunSetup());

  @onready stage: RunnerStage = this.get_node('%Stage') as RunnerStage;
  @onready hud: RunnerHud = this.get_node('%Hud') as RunnerHud;
  @onready sound: RunnerSound = this.get_node('%Sound') as RunnerSound;
  /** The best distance until this run passes it, and then 0. */
  private metres_to_beat: int = 0;

  controls(): ControlRow[] {
    return [
      { action: 'jump', caption: 'Jump', icon: 'jump' },
      { action: 'down', caption: 'Slide', icon: 'down' },
    ];
  }

  prepare(): void {
    this.stage.jolted.connect(this.session.rumble);
  }

  start_run(setup: RunSetup): Simulation {
    this.world = new RunnerWorld(setup);
    this.metres_to_beat = this.figures.amount('best_metres');
    this.stage.clear(this.metres_to_beat);
    this.hud.clear(this.metres_to_beat);
    this.sound.effects.silence();
    return this.world;
  }

  make_bot(bot_name: string, seat: int, run_seed: int): Bot {
    return RunnerBots.make(this.world, bot_name, seat, run_seed);
  }

  show_event(event: GameEvent): void {
    const runner_event: RunnerEvent = event as RunnerEvent;
    this.stage.show_event(this.world, runner_event);
    this.hud.show_event(runner_event);
    this.sound.show_event(runner_event);
  }

  show_state(): void {
    if (this.metres_to_beat > 0 && this.world.metres() > this.metres_to_beat) {
      this.metres_to_beat = 0;
      this.hud.banner.announce('New best!');
      this.sound.play('best');
    }
    this.stage.show_state(this.world);
    this.hud.show_state(this.world);
    this.sound.show_state(this.world);
    this.hud.visible = !this.results.visible;
  }

  finish_run(): ResultPage {
    return { title: 'WIPEOUT!', figures: this.save_figures() };
  }

  abandon_run(): void {
    this.save_figures();
  }

  private save_figures(): ResultFigure[] {
    const world = this.world;
    const is_earning = this.is_earning();
    const is_furthest = this.figures.keep_highest('best_metres', world.metres()) && is_earning;
    const has_most_coins = this.figures.keep_highest('best_coins', world.coins) && is_earning;
    this.figures.add('coins', world.coins);
    const lines: ResultFigure[] = [
      { caption: 'Distance', figure: this.tr('{0} m').format([world.metres()]), is_best: is_furthest },
      { caption: 'Coins', figure: str(world.coins), is_best: has_most_coins },
      { caption: 'Score', figure: str(world.total_score()), is_best: this.is_best_score() },
    ];
    // With no saves, as when the scene is run from the editor, the total is this run's coins.
    const total_coins = Math.max(
      world.coins,
      ProgressStore.current_progress().total(this.session.options.setup, 'coins'),
    );
    if (is_earning) lines.push({ caption: 'Coins in all', figure: str(total_coins), is_best: false });
    return lines;
  }
}
