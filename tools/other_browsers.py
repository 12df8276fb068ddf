"""Firefox, and WebKit, the engine of every iPhone, driven by Selenium.

Firefox needs `geckodriver` on the PATH. WebKit needs Debian's `webkit2gtk-driver`, and `xvfb` for a screen.
"""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tools.browser import PATIENCE

PROGRAMS = {"firefox": ("geckodriver",), "webkit": ("WebKitWebDriver", "Xvfb")}

# A screen draws inside a shadow root, where a plain selector does not reach.
_FIND = """const [selector, text] = arguments;
const roots = [document, ...[...document.querySelectorAll(".brook")].flatMap(host => host.shadowRoot ?? [])];
return roots.flatMap(root => [...root.querySelectorAll(selector)])
    .find(node => node.getClientRects().length && !node.disabled && node.textContent.includes(text))"""
_NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
# A screen takes a press that comes sooner, on a control that has just appeared, for half of a double click.
_SECONDS_BETWEEN_PRESSES = 0.6


@dataclass
class Visitor:
    """A browser's window. Each method waits for the first visible, enabled element that holds `text`."""

    driver: WebDriver

    def find(self, selector: str, text: str = "") -> WebElement:
        found: WebElement = self._wait().until(
            lambda _: self.driver.execute_script(_FIND, selector, text), f"No {selector} holds {text!r}."
        )
        return found

    def click(self, selector: str, text: str = "") -> None:
        def press(_: WebDriver) -> bool:
            self._reach(selector, text).click()
            return True

        self._wait().until(press, f"{selector} cannot be clicked.")

    def type(self, selector: str, keys: str) -> None:
        # WebKit's driver will not click a field in a shadow root, so this uses the bare mouse and keys.
        webdriver.ActionChains(self.driver).click(self._reach(selector)).send_keys(keys).perform()

    def _reach(self, selector: str, text: str = "") -> WebElement:
        element = self.find(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        time.sleep(_SECONDS_BETWEEN_PRESSES)
        return element

    def _wait(self) -> WebDriverWait[WebDriver]:
        return WebDriverWait(self.driver, PATIENCE / 1000, 0.2, _NOT_YET)


def missing_programs(name: str) -> list[str]:
    return [program for program in PROGRAMS[name] if not shutil.which(program)]


@contextmanager
def visitor(name: str, width: int = 1366, height: int = 900) -> Iterator[Visitor]:
    """Start "firefox" or "webkit". Firefox's window is never narrower than about 450 pixels."""
    # Or Selenium would go looking for drivers on the internet.
    os.environ["SE_OFFLINE"] = "true"
    with ExitStack() as running:
        driver = _firefox() if name == "firefox" else _webkit(running.enter_context(_screen()))
        running.callback(driver.quit)
        driver.set_window_size(width, height)
        yield Visitor(driver)


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def _webkit(display: str) -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    environment = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(str(shutil.which("WebKitWebDriver")), env=environment)
    return webdriver.WebKitGTK(options, service)


@contextmanager
def _screen() -> Iterator[str]:
    """An X display that nobody sees. WebKit has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
