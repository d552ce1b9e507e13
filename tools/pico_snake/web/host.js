// What browser.py needs from the page: a panel, a buzzer and somewhere to keep files.

const PREFIX = 'pico-snake/';

class Panel {
  #canvas = document.querySelector('#screen');
  #pages = new Uint8Array(1024);
  #scale = 0;
  #stale = true;

  show(start, hex) {
    this.#pages.set(hex.match(/../g).map((byte) => parseInt(byte, 16)), start);
    this.#stale = true;
  }

  // Each OLED pixel is a whole number of the display's own pixels, and starts on one.
  fit() {
    const density = devicePixelRatio;
    const room = document.querySelector('#glass').getBoundingClientRect();
    const scale = Math.max(1, Math.floor(Math.min(room.width / 128, room.height / 64) * density));
    const centred = (start, length, pixels) =>
      `${Math.round((start + length / 2) * density - (pixels * scale) / 2) / density - start}px`;
    Object.assign(this.#canvas.parentElement.style, {
      width: `${(128 * scale) / density}px`,
      height: `${(64 * scale) / density}px`,
      left: centred(room.left, room.width, 128),
      top: centred(room.top, room.height, 64),
    });
    Object.assign(this.#canvas, { width: 128 * scale, height: 64 * scale });
    [this.#scale, this.#stale] = [scale, true];
    this.paint();
  }

  paint() {
    if (!this.#stale) return;
    this.#stale = false;
    const context = this.#canvas.getContext('2d');
    const scale = this.#scale;
    context.fillStyle = '#000';
    context.fillRect(0, 0, 128 * scale, 64 * scale);
    context.fillStyle = '#aae1ff';
    for (let y = 0; y < 64; y++) {
      for (let x = 0; x < 128; x++) {
        if ((this.#pages[(y >> 3) * 128 + x] >> (y & 7)) & 1) context.fillRect(x * scale, y * scale, scale, scale);
      }
    }
  }
}

class Buzzer {
  #audio;
  #wave;
  #volume;

  // Browsers allow sound only from inside a touch or a key press.
  unlock() {
    if (!this.#audio) {
      this.#audio = new AudioContext();
      this.#wave = new OscillatorNode(this.#audio, { type: 'square' });
      this.#volume = new GainNode(this.#audio, { gain: 0 });
      this.#wave.connect(this.#volume).connect(this.#audio.destination);
      this.#wave.start();
    }
    this.#audio.resume();
  }

  tone(hertz) {
    if (!this.#audio) return;
    if (hertz) this.#wave.frequency.value = hertz;
    this.#volume.gain.value = hertz ? 0.05 : 0;
  }
}

// Where the browser refuses its storage, files last until the page is closed.
function openStorage(onRefused) {
  try {
    localStorage.setItem('pico-snake-test', '');
    localStorage.removeItem('pico-snake-test');
    return localStorage;
  } catch (error) {
    if (error.name === 'QuotaExceededError' && localStorage.length) return localStorage; // only full
    onRefused();
    return {};
  }
}

function makeHost(panel, buzzer, storage) {
  return {
    show: (start, hex) => panel.show(start, hex),
    tone: (hertz) => buzzer.tone(hertz),
    entropy: () => crypto.getRandomValues(new Uint32Array(1))[0] >>> 2,
    names: () => JSON.stringify(Object.keys(storage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length))),
    read: (name) => storage[PREFIX + name],
    remove: (name) => delete storage[PREFIX + name],
    write(name, text) {
      try {
        storage[PREFIX + name] = text;
        return true;
      } catch {
        return false;
      }
    },
  };
}
