import { Platform } from '../platform';
import { GamePack } from './game_pack';
import { GamePacks } from './game_packs';

/** Downloads and installs packs, one after another. Freeing it cancels the download. */
export class PackDownload extends HTTPRequest {
  /** The engine reads one chunk a frame. */
  private static readonly CHUNK_BYTES: int = 4194304;

  /** The files that have been asked for since the launch. */
  private static asked: string[] = [];

  finished = gd.signal();
  /** `is_gone` when the site no longer has the pack, as after a new release. */
  failed = gd.signal<[is_gone: boolean]>();

  total_bytes: int = 0;
  private waiting: GamePack[] = [];
  private installed_bytes: int = 0;

  _ready(): void {
    this.download_chunk_size = PackDownload.CHUNK_BYTES;
    // The browser has already undone any compression that the headers name.
    this.accept_gzip = false;
    this.request_completed.connect(this.on_completed);
  }

  start(packs: GamePack[]): void {
    this.waiting = packs;
    for (const pack of packs) this.total_bytes += pack.bytes;
    this.resume();
  }

  /** Goes on from the first pack that is not installed. */
  resume(): void {
    if (this.waiting.length === 0) {
      this.finished.emit();
      return;
    }
    const file = this.waiting[0].file;
    // At the same address, a browser would answer with a damaged copy from its cache, or join a stalled download.
    const query: string = PackDownload.asked.includes(file) ? `?retry=${randi()}` : '';
    PackDownload.asked.push(file);
    this.request(Platform.current.site_url() + file + query);
  }

  arrived_bytes(): int {
    const is_receiving = this.get_http_client_status() === HTTPClient.STATUS_BODY;
    return this.installed_bytes + (is_receiving ? this.get_downloaded_bytes() : 0);
  }

  private on_completed(result: int, status: int, _headers: PackedStringArray, body: PackedByteArray): void {
    const pack = this.waiting[0];
    if (!pack.install(body)) {
      print(`${pack.file} did not arrive whole: HTTP status ${status}, result ${result}, ${body.size()} bytes.`);
      this.failed.emit(status === HTTPClient.RESPONSE_NOT_FOUND);
      return;
    }
    GamePacks.installed.push(pack.file);
    this.installed_bytes += pack.bytes;
    this.waiting.shift();
    this.resume();
  }
}
