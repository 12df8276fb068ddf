"""The page that marks a zip, the one that fills a gradebook for a live class, and what they hand back."""

from functools import partial
from pathlib import PurePath

from brook_logic.server import limits
from brook_logic.server.classes.pages import slug
from brook_logic.server.classes.roster import Class
from brook_logic.server.marking.screen import MarkingScreen
from brook_logic.server.page import Download, Page, Redirect, RefusalError, Slot, Visit
from brook_logic.server.site import Site

_FOR_A_ZIP = "host/marks"
_LARGEST = limits.HAND_INS_BYTES + limits.ACTION_BYTES


def install(site: Site) -> None:
    site.add_page(_FOR_A_ZIP, zip_page, for_host=True)
    site.add_page(r"host/(\d{1,9})/gradebook", class_page, for_host=True)
    site.add_page(rf"({_FOR_A_ZIP}|host/\d+/gradebook)/(commas|semicolons|filled)", download, for_host=True)
    site.classes.on_delete.append(partial(_forget, site))


def zip_page(visit: Visit) -> Page:
    slot = Slot(partial(MarkingScreen, visit, _FOR_A_ZIP), _FOR_A_ZIP, largest=_LARGEST)
    return Page("Mark handed-in files", {"marking": slot}, look="reading")


def class_page(visit: Visit, id: str) -> Page | Redirect:
    if (group := visit.site.classes.find(int(id))) is None:
        return Redirect("host")
    path = _path(group)
    make = partial(MarkingScreen, visit, path, group.id)
    return Page(
        f"{group.name}: gradebook",
        {f"marking-{group.id}": Slot(make, path, largest=_LARGEST)},
        look="reading",
    )


def download(visit: Visit, path: str, kind: str) -> Download:
    """Just what this visitor's screen reports on."""
    for screen in _screens(visit.site, path):
        report = screen.report
        if screen.visit.visitor.id != visit.visitor.id or not report.headline:
            continue
        if kind != "filled":
            return Download("marks.csv", partial(report.sheets.__getitem__, "," if kind == "commas" else ";"))
        if report.filled:
            name = PurePath(report.filled_name)
            return Download(slug(name.stem) + name.suffix, partial(bytes, report.filled.data))
    raise RefusalError("The server no longer has those files. Go back, and upload them again.")


def _path(group: Class) -> str:
    return f"host/{group.id}/gradebook"


def _screens(site: Site, path: str) -> list[MarkingScreen]:
    return [screen for screen in site.live.screens(path) if isinstance(screen, MarkingScreen)]


def _forget(site: Site, group: Class) -> None:
    for screen in _screens(site, _path(group)):
        screen.forget()
    site.live.redraw(_path(group))
