// One board's end of a serial cable. pair.py carries the bytes between two of them.

const UART_FUNCTION = 2, TX_INTERRUPT = 1 << 5;
const BIT_NANOS = 1e9 / 115200, BYTE_NANOS = 10 * BIT_NANOS;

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
      this.freeAt = Math.max(this.freeAt, clock.nanos) + BYTE_NANOS;
      if (this.isOn(this.tx)) this.sent.push([this.freeAt, byte]);
    };
  }

  isOn(pin) {
    return this.uart.enabled && this.mcu.gpio[pin].functionSelect === UART_FUNCTION;
  }

  // Each byte comes with the milliseconds from now at which its last bit was out: 0 or less if that is past.
  take() {
    const sent = this.sent.map(([nanos, byte]) => [(nanos - this.clock.nanos) / 1e6, byte]);
    this.sent = [];
    return { sent, driving: this.isOn(this.tx) };
  }

  // A pin that is not the UART's sees every bit as a level.
  hear(bytes, driven) {
    if (driven !== this.driven) this.level(0, driven ? 1 : null);
    this.driven = driven;
    for (const [ms, byte] of bytes) {
      if (this.isOn(this.rx)) this.later(ms * 1e6, () => this.uart.feedByte(byte));
      else for (let bit = 0; bit < 10; bit++) this.level(ms * 1e6 + bit * BIT_NANOS, ((byte << 1 | 512) >> bit) & 1);
    }
  }

  level(nanos, forced) {
    this.later(nanos, () => Object.assign(this.wire, { forced }).settle());
  }

  later(nanos, action) {
    this.clock.createAlarm(action).schedule(nanos);
  }
}
