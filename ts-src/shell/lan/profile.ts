import { JsonValue } from '../../core/json_value';
import { JsonFile } from '../files/json_file';

/** What LAN play remembers between launches. Losing it costs only a retyped name, so a bad file is just replaced. */
export class LanProfile extends RefCounted {
  private static readonly PATH: string = 'user://lan.json';
  private static readonly TOKEN_BYTES: int = 5;
  private static readonly LARGEST_TOKEN: int = 1099511627775;

  player_name: string = '';
  /** The last one joined. */
  address: string = '';
  /** Shows a host that a player who comes back is the one who dropped out, even after a crash. */
  token: int = 0;

  constructor() {
    super();
    if (FileAccess.file_exists(LanProfile.PATH)) this.read(new JsonFile(LanProfile.PATH).value);
    if (this.token > 0) return;
    for (const byte of new Crypto().generate_random_bytes(LanProfile.TOKEN_BYTES)) this.token = this.token * 256 + byte;
  }

  store(): void {
    const file = FileAccess.open(LanProfile.PATH, FileAccess.WRITE);
    if (file === null) return;
    file.store_string(JSON.stringify({ name: this.player_name, address: this.address, token: this.token }));
    file.close();
  }

  private read(json: JsonValue): void {
    this.player_name = json.field('name').text_or('');
    this.address = json.field('address').text_or('');
    if (json.field('token').is_whole(1, LanProfile.LARGEST_TOKEN)) this.token = int(json.field('token').amount);
  }
}
