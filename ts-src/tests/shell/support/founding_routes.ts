import { Platform } from '../../../shell/platform';
import { FakePlatform } from '../../support/fake_platform';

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
    FakePlatform.use().manifests = this.scratch!.get_current_dir();
    for (const route of FoundingRoutes.IDS) {
      const text = FileAccess.get_file_as_string(new Platform().manifests_folder().path_join(`${route}.json`));
      FileAccess.open(FakePlatform.use().manifests.path_join(`${route}.json`), FileAccess.WRITE)!.store_string(text);
    }
  }

  put_away(): void {
    FakePlatform.use().manifests = new Platform().manifests_folder();
  }
}
