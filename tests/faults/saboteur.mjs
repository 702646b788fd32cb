// Loaded into the built command with --import. It counts the steps that change the disk, and strikes at the one that
// FAULT names: `skip` steps after the first whose description matches `from`. Without `from`, it lists the steps.
import fs from 'node:fs';
import process from 'node:process';
import { isMainThread } from 'node:worker_threads';

const { from, skip = 0, how, file, inWorker = false } = JSON.parse(process.env.FAULT);
const { appendFileSync, openSync, rmSync, writeFileSync, writeSync } = fs;
const paths = new Map();
let left;

const kill = () => process.kill(process.pid, 'SIGKILL');
const STRIKES = {
  kill,
  tear(name, [target, content]) {
    if (name === 'writeFileSync' && paths.has(target)) writeFileSync(target, content.slice(0, content.length / 2));
    kill();
  },
  // The parent kills a moment later, wherever Node and DuckDB then are.
  late: () => writeSync(2, 'strike\n'),
  cancel: () => process.kill(process.pid, 'SIGINT'),
  // In a worker, this ends only the thread.
  exit: () => process.exit(9),
  append: () => appendFileSync(file, 'more'),
  overwrite: () => writeFileSync(file, 'other', { flag: 'r+' }),
  remove: () => rmSync(file),
};

function watch(owner, name) {
  const original = owner[name];
  owner[name] = (...args) => {
    const step = `${name} ${paths.get(args[0]) ?? args[0]}`;
    if (from === undefined) writeSync(2, `step ${step}\n`);
    else if (left === undefined && new RegExp(from).test(step)) left = skip;
    if (left !== undefined && left-- === 0) STRIKES[how](name, args);
    return original(...args);
  };
}

if (isMainThread !== inWorker) {
  fs.openSync = (path, ...rest) => {
    const handle = openSync(path, ...rest);
    paths.set(handle, path);
    return handle;
  };
  for (const name of ['writeFileSync', 'renameSync', 'rmSync', 'mkdirSync']) watch(fs, name);
  for (const name of ['open', 'rename', 'rm', 'writeFile', 'copyFile']) watch(fs.promises, name);
  if (inWorker) watch(fs, 'readSync');
}
