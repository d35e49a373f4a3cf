import { RunSetup } from '../../core/run_setup';
import { RunKind } from '../../core/saves/run_kind';
import { Manifests } from '../files/manifests';
import { Saves } from './saves';

/** Finds and describes the kind of a run, for the menus. */
export class RunKinds {
  /** The kind of a run that began now, with the assists that are set. */
  static next(route: string, setup: RunSetup): RunKind {
    const kind = RunKind.of_setup(setup);
    const extra_hearts = Saves.settings.value('extra_hearts');
    // The manifests are read only when the assist is on, since every new run asks.
    const manifest = extra_hearts > 0 ? Manifests.load_routes().named(route) : null;
    kind.extra_hearts = manifest === null || manifest.has_hearts ? extra_hearts : 0;
    kind.game_speed = Saves.settings.value('game_speed');
    return kind;
  }

  /** Such as `Solo`, or `2 players, +1 heart, 80% speed`. */
  static caption(kind: RunKind): string {
    const players =
      kind.players === 1 ? TranslationServer.translate('Solo') : TranslationServer.translate('{0} players');
    const parts: string[] = [String(players).format([kind.players])];
    if (kind.extra_hearts === 1) parts.push(TranslationServer.translate('+1 heart'));
    if (kind.extra_hearts > 1)
      parts.push(String(TranslationServer.translate('+{0} hearts')).format([kind.extra_hearts]));
    if (kind.game_speed < RunSetup.FULL_SPEED) {
      parts.push(String(TranslationServer.translate('{0}% speed')).format([kind.game_speed]));
    }
    return parts.join(', ');
  }

  /** Empty for one player with no assist. */
  static caption_if_special(kind: RunKind): string {
    return kind.suffix() === '' ? '' : RunKinds.caption(kind);
  }
}
