// Starts the engine behind the loading screen, or says why it cannot.
'use strict';

/** `?mode=runner` is `--mode=runner`. The other game arguments name files or a network, which a link may not. */
const LINK_ARGUMENTS = ['mode', 'variant', 'difficulty', 'players', 'start', 'seed', 'autoplay'];
/** A page that is reloading holds the lock for a moment longer. */
const LOCK_WAIT_MS = 1500;

const element = (id) => document.getElementById(id);
const config = JSON.parse(element('config').textContent);
let last_error = '';

/** Covers the game with a message. With a `verb` it shows a button too, and resolves when that is pressed. */
function say(message, detail = '', verb = '') {
  element('cover').hidden = false;
  element('progress').hidden = true;
  element('message').textContent = message;
  element('detail').textContent = detail;
  const button = element('action');
  button.textContent = verb;
  button.hidden = verb === '';
  button.focus();
  return new Promise((resolve) => (button.onclick = resolve));
}

function show_progress(loaded, total) {
  if (total > 0) element('progress').value = loaded / total;
}

async function report_failure(event) {
  const cause = event.reason || event;
  if (cause instanceof WebAssembly.CompileError)
    return say('This browser is too old to run the arcade.', cause.message);
  await say('The arcade could not be loaded. Check your connection.', cause.message, 'Try again');
  location.reload();
}

async function report_exit(exit_code) {
  await say('The arcade has stopped.', exit_code === 0 ? '' : last_error, 'Start again');
  location.assign(location.pathname);
}

function note_error(error) {
  console.error(error);
  last_error = String(error);
  // The game's writes go to memory and succeed. Only this line tells that their copy in IndexedDB failed.
  if (last_error.startsWith('Failed to save IDB')) element('unsaved').hidden = false;
}

/** Why the arcade cannot run here, or nothing. */
function obstacle() {
  if (location.protocol === 'file:') return 'The arcade cannot run from a file. Open it from a web server.';
  if (!window.isSecureContext) return 'The arcade needs a secure address, which starts with https.';
  if (!window.WebAssembly) return 'This browser cannot run the arcade: it has no WebAssembly.';
  if (!navigator.locks) return 'This browser is too old to run the arcade: it has no Web Locks.';
  if (document.createElement('canvas').getContext('webgl2')) return '';
  return 'This browser cannot run the arcade: WebGL 2 is missing or turned off.';
}

/**
 * Each tab overwrites all of the stored saves with its own copy, so only one may play. A tab that loses the lock
 * reloads, and then waits here.
 */
async function claim_saves() {
  const take = (options) =>
    new Promise((resolve) => {
      let is_held = false;
      const hold = () => new Promise(() => resolve((is_held = true)));
      navigator.locks.request(document.title, options, hold).catch((error) => {
        if (is_held) location.reload();
        // A browser that refuses locks refuses storage too, which the game reports.
        else resolve(error.name === 'SecurityError');
      });
    });
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), LOCK_WAIT_MS);
  if (await take({ signal: waiting.signal })) return;
  await say('The arcade is open in another tab.', 'Only one tab can keep your saves.', 'Play here');
  await take({ steal: true });
}

/** The engine stores saves at the start of a frame, and a hidden page gets no frames. This runs one more. */
function run_a_frame_when_hidden() {
  const request_frame = window.requestAnimationFrame;
  let run_now = () => {};
  window.requestAnimationFrame = (callback) => {
    const id = request_frame(callback);
    run_now = () => {
      cancelAnimationFrame(id);
      callback(performance.now());
    };
    return id;
  };
  // On the window, so that it follows the game's own listener on the document.
  addEventListener('visibilitychange', () => document.hidden && element('cover').hidden && run_now());
}

function load_script(url) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`${url} did not arrive.`));
    document.head.append(Object.assign(document.createElement('script'), { src: url, onload: resolve, onerror }));
  });
}

function link_arguments() {
  const given = [...new URLSearchParams(location.search)].filter(([name]) => LINK_ARGUMENTS.includes(name));
  return given.map(([name, value]) => (value === '' ? `--${name}` : `--${name}=${value}`));
}

async function start() {
  const problem = obstacle();
  if (problem) return say(problem);
  // The engine passes on no failure of its own downloads: they end as unhandled rejections.
  addEventListener('unhandledrejection', report_failure);
  await claim_saves();
  say('Loading...');
  element('progress').hidden = false;
  element('progress').value = 0;
  await load_script(`${config.executable}.js`);
  run_a_frame_when_hidden();
  const engine = new window.Engine({
    ...config,
    args: ['--', ...link_arguments()],
    onProgress: show_progress,
    onPrintError: note_error,
    onExit: report_exit,
  });
  await engine.startGame();
  removeEventListener('unhandledrejection', report_failure);
  element('cover').hidden = true;
}

start();
