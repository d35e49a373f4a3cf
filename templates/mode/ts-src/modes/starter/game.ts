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
  world: StarterWorld = new StarterWorld(new RunSetup());

  @onready stage: StarterStage = this.get_node('%Stage') as StarterStage;
  @onready hud: StarterHud = this.get_node('%Hud') as StarterHud;
  @onready private sounds: StarterSounds = this.get_node('%Sounds') as StarterSounds;

  controls(): ControlRow[] {
    return [
      { action: 'move', caption: 'Run', icon: '' },
      { action: 'jump', caption: 'Jump', icon: 'jump' },
    ];
  }

  start_run(setup: RunSetup): Simulation {
    this.world = new StarterWorld(setup);
    this.stage.reset(this.world);
    this.hud.pop = 0.0;
    this.hud.flash = 0.0;
    return this.world;
  }

  make_bot(bot_name: string, seat: int, run_seed: int): Bot {
    return StarterBots.make(this.world, bot_name, seat, run_seed);
  }

  show_event(event: GameEvent): void {
    this.stage.show_event(event as StarterEvent);
    this.sounds.play_for(event);
    if (event.type === 'catch') this.hud.pop = 1.0;
    if (event.type === 'hurt') {
      this.hud.flash = 1.0;
      this.session.rumble(0.7, 0.2);
    }
  }

  show_state(): void {
    this.stage.show_state(this.world);
    this.hud.show_state(this.world);
    this.hud.visible = !this.results.visible;
  }

  finish_run(): ResultPage {
    const figures: ResultFigure[] = [
      { caption: 'Score', figure: str(this.world.score), is_best: this.is_best_score() },
      { caption: 'Caught', figure: str(this.world.catches), is_best: false },
      { caption: 'Best score', figure: str(Math.max(this.best_score, this.world.score)), is_best: false },
    ];
    return { title: this.world.result() === 'victory' ? 'YOU MADE IT!' : 'GAME OVER', figures: figures };
  }
}
