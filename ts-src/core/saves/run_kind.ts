import { Replay } from '../replay/replay';
import { RunSetup } from '../run_setup';

/** The player count and assists of a run. Each combination has its own records. */
export class RunKind {
  players: int = 1;
  extra_hearts: int = 0;
  game_speed: int = RunSetup.FULL_SPEED;

  static of_setup(setup: RunSetup): RunKind {
    const kind = new RunKind();
    kind.players = setup.players;
    kind.extra_hearts = setup.extra_hearts;
    kind.game_speed = setup.game_speed;
    return kind;
  }

  static of_replay(replay: Replay): RunKind {
    const kind = RunKind.of_setup(replay.setup);
    kind.players = replay.team_size();
    return kind;
  }

  /** For keys and file names, such as `-2p-1hearts`. Empty for one player with no assist. */
  suffix(): string {
    let suffix: string = this.players > 1 ? `-${this.players}p` : '';
    if (this.extra_hearts > 0) suffix += `-${this.extra_hearts}hearts`;
    if (this.game_speed < RunSetup.FULL_SPEED) suffix += `-${this.game_speed}speed`;
    return suffix;
  }
}
