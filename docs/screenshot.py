"""Play a dialogue in a running service's playground, and write playground.png: `python docs/screenshot.py URL`."""

import argparse
import shutil
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

DIALOGUE = [
    ("", "Hi, can I book the Bank Heist room for five people on Saturday?"),
    ("Of course. What time would you like to start?", "Around 7pm."),
    ("Got it.", "Sorry, make that six people."),
    ("Six at 7pm. What name is the booking under?", "Maya Okafor"),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="a service that needs no key")
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("playground.png"))
    arguments = parser.parse_args()
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or sys.exit("chromium is not on PATH")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        page = browser.new_page(
            viewport={"width": 1360, "height": 780},
            device_scale_factor=1.5,
            locale="en-GB",
            timezone_id="Europe/London",
        )
        page.set_default_timeout(300_000)
        page.goto(arguments.url)
        idle = page.locator('main[aria-busy="false"]')
        idle.wait_for()
        for number, (system, user) in enumerate(DIALOGUE, 1):
            page.fill("#system", system)
            page.fill("#user", user)
            page.keyboard.press("Enter")
            idle.wait_for()
            expect(page.locator(".said.user"), "the service refused the turn").to_have_count(number)
        page.screenshot(path=arguments.out)
    print(arguments.out)


if __name__ == "__main__":
    main()
