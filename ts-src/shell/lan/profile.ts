import { JsonValue } from '../../core/json_value';
import { JsonFile } from '../files/json_file';

/** What LAN play remembers between launches. */
export class LanProfile {
  private static readonly TOKEN_BYTES: int = 5;
  private static readonly LARGEST_TOKEN: int = 1099511627775;

  player_name: string = '';
  /** The address that was joined last. */
  address: string = '';
  /** Shows a host that a player who comes back is the one who dropped out, even after a crash. */
  token: int = 0;
  private path: string;

  constructor(path: string = 'user://lan.json') {
    this.path = path;
    if (FileAccess.file_exists(this.path)) this.read(new JsonFile(this.path));
    if (this.token > 0) return;
    for (const byte of new Crypto().generate_random_bytes(LanProfile.TOKEN_BYTES)) this.token = this.token * 256 + byte;
  }

  store(): void {
    const file = FileAccess.open(this.path, FileAccess.WRITE);
    if (file === null) return;
    file.store_string(JSON.stringify({ name: this.player_name, address: this.address, token: this.token }));
    file.close();
  }

  /** Moves a file that cannot be read out of the way of `store`. The name comes from its contents, and so is free. */
  private set_aside(problem: string): void {
    const kept = `${this.path}.${FileAccess.get_sha256(this.path).left(8)}.bak`;
    if (DirAccess.rename_absolute(this.path, kept) !== Error.OK) return;
    printerr(`${ProjectSettings.globalize_path(this.path)}: ${problem}. It was kept as ${kept.get_file()}.`);
  }

  private read(file: JsonFile): void {
    if (file.problem !== '') this.set_aside(file.problem);
    const json: JsonValue = file.value;
    this.player_name = json.field('name').text_or('');
    this.address = json.field('address').text_or('');
    if (json.field('token').is_whole(1, LanProfile.LARGEST_TOKEN)) this.token = int(json.field('token').amount);
  }
}
