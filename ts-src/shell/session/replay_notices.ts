import { Replay } from '../../core/replay/replay';
import { Simulation } from '../../core/simulation';
import { Words } from '../../core/words';

/** What someone who watches a replay is told. */
export class ReplayNotices {
  static opening(replay: Replay, simulation: Simulation): string {
    const is_doubtful = replay.rules_warning(simulation.rules_version()) !== '';
    return is_doubtful
      ? 'This replay is from other rules, and may play out differently.'
      : 'Replay. Pause to leave it.';
  }

  static divergence(replay: Replay, tick: int): string {
    const stop = TranslationServer.translate('The game has changed since this replay, so it stops at {0}.');
    const text = String(stop).format([ReplayNotices.clock(tick)]);
    if (!replay.has_score()) return text;
    const figures = [str(replay.score), ReplayNotices.clock(replay.ticks)];
    return `${text} ${ReplayNotices.recorded(replay.result).format(figures)}`;
  }

  private static recorded(result: string): string {
    if (result === 'victory') return TranslationServer.translate('It was a victory with {0} points, after {1}.');
    if (result === 'defeat') return TranslationServer.translate('It was a defeat with {0} points, after {1}.');
    return TranslationServer.translate('It was left with {0} points, after {1}.');
  }

  private static clock(ticks: int): string {
    return Words.clock(Math.floor(ticks / Simulation.TICKS_PER_SECOND));
  }
}
