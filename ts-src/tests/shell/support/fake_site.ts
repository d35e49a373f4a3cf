import { FakePlatform } from '../../support/fake_platform';

/** A web server on loopback, with an index of packs that the platform is pointed at. Each pack holds one empty file. */
export class FakeSite extends Node {
  /** The paths that were asked for. */
  requests: string[] = [];
  /** How the next requests go, one each: `cut`, `wrong`, `gone` or `stall`. */
  faults: string[] = [];
  private folder: DirAccess = DirAccess.create_temp('hoppy site')!;
  private server: TCPServer = new TCPServer();
  private peer: StreamPeerTCP | null = null;
  private rows: Dictionary[] = [];

  _ready(): void {
    this.server.listen(0, '127.0.0.1');
    FakePlatform.use().site = `http://127.0.0.1:${this.server.get_local_port()}/`;
    FakePlatform.use().index = this.path_of('packs.json');
  }

  _exit_tree(): void {
    for (const row of this.rows) DirAccess.remove_absolute(OS.get_temp_dir().path_join(row.get('file') as string));
  }

  _process(_delta: float): void {
    if (this.server.is_connection_available()) this.peer = this.server.take_connection();
    const peer = this.peer;
    if (peer === null || peer.poll() !== Error.OK || peer.get_status() !== StreamPeerTCP.STATUS_CONNECTED) return;
    if (peer.get_available_bytes() === 0) return;
    this.answer(peer, peer.get_string(peer.get_available_bytes()).get_slice(' ', 1).trim_prefix('/'));
  }

  /** Gives its path in the site. Once it is installed, `res://PATH.txt` exists. */
  add_pack(routes: string[], textures: string = ''): string {
    const file = `hoppy-${OS.get_process_id()}-${Time.get_ticks_usec()}.pck`;
    const path = this.path_of(file);
    FileAccess.open(this.path_of('empty.txt'), FileAccess.WRITE)!.close();
    const packer = new PCKPacker();
    packer.pck_start(path);
    packer.add_file(`res://${file}.txt`, this.path_of('empty.txt'));
    packer.flush();
    const row = { file, routes, textures, bytes: FileAccess.get_size(path), sha256: FileAccess.get_sha256(path) };
    this.rows.push(row as unknown as Dictionary);
    FileAccess.open(this.path_of('packs.json'), FileAccess.WRITE)!.store_string(JSON.stringify(this.rows));
    return file;
  }

  private answer(peer: StreamPeerTCP, target: string): void {
    this.requests.push(target);
    const fault: string = this.faults.shift() ?? '';
    const body = FileAccess.get_file_as_bytes(this.path_of(target.get_slice('?', 0)));
    if (fault === 'wrong' || fault === 'gone') body.fill(1);
    const status: int = fault === 'gone' ? 404 : 200;
    peer.put_data(`HTTP/1.1 ${status} -\r\nContent-Length: ${body.size()}\r\n\r\n`.to_utf8_buffer());
    peer.put_data(fault === 'cut' || fault === 'stall' ? body.slice(0, body.size() >> 1) : body);
    if (fault === 'cut') peer.disconnect_from_host();
  }

  private path_of(file: string): string {
    return this.folder.get_current_dir().path_join(file);
  }
}
