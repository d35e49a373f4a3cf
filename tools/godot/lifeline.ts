// The launcher's end of `ts-src/shell/app/lifeline.ts`. A signal would end Godot with nothing saved, so the game holds a
// loopback connection to the launcher, and quits in order when it closes. The system closes it if the launcher dies.
import { once } from 'node:events';
import net from 'node:net';

export interface Lifeline {
  /** Tells the game where to connect. */
  env: NodeJS.ProcessEnv;
  /** Asks the game to quit, even if it has yet to connect. */
  cut(): void;
}

export async function with_lifeline<Result>(work: (lifeline: Lifeline) => Promise<Result>): Promise<Result> {
  const sockets: net.Socket[] = [];
  let is_cut = false;
  const cut = (): void => {
    is_cut = true;
    for (const socket of sockets.splice(0)) socket.destroy();
  };
  const server = net.createServer((socket) => {
    // A game that crashes resets the connection. Its exit code reports that.
    sockets.push(socket.on('error', () => {}));
    if (is_cut) cut();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work({ env: { HOPPY_LAUNCHER_PORT: String((server.address() as net.AddressInfo).port) }, cut });
  } finally {
    cut();
    server.close();
  }
}
