"""python -m tools.site [FOLDER]     build the site, in ./site unless another folder is named"""

import argparse
import sys
from pathlib import Path

from brook_logic.errors import BrookError
from tools.site.building import build_site

parser = argparse.ArgumentParser("python -m tools.site", description="Build the course as a static site.")
parser.add_argument("folder", nargs="?", default="site", type=Path, help="where to put it (default: site)")
site = parser.parse_args().folder
try:
    build_site(site.resolve())
except BrookError as error:
    sys.exit(str(error))
size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
print(f"The site is in {site} ({size / 1e6:.0f} MB). Copy that folder to any static host that has HTTPS.")
print(f'To try it here, run: python -m http.server --bind 127.0.0.1 --directory "{site}"')
