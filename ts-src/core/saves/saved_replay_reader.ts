import { JsonValue } from '../json_value';
import { Routes } from '../launch/routes';
import { Replay } from '../replay/replay';
import { ReplayReader } from '../replay/replay_reader';
import { SaveReader } from './save_reader';

/** Reads the replay of a last or best run, which is an ordinary replay file. */
export class SavedReplayReader extends SaveReader {
  replay: Replay = new Replay();
  /** Why the game cannot play it now, as when its level has been deleted. That is no damage to the file. */
  refusal: string = '';
  private routes: Routes;

  constructor(routes: Routes) {
    super();
    this.routes = routes;
  }

  newest_format(): int {
    return Replay.FORMAT;
  }

  protected read_fields(json: JsonValue): void {
    const reader = new ReplayReader(json, this.routes);
    this.replay = reader.replay;
    this.refusal = reader.is_unplayable ? reader.problem : '';
    this.problem = reader.is_unplayable ? '' : reader.problem;
  }
}
