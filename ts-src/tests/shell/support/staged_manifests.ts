import { Platform } from '../../../shell/platform';
import { FakePlatform } from '../../support/fake_platform';

/** Until it is put away, the arcade has two games behind the Beat'em Up menu: one lists everything, the other less. */
export class StagedManifests {
  private scratch: DirAccess | null = DirAccess.create_temp('hoppy manifests');

  constructor() {
    const first = this.read('code_city_brawl');
    const build: Dictionary = first.get('build') as Dictionary;
    build.set('variants', ['campaign', 'survival', 'boss_rush', 'training']);
    build.set('players', [1, 2]);
    this.write(first);
    const second = this.read('heroes_vs_villains');
    build.set('variants', ['campaign', 'boss_rush']);
    build.set('players', [1]);
    // A scene that takes no options, which leaves them for a suite to read.
    build.set('scene', 'res://scenes/shell/widgets/key_cap.tscn');
    second.set('build', build);
    second.set('status', 'playable');
    this.write(second);
    FakePlatform.use().manifests = this.scratch!.get_current_dir();
  }

  add_as_concept(route: string): void {
    const manifest = this.read(route);
    manifest.set('status', 'concept');
    this.write(manifest);
  }

  put_away(): void {
    FakePlatform.use().manifests = new Platform().manifests_folder();
  }

  private read(route: string): Dictionary {
    return JSON.parse_string(
      FileAccess.get_file_as_string(new Platform().manifests_folder().path_join(`${route}.json`)),
    ) as Dictionary;
  }

  private write(manifest: Dictionary): void {
    const route: string = manifest.get('id') as string;
    const path = this.scratch!.get_current_dir().path_join(`${route}.json`);
    FileAccess.open(path, FileAccess.WRITE)!.store_string(JSON.stringify(manifest));
  }
}
