import { Bot } from '../../core/bot';
import { RunSetup } from '../../core/run_setup';
import { type GameEvent, Simulation } from '../../core/simulation';
import { type ControlRow } from '../../shell/input/control_row';
import { type ResultFigure, type ResultPage } from '../../shell/menus/result_screen';
import { GameScene } from '../../shell/session/game_scene';
import { StarterBots } from './bot/bots';
import { type StarterEvent } from './rules/events';
import { StarterWorld } from './rules/world';
import { StarterHud } from './view/hud';
import { StarterSounds } from './view/sounds';
import { StarterStage } from './view/stage';

/** Joins the rules to the view. `GameScene` brings input, touch, pause, results, saves and replays. */
export class StarterGame extends GameScene {
  /** Each match of a chain sounds this much higher than the last. */
  private static readonly PITCH_STEP: float = 0.12;

  world!: StarterWorld;

  @onready stage: StarterStage = this.get_node('%Stage') as StarterStage;
  @onready hud: StarterHud = this.get_node('%Hud') as StarterHud;
  @onready private sounds: StarterSounds = this.get_node('%Sounds') as StarterSounds;

  controls(): ControlRow[] {
    return [
      { action: 'point', caption: 'Swap', icon: '' },
      { action: 'move', caption: 'Cursor', icon: '' },
      { action: 'jump', caption: 'Pick', icon: '' },
    ];
  }

  start_run(setup: RunSetup): Simulation {
    this.world = new StarterWorld(setup);
    this.stage.reset();
    this.hud.reset(this.best_score, this.figures);
    return this.world;
  }

  make_bot(bot_name: string, seat: int, run_seed: int): Bot {
    return StarterBots.make(this.world, bot_name, seat, run_seed);
  }

  show_event(event: GameEvent): void {
    this.stage.show_event(event as StarterEvent, this.world);
    this.hud.show_event(event as StarterEvent, this.world);
    this.sounds.play_for(event, event.type === 'match' ? 1.0 + StarterGame.PITCH_STEP * (this.world.chain - 1) : 1.0);
    if (event.type === 'lost') this.session.rumble(0.7, 0.2);
  }

  show_state(): void {
    this.stage.show_state(this.world);
    this.hud.show_state(this.world);
  }

  /** The shell saves `figures` after this, and after `abandon_run`. */
  finish_run(): ResultPage {
    const world = this.world;
    const is_best_chain = this.figures.keep_highest('chain', world.longest_chain) && this.is_earning();
    this.figures.add('gems', world.gems_popped);
    const figures: ResultFigure[] = [
      { caption: 'Score', figure: str(world.score), is_best: this.is_best_score() },
      { caption: 'Longest chain', figure: str(world.longest_chain), is_best: is_best_chain },
      { caption: 'Gems', figure: str(world.gems_popped), is_best: false },
    ];
    return { title: world.result() === 'victory' ? 'ALL CLEAR!' : 'OUT OF MOVES', figures: figures };
  }

  abandon_run(): void {
    this.figures.add('gems', this.world.gems_popped);
  }
}
