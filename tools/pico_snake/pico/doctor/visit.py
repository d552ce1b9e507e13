"""The checks, in their order."""

from pico_snake.pico.bytecode import game_files
from pico_snake.pico.connection import connect
from pico_snake.pico.doctor import hardware, software
from pico_snake.pico.doctor.probe import load_probe
from pico_snake.pico.doctor.report import Report
from pico_snake.pico.short_names import as_installed


def doctor(port: str | None, watch: int) -> int:
    report = Report()
    with connect(port, any_version=True) as connection:
        if software.check_firmware(connection, report):
            software.check_boot(connection, report)
            game = as_installed(game_files(), connection)
            driver = software.read_driver(connection, report)
            has_driver = load_probe(connection, driver)
            for name in driver:
                software.report_driver(report, name, has_driver)
            software.check_game(connection, report, game)
            software.check_hiding_files(connection, report, game)
            software.check_stored_files(connection, report)
            wiring = hardware.read_wiring(connection, report)
            hardware.check_panel(connection, report, wiring, has_driver)
            hardware.check_buttons(connection, report, wiring, watch)
    print("Do what each -> says, then run this again." if report.problems else "All is well.")
    return 1 if report.problems else 0
