"""A passive buzzer on a PWM pin, or none."""

from machine import PWM, Pin


class Buzzer:
    def __init__(self) -> None:
        self._pwm: PWM | None = None

    def attach(self, number: "int | None") -> None:
        """Move to another pin, or to none. The pin that is left stays low."""
        if self._pwm:
            self._pwm.duty_u16(0)
            self._pwm.deinit()
            self._pin.init(Pin.OUT, value=0)  # deinit alone can leave it high
            self._pwm = None
        if number is not None:
            self._pin: Pin = Pin(number)
            self._pwm = PWM(self._pin, freq=1000, duty_u16=0)

    def tone(self, hertz: int) -> None:
        if self._pwm:
            if hertz:
                self._pwm.freq(hertz)
            self._pwm.duty_u16(32768 if hertz else 0)
