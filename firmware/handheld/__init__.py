"""The only code that knows a Pico."""


def run() -> None:
    """Run the game until Ctrl-C or a crash.

    An import takes 10 to 20 ms, so here and in `power_on` each waits until it is needed.
    """
    panel = None
    try:
        from handheld import power_on

        wiring, file_ok = power_on.first_wiring()
        panel = power_on.new_panel(wiring)
        panel, buttons, miswired = power_on.connect(panel)
        del power_on  # so that it can be dropped
        if buttons:
            from handheld.loop import play

            play(panel, buttons, miswired, file_ok)
    except Exception as error:  # not KeyboardInterrupt, which is how tools get in
        from handheld.crash import show_crash

        show_crash(error, panel)
    finally:
        if panel:
            from machine import Pin

            from handheld.wiring import free_pins

            for number in free_pins(panel.wiring, ()):
                Pin(number).irq(None)
