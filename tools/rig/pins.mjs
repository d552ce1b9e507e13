// What hangs on the GPIO pins, other than the panel. Voltages are shares of 3V3.

const [LOW, HIGH] = [0, 1]; // as GPIOPinState numbers them
const PULL_OHMS = 55e3, OUTSIDE_OHMS = 4.7e3, STICK_OHMS = 10e3;
const RISES_AT = 0.55, FALLS_AT = 0.4; // the input's Schmitt trigger
const E9_HOLDS_AT = 0.66, E9_BEATS_OHMS = 8.2e3;
const BASE_CONDUCTS_AT = 0.2; // an NPN transistor's, which holds a pull-up down
const FIRST_ADC_PIN = 26, ADC_TOP = 4095, ADC_NOISE = 12;

// One pin's wire. It outlives a reset, and attach() joins it to the new chip.
export class Wire {
  constructor(index, { capacitance_nf: capacitance, outside_pull: outside, stick, e9, to_3v3: to3v3 }) {
    Object.assign(this, { e9, to3v3, nanofarads: capacitance[index] ?? 0, outside: outside[index], share: stick[index] });
    this.closed = false; // its button
    this.forced = null; // the level at which another device holds it
    this.from = this.target = this.since = this.tau = 0;
  }

  attach(pin, clock) {
    if (this.pin) [this.from, this.since] = [this.volts(), clock.nanos];
    Object.assign(this, { pin, clock, crossing: clock.createAlarm(() => this.settle()) });
    pin.addListener(() => this.settle());
    pin.refreshInput = () => this.settle(); // the pad's input was switched on or off
    this.settle();
  }

  volts() {
    if (!this.tau) return this.target;
    return this.target + (this.from - this.target) * Math.exp((this.since - this.clock.nanos) / this.tau);
  }

  // Returns the voltage that the wire heads for, and through how many ohms.
  source() {
    const { pin, share } = this;
    if (this.closed) return [+this.to3v3, 0];
    if (this.forced !== null) return [this.forced, 0];
    if (pin.value === LOW || pin.value === HIGH) return [pin.value, 0];
    let up = pin.pullupEnabled / PULL_OHMS + (this.outside === 'up') / OUTSIDE_OHMS;
    let down = pin.pulldownEnabled / PULL_OHMS + (this.outside === 'down') / OUTSIDE_OHMS;
    if (share !== undefined) {
      up += 1 / (1 + STICK_OHMS * (1 - share));
      down += 1 / (1 + STICK_OHMS * share);
    }
    if (this.outside === 'transistor') return [up ? BASE_CONDUCTS_AT : 0, 0];
    const ohms = 1 / (up + down);
    const volts = up + down ? up * ohms : this.nanofarads && this.volts();
    const latched = this.e9 && pin.inputEnable && ohms > E9_BEATS_OHMS && this.volts() > FALLS_AT;
    return [latched ? Math.max(volts, E9_HOLDS_AT) : volts, up + down ? ohms : 0];
  }

  settle() {
    const { pin, clock } = this;
    const [target, ohms] = this.source();
    Object.assign(this, { from: this.volts(), since: clock.nanos, target, tau: ohms * this.nanofarads });
    const level = this.volts() > (pin.rawInputValue ? FALLS_AT : RISES_AT);
    if (level !== pin.rawInputValue) pin.setInputValue(level);
    if (!this.tau && !this.crossing.scheduled) return;
    this.crossing.cancel();
    const threshold = level ? FALLS_AT : RISES_AT;
    if (level ? target < threshold : target > threshold) {
      this.crossing.schedule(1 + this.tau * Math.log((this.from - target) / (threshold - target)));
    }
  }
}

// Its noise has a generator of its own, so that reading the ADC changes no game.
export function attachAdc(adc, wires) {
  const convert = adc.onADCRead;
  let noise = 1;
  adc.onADCRead = (channel) => {
    noise = (noise * 75) % 65537;
    const count = (wires[FIRST_ADC_PIN + channel]?.volts() ?? 0) * ADC_TOP + (noise % (2 * ADC_NOISE + 1)) - ADC_NOISE;
    adc.channelValues[channel] = Math.max(0, Math.min(ADC_TOP, Math.round(count)));
    convert(channel);
  };
}
