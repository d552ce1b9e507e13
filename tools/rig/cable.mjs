// One board's end of a serial cable. pair.py carries the bytes between two of them.

const UART_FUNCTION = 2, TX_INTERRUPT = 1 << 5;
const FRAME_BITS = 10;

// The line's level in each bit of a byte's frame: a start bit, eight of data, and then high.
const levelIn = (byte, bit) => (bit > 8 ? 1 : ((byte << 1) >> bit) & 1);

// A receiver looks in the middle of each of its own bits, so at another rate it gets another byte.
function sampled(byte, sendersBaud, ownBaud) {
  let heard = 0;
  for (let bit = 0; bit < 8; bit++) heard |= levelIn(byte, Math.floor((bit + 1.5) * sendersBaud / ownBaud)) << bit;
  return heard;
}

export class Cable {
  constructor([tx, rx], wires) {
    Object.assign(this, { tx, rx, wire: wires[rx], sent: [], driven: false });
  }

  attach(mcu, clock) {
    Object.assign(this, { mcu, clock, freeAt: 0, uart: mcu.uart[((this.tx + 4) >> 3) & 1] });
    for (const uart of mcu.uart) {
      // rp2040js keeps the transmit interrupt raised for ever. Its FIFO never fills, so none is due.
      uart.checkInterrupts = () => mcu.setInterrupt(uart.irq, Boolean(uart.interruptStatus & uart.interruptMask & ~TX_INTERRUPT));
    }
    this.uart.onByte = (byte) => {
      const baud = this.uart.baudRate; // from its divider and the peripheral clock
      this.freeAt = Math.max(this.freeAt, clock.nanos) + FRAME_BITS * 1e9 / baud;
      if (this.isOn(this.tx)) this.sent.push([this.freeAt, byte, baud]);
    };
  }

  isOn(pin) {
    return this.uart.enabled && this.mcu.gpio[pin].functionSelect === UART_FUNCTION;
  }

  // Each byte comes with the milliseconds from now at which its last bit was out: 0 or less if that is past.
  take() {
    const sent = this.sent.map(([nanos, byte, baud]) => [(nanos - this.clock.nanos) / 1e6, byte, baud]);
    this.sent = [];
    return { sent, driving: this.isOn(this.tx) };
  }

  // A pin that is not the UART's sees every bit as a level.
  hear(bytes, driven) {
    if (driven !== this.driven) this.level(0, driven ? 1 : null);
    this.driven = driven;
    for (const [ms, byte, baud] of bytes) {
      if (this.isOn(this.rx)) this.later(ms * 1e6, () => this.uart.feedByte(sampled(byte, baud, this.uart.baudRate)));
      else for (let bit = 0; bit < FRAME_BITS; bit++) this.level(ms * 1e6 + bit * 1e9 / baud, levelIn(byte, bit));
    }
  }

  level(nanos, forced) {
    this.later(nanos, () => Object.assign(this.wire, { forced }).settle());
  }

  later(nanos, action) {
    this.clock.createAlarm(action).schedule(nanos);
  }
}
