// Runs in the page before its own scripts. The test steps the engine's frames, so a busy computer changes no result.
'use strict';

window.driver = {
  /** Added to the engine's own arguments, and to the game's. */
  engine_args: ['--fixed-fps', '60', '--verbose'],
  game_args: [],
  /** Texts by path, put in the engine's file system. */
  files: {},
  lines: [],
  lines_read: 0,
  is_drawing: false,
  waiting: new Map(),

  /** Stops early once `text` is printed, and says whether it was. */
  async run(frames, text) {
    for (let frame = 0; frame < frames; frame++) {
      if (text && this.has_printed(text)) return true;
      const callbacks = [...this.waiting.values()];
      this.waiting.clear();
      for (const callback of callbacks) callback(performance.now());
      // Downloads and storage make progress only between tasks.
      await scheduler.postTask(() => {}, { priority: 'background' });
    }
    return false;
  },

  /** Since the line that it found last. */
  has_printed(text) {
    const found = this.lines.findIndex((line, index) => index >= this.lines_read && line.includes(text));
    if (found >= 0) this.lines_read = found + 1;
    return found >= 0;
  },

  async stored_files() {
    const result_of = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result_of(indexedDB.open('/userfs'));
    const store = database.transaction('FILE_DATA').objectStore('FILE_DATA');
    const [paths, entries] = await Promise.all([result_of(store.getAllKeys()), result_of(store.getAll())]);
    database.close();
    const files = paths.map((path, index) => [path.split('/').at(-1), entries[index].contents]);
    return Object.fromEntries(
      files.filter(([, bytes]) => bytes).map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]),
    );
  },
};

let last_request = 0;
window.requestAnimationFrame = (callback) => {
  driver.waiting.set(++last_request, callback);
  return last_request;
};
window.cancelAnimationFrame = (id) => driver.waiting.delete(id);

// Software rendering is slow, so only the frames of screenshots reach it. Textures and shaders still do.
for (const name of [
  'clear',
  'blitFramebuffer',
  'drawArrays',
  'drawElements',
  'drawArraysInstanced',
  'drawElementsInstanced',
]) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...args) {
    if (driver.is_drawing) draw.apply(this, args);
  };
}

Object.defineProperty(window, 'Engine', {
  configurable: true,
  set(Engine) {
    driver.Engine = Engine;
  },
  get: () =>
    function (config) {
      const args = [...driver.engine_args, ...config.args, ...driver.game_args];
      const engine = new driver.Engine({ ...config, args, onPrint: (line) => driver.lines.push(line) });
      for (const [path, text] of Object.entries(driver.files)) engine.preloadFile(new TextEncoder().encode(text), path);
      return engine;
    },
});
