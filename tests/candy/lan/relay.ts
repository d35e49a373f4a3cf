import dgram from 'node:dgram';
import { Dice } from '../../../ts-src/core/dice.ts';

export const LOOPBACK = '127.0.0.1';

function open_socket(): Promise<dgram.Socket> {
  const socket = dgram.createSocket('udp4');
  return new Promise((resolve) => socket.bind(0, LOOPBACK, () => resolve(socket)));
}

export async function free_port(): Promise<number> {
  const socket = await open_socket();
  const { port } = socket.address();
  await new Promise<void>((resolve) => socket.close(resolve));
  return port;
}

/** Stands between clients and a host on loopback. In each direction it delays every packet and drops a share. */
export async function open_relay(host_port: number, delay_ms: number, loss: number) {
  const front = await open_socket();
  const backs = new Map<number, Promise<dgram.Socket>>();
  const dice = new Dice(5);
  const tally = { passed: 0, dropped: 0 };
  let is_cut = false;

  function pass(socket: dgram.Socket, bytes: Buffer, port: number): void {
    const is_dropped = dice.chance(loss);
    tally[is_dropped ? 'dropped' : 'passed'] += 1;
    if (!is_dropped) setTimeout(() => is_cut || socket.send(bytes, port, LOOPBACK), delay_ms);
  }

  async function open_back(client_port: number): Promise<dgram.Socket> {
    return (await open_socket()).on('message', (bytes) => pass(front, bytes, client_port));
  }

  front.on('message', async (bytes, { port }) => {
    if (!backs.has(port)) backs.set(port, open_back(port));
    pass(await backs.get(port)!, bytes, host_port);
  });

  return {
    port: front.address().port,
    tally,
    cut: (): void => void (is_cut = true),
    async close(): Promise<void> {
      is_cut = true;
      for (const socket of [front, ...(await Promise.all(backs.values()))]) socket.close();
    },
  };
}
