import { JsonValue } from '../json_value';
import { Words } from '../words';

/** A way to play a game, as its manifest describes it in `hub.variants`. Every field there is optional. */
export class GameVariant {
  title: string;
  note: string;
  /** It is played in one stage, which the player picks. */
  has_arena: boolean;
  is_recorded: boolean;
  /** The key of `Simulation.summary()` that the records show in place of the score, and its caption. */
  figure: string;
  figure_title: string;

  constructor(id: string, json: JsonValue) {
    this.title = json.field('title').text_or(Words.title_case(id));
    this.note = json.field('note').text_or('');
    this.has_arena = json.field('arena').flag_or(false);
    this.is_recorded = json.field('recorded').flag_or(true);
    this.figure = json.field('figure').text_or('');
    this.figure_title = json.field('figure_title').text_or('');
  }
}
