import { RunSetup } from '../run_setup';
import { Words } from '../words';
import { LevelList } from './level_list';
import { ModeManifest } from './mode_manifest';

/** The arcade's routes, and what each of them can play. */
export class Routes {
  static readonly DIFFICULTIES: string[] = ['easy', 'normal', 'hard'];
  static readonly MAX_SEED: int = 2147483647;

  /** In the order of the hub's cabinets. */
  manifests: ModeManifest[] = [];

  add(manifest: ModeManifest): void {
    const earlier = this.manifests.filter((other) => other.cabinet_order <= manifest.cabinet_order);
    const later = this.manifests.filter((other) => other.cabinet_order > manifest.cabinet_order);
    this.manifests = [...earlier, manifest, ...later];
  }

  named(route: string): ModeManifest | null {
    return this.manifests.find((manifest) => manifest.id === route) ?? null;
  }

  playable_ids(): string[] {
    return this.manifests.filter((manifest) => manifest.is_playable()).map((manifest) => manifest.id);
  }

  /** Why a run cannot be played, as `field: cause`; empty when it can. */
  refusal(setup: RunSetup): string {
    const manifest = this.named(setup.mode);
    const games = Words.choices(this.playable_ids());
    if (manifest === null) return `mode: there is no game ${Words.quoted(setup.mode)}; use ${games}`;
    if (!manifest.is_playable()) return `mode: ${setup.mode} is not built yet; use ${games}`;
    if (!Routes.DIFFICULTIES.includes(setup.difficulty)) {
      return `difficulty: ${Words.quoted(setup.difficulty)} is not ${Words.choices(Routes.DIFFICULTIES)}`;
    }
    if (!manifest.variants.includes(setup.variant)) return this.refuse_variant(manifest, setup.variant);
    if (!manifest.player_counts.includes(setup.players)) return Routes.refuse_players(manifest, setup.players);
    if (setup.levels.length > 0) return Routes.refuse_levels(manifest, setup);
    if (setup.start !== '' && !manifest.has_start(setup.start)) return Routes.refuse_start(manifest, setup.start);
    return '';
  }

  private refuse_variant(manifest: ModeManifest, variant: string): string {
    const remedy = `use ${Words.choices(manifest.variants)}`;
    if (this.manifests.some((other) => other.variants.includes(variant))) {
      return `variant: ${variant} is not built yet for ${manifest.title}; ${remedy}`;
    }
    return `variant: there is no variant ${Words.quoted(variant)}; ${remedy}`;
  }

  private static refuse_players(manifest: ModeManifest, players: int): string {
    const counts = manifest.player_counts.map((count) => String(count));
    return `players: ${manifest.title} is not built for ${players} players; it takes ${Words.choices(counts)}`;
  }

  /** A later level that is gone is skipped, and the checkpoints tell whether the run had come so far. */
  private static refuse_levels(manifest: ModeManifest, setup: RunSetup): string {
    const first: int = setup.start === '' ? 1 : Words.to_count(setup.start);
    if (first < 1 || first > setup.levels.length) {
      return `start: ${Words.quoted(setup.start)} is not the number of one of its ${setup.levels.length} levels`;
    }
    const level = setup.levels[first - 1];
    if (LevelList.find(level, manifest.levels.files) >= 0) return '';
    return `levels: it starts in ${Words.quoted(level)}, which ${manifest.title} does not have`;
  }

  private static refuse_start(manifest: ModeManifest, start: string): string {
    const remedy = manifest.starts.length === 0 ? 'leave it out' : `use ${Words.choices(manifest.all_starts())}`;
    return `start: ${manifest.title} cannot start at ${Words.quoted(start)}; ${remedy}`;
  }
}
