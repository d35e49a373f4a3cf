import { Manifests } from '../../../shell/files/manifests';

/** Until it is put away, the arcade has only these routes, so that a new mode changes no list that a suite expects. */
export class FoundingRoutes {
  private static readonly IDS: string[] = [
    'code_city_brawl',
    'heroes_vs_villains',
    'platformer',
    'runner',
    'candy_survival',
  ];

  private scratch: DirAccess | null = DirAccess.create_temp('hoppy routes');

  constructor() {
    Manifests.folder = this.scratch!.get_current_dir();
    for (const route of FoundingRoutes.IDS) {
      const text = FileAccess.get_file_as_string(Manifests.FOLDER.path_join(`${route}.json`));
      FileAccess.open(Manifests.folder.path_join(`${route}.json`), FileAccess.WRITE)!.store_string(text);
    }
  }

  put_away(): void {
    Manifests.folder = Manifests.FOLDER;
  }
}
