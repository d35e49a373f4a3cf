import { CandyGame } from '../modes/candy_survival/game';
import { ModePlaytest } from './mode_support/playtest';
import { ModeRun } from './mode_support/run';

export class _CandySurvivalPlaytest extends ModePlaytest {
  route(): string {
    return 'candy_survival';
  }

  longest_ticks(): int {
    return 11100;
  }

  judge(run: ModeRun): void {
    const game: CandyGame = run.game as CandyGame;
    this.check(run.is_over(), 'the match has ended');
    this.check(game.world.players[0].delivered > 0, 'the expert has delivered');
    for (const player of game.world.players) this.check(player.built > 0, `seat ${player.seat} has built a candy`);
    for (const sound of ['count', 'go', 'pickup', 'blueprint', 'deliver', 'rush_start', 'steal', 'ghost', 'winner']) {
      this.check(game.sound.effects.count(sound) > 0, `${sound} was heard`);
    }
  }
}
