import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import path from 'node:path';
import { pipeline } from 'node:stream';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { find_on_path } from '../../../tools/godot/host.ts';
import { listen, serve } from '../../support/loopback.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';
import { ARCHIVE, computer, NAME, release, TEMPLATE } from './release_page.ts';

/** No system gives out a process id this high. */
const ENDED_PROCESS = 99_999_999;

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));

describe('resuming', () => {
  test('a connection that keeps breaking is taken up where it broke', async () => {
    const page = release();
    const { cache, fetch_template } = computer({ HOPPY_GODOT_MIRROR: await serve(page.answer) });
    const partial = path.join(cache, `${NAME}.partial-${process.pid}`);
    page.send = (response, rest) => {
      if (rest.length <= 1000) return void response.end(rest);
      response.write(rest.subarray(0, 1000));
      const is_on_disk = () => fs.existsSync(partial) && fs.statSync(partial).size === page.starts.length * 1000;
      void vi.waitUntil(is_on_disk, { timeout: 20_000, interval: 5 }).finally(() => response.destroy());
    };
    expect(await fetch_template()).toEqual(TEMPLATE);
    expect(page.starts).toEqual([0, 1000, 2000, 3000]);
  });

  test.each([
    ['its first part', ARCHIVE.subarray(0, 700), true, [700]],
    ['all of it', ARCHIVE, true, []],
    ['its first part, from a server that ignores ranges', ARCHIVE.subarray(0, 700), false, [700]],
    ['damaged bytes', new Uint8Array(700), true, [700, 0]],
    ['more bytes than the file has', new Uint8Array(9000), true, [9000, 0]],
  ])('a killed command left %s', async (_what, kept, has_ranges, starts) => {
    const page = release({ has_ranges });
    const { cache, fetch_template } = computer({ HOPPY_GODOT_MIRROR: await serve(page.answer) });
    write_file(path.join(cache, `${NAME}.partial-${ENDED_PROCESS}`), kept);
    expect(await fetch_template()).toEqual(TEMPLATE);
    expect(page.starts).toEqual(starts);
    expect(fs.readdirSync(cache)).toEqual(['templates-4.7.1.stable']);
  });

  test("a running command's download is left to it", async () => {
    const { cache, fetch_template } = computer({ HOPPY_GODOT_MIRROR: await serve(release().answer) });
    const theirs = write_file(path.join(cache, `${NAME}.partial-${process.ppid}`), 'under way');
    expect(await fetch_template()).toEqual(TEMPLATE);
    expect(fs.readFileSync(theirs, 'utf8')).toBe('under way');
  });
});

describe('proxies', () => {
  /** Answers plain requests itself, as the release page, and joins each tunnel to `tunnel_port` on loopback. */
  async function proxy(tunnel_port?: number) {
    const requests: string[] = [];
    const server = http.createServer((request, response) => {
      requests.push(`GET ${request.url}`);
      release().answer(request, response);
    });
    server.on('connect', (request, socket) => {
      const login = atob(request.headers['proxy-authorization']?.replace('Basic ', '') ?? '');
      requests.push(`CONNECT ${request.url} ${login}`.trim());
      if (tunnel_port === undefined) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      pipeline(socket, net.connect(tunnel_port, '127.0.0.1'), socket, () => {});
    });
    return { address: await listen(server), requests };
  }

  test.skipIf(!find_on_path('openssl'))('HTTPS_PROXY carries a whole download (needs openssl)', async () => {
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => path.join(scratch_folder(), name));
    const subject = ['-subj', '/CN=Test', '-addext', 'subjectAltName=IP:127.0.0.1'];
    const making = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject];
    execFileSync('openssl', making, { stdio: 'ignore' });
    const tls = { key: fs.readFileSync(key), cert: fs.readFileSync(cert) };
    const origin = await listen(https.createServer(tls, release().answer));
    const { address, requests } = await proxy(Number(origin.split(':')[1]));
    const env = { HOPPY_GODOT_MIRROR: `https://${origin}`, HTTPS_PROXY: `http://hoppy:carrots@${address}` };
    const { need, fetch_apart } = computer(env);
    const result = await fetch_apart({ NODE_EXTRA_CA_CERTS: cert });
    expect(result.exit_code, result.output).toBe(0);
    expect(fs.readFileSync(need.find()!)).toEqual(TEMPLATE);
    expect(requests).toEqual(Array(2).fill(`CONNECT ${origin} hoppy:carrots`));
  });

  test.each([
    ['HTTPS_PROXY', 'http://'],
    ['https_proxy', ''],
  ])('a refusal from %s=%sHOST:PORT is reported', async (variable, scheme) => {
    const origin = await listen(http.createServer());
    const { address, requests } = await proxy();
    const { need } = computer({ HOPPY_GODOT_MIRROR: `https://${origin}`, [variable]: scheme + address });
    await expect(need.fetch()).rejects.toThrow(/Could not download .*Proxy response \(403\)/);
    expect(requests).toEqual([`CONNECT ${origin}`]);
  });

  test.each([
    ['', 2],
    ['example.invalid, 127.0.0.1', 0],
  ])('with NO_PROXY="%s", HTTP_PROXY gets %i requests for a plain mirror', async (NO_PROXY, count) => {
    const { address, requests } = await proxy();
    const env = { HOPPY_GODOT_MIRROR: await serve(release().answer), HTTP_PROXY: `http://${address}`, NO_PROXY };
    expect(await computer(env).fetch_template()).toEqual(TEMPLATE);
    expect(requests).toHaveLength(count);
  });

  test('a proxy that is not an address is named, without its password', async () => {
    const env = { HOPPY_GODOT_MIRROR: await serve(release().answer), HTTPS_PROXY: 'http://hoppy:carrots@' };
    await expect(computer(env).need.fetch()).rejects.toThrow(/^HTTPS_PROXY is not an address(?!.*carrots)/);
  });
});
