import { LaunchOptions } from '../../core/launch/launch_options';
import { Routes } from '../../core/launch/routes';
import { RunSetup } from '../../core/run_setup';
import { Words } from '../../core/words';
import { Navigator } from '../navigator';
import { Saves } from '../saves/saves';

/**
 * Keeps a cabinet's choices from one launch to the next. As a child of the menu it watches the next run's set-up, so the
 * menu's own rows need no code for it. The difficulty is shared by all cabinets.
 */
export class MenuMemory extends Node {
  private static readonly DIFFICULTY_ROW: string = 'difficulty';

  private setup: RunSetup = Navigator.next_options.setup;
  private cabinet: string;
  /** The choices as last seen, in the order of `rows`. Only a change is remembered. */
  private seen: string[] = [];

  /** Puts the remembered choices in the next run's set-up, which the menu must then fit to its game. */
  constructor(cabinet: string) {
    super();
    this.cabinet = Words.plain(cabinet);
    this.setup.mode = Navigator.last_route;
    if (Navigator.next_options.has_choices) return;
    const settings = Saves.settings;
    this.setup.mode = settings.recall(this.row('game'), this.setup.mode);
    this.setup.variant = settings.recall(this.row('variant'), this.setup.variant);
    this.setup.players = settings.recall(this.row('players'), str(this.setup.players)).to_int();
    this.setup.start = settings.recall(this.row('arena'), this.setup.start);
  }

  /** At launch. A game that is named on the command line plays on the arguments alone. */
  static recall_difficulty(options: LaunchOptions): void {
    const difficulty = Saves.settings.recall(MenuMemory.DIFFICULTY_ROW, '');
    const is_open = !options.has_difficulty && options.setup.mode === '';
    if (is_open && Routes.DIFFICULTIES.includes(difficulty)) options.setup.difficulty = difficulty;
  }

  _process(_delta: float): void {
    this.note_changes();
  }

  _exit_tree(): void {
    if (this.is_processing()) this.note_changes();
  }

  /** Call it once the menu has fitted the set-up to its game. */
  begin(): void {
    this.seen = this.choices();
  }

  /** Call it on returning to the hub. Only the difficulty carries over to the other cabinets. */
  leave(): void {
    this.note_changes();
    this.set_process(false);
    Navigator.next_options.has_choices = false;
    if (this.setup.variant !== RunSetup.CAMPAIGN) this.setup.start = '';
    this.setup.variant = RunSetup.CAMPAIGN;
    this.setup.players = 1;
  }

  private note_changes(): void {
    if (Saves.folder === null) return;
    const choices = this.choices();
    for (const index of range(this.seen.length)) {
      if (choices[index] !== this.seen[index]) Saves.settings.remember(this.rows()[index], choices[index]);
    }
    this.seen = choices;
  }

  private rows(): string[] {
    return [MenuMemory.DIFFICULTY_ROW, this.row('game'), this.row('variant'), this.row('players'), this.row('arena')];
  }

  /** A campaign's starting stage is not remembered. */
  private choices(): string[] {
    const setup = this.setup;
    const arena: string = setup.variant === RunSetup.CAMPAIGN ? '' : setup.start;
    return [setup.difficulty, setup.mode, setup.variant, str(setup.players), arena];
  }

  private row(caption: string): string {
    return `${this.cabinet}: ${caption}`;
  }
}
