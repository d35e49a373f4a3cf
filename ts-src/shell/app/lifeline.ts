import { Navigator } from '../navigator';

/**
 * Quits in order when the launcher (`npm start` or `hoppys-arcade`) closes its loopback connection: on Ctrl+C, or by
 * dying. A script cannot handle a signal, so the launcher takes them in the game's place. Nothing is ever sent.
 */
export class Lifeline extends Node {
  // NO_TRANSLATE
  static readonly PORT_VARIABLE: string = 'HOPPY_LAUNCHER_PORT';

  private connection: StreamPeerTCP = new StreamPeerTCP();
  private has_connected: boolean = false;

  constructor(port: int) {
    super();
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
    this.connection.connect_to_host('127.0.0.1', port);
  }

  _process(_delta: float): void {
    this.connection.poll();
    const status = this.connection.get_status();
    if (status === StreamPeerTCP.STATUS_CONNECTED) this.has_connected = true;
    else if (status !== StreamPeerTCP.STATUS_CONNECTING) this.quit_game();
  }

  private quit_game(): void {
    if (!this.has_connected) printerr('The launcher does not answer on 127.0.0.1, so the game quits.');
    Navigator.quit(this.has_connected ? 0 : 1);
  }
}
