/**
 * A stand-in for a container engine. Bubblewrap shows a local process this machine's `/usr`, the files that the Dockerfile
 * copies, and its volumes. No image is built.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, join } from 'node:path';
import { afterAll } from 'vitest';

export const ROOT = join(__dirname, '..', '..');
export const CONTAINER_PROGRAMS = ['bwrap', 'tini'];

/** The Dockerfile's last stage, which is the image. */
export const IMAGE = readFileSync(join(ROOT, 'Dockerfile'), 'utf8')
  .split(/^FROM .*$/m)
  .at(-1);
export const ENTRYPOINT = JSON.parse(/^ENTRYPOINT (.*)$/m.exec(IMAGE)[1]);

function imageFiles() {
  const [, folder] = /^WORKDIR (.*)$/m.exec(IMAGE);
  const [, program, link] = /^RUN ln -s (\S+) (\S+)$/m.exec(IMAGE);
  const copied = [...IMAGE.matchAll(/ \/source\/(\S+)/g)].map(([, path]) => path);
  return [
    ...['/usr', '/bin', '/lib', '/lib64'].flatMap((path) => ['--ro-bind-try', path, path]),
    ...['--dev', '/dev', '--proc', '/proc'],
    ...copied.flatMap((path) => ['--ro-bind', join(ROOT, path), join(folder, path)]),
    ...['--ro-bind', process.execPath, '/commands/node', '--symlink', program, `/commands/${basename(link)}`],
  ];
}

const running = [];
afterAll(() => Promise.all(running.splice(0).map((container) => container.kill())));

/** Starts `command`. Each of `mounts` has a `source`, a `target` and perhaps `readOnly`. `user` has no name in there. */
export function startContainer({ command, user, mounts = [], env = {}, hostname, hasNetwork, hasReadOnlyRoot }) {
  const [uid, gid] = user.split(':');
  // An outer folder is mounted before those inside it.
  const volumes = [...mounts].sort((a, b) => a.target.length - b.target.length);
  const args = [
    ...['--unshare-all', '--die-with-parent', '--as-pid-1', '--uid', uid, '--gid', gid, '--cap-drop', 'ALL'],
    ...(hasNetwork ? ['--share-net'] : []),
    ...(hostname ? ['--hostname', hostname] : []),
    ...imageFiles(),
    ...volumes.flatMap(({ source, target, readOnly }) => [readOnly ? '--ro-bind' : '--bind', source, target]),
    ...(hasReadOnlyRoot ? ['--remount-ro', '/'] : []),
    '--clearenv',
    ...Object.entries({ PATH: '/commands:/usr/bin', HOME: '/', ...env }).flatMap((pair) => ['--setenv', ...pair]),
  ];
  const child = spawn('bwrap', [...args, '--', ...command]);
  const container = {
    log: '',
    /** Its exit code. That of a killed one is 137, as an engine reports it. */
    ended: once(child, 'close').then(([status]) => status ?? 137),
    kill() {
      child.kill('SIGKILL');
      return container.ended;
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (container.log += text));
  running.push(container);
  return container;
}

/** Ports of 127.0.0.1 that were free a moment ago. */
export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}
