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
      { action: 'point', caption: 'Choose, or drag a card', icon: '' },
      { action: 'move', caption: 'Move the cursor', icon: '' },
      { action: 'jump', caption: 'Choose', icon: '' },
      { action: 'attack', caption: 'End the turn', icon: '' },
      { action: 'special', caption: 'Put a card back', icon: '' },
    ];
  }

  start_run(setup: RunSetup): Simulation {
    this.world = new StarterWorld(setup);
    this.stage.reset(this.world.journey);
    this.hud.reset(this.figures);
    return this.world;
  }

  make_bot(bot_name: string, seat: int, run_seed: int): Bot {
    return StarterBots.make(this.world, bot_name, seat, run_seed);
  }

  show_event(event: GameEvent): void {
    this.stage.show_event(event as StarterEvent, this.world.journey);
    this.hud.show_event(event as StarterEvent);
    this.sounds.play_for(event);
    if (event.type === 'hurt') this.session.rumble(0.7, 0.2);
  }

  show_state(): void {
    this.stage.show_state(this.world);
    this.hud.show_state(this.world);
    this.hud.visible = !this.results.visible;
  }

  /** The shell saves `figures` after this, and after `abandon_run`. */
  finish_run(): ResultPage {
    const journey = this.world.journey;
    const floor = journey.place().floor;
    const is_furthest = this.figures.keep_highest('best_floor', floor) && this.is_earning();
    if (journey.is_won()) this.figures.add('wins', 1);
    const figures: ResultFigure[] = [
      { caption: 'Score', figure: str(journey.score), is_best: this.is_best_score() },
      { caption: 'Floor', figure: str(floor), is_best: is_furthest },
      { caption: 'Wins', figure: str(this.figures.amount('wins')), is_best: false },
    ];
    return { title: journey.is_won() ? 'VICTORY!' : 'GAME OVER', figures: figures };
  }

  abandon_run(): void {
    this.figures.keep_highest('best_floor', this.world.journey.place().floor);
  }
}
