"""Small made-up wheels."""

import zipfile


def make_wheel(folder, name, version, needs=(), files=(), tag="cp314-cp314-manylinux2014_x86_64"):
    wheel = folder / f"{name}-{version}-{tag}.whl"
    about = f"{name}-{version}.dist-info"
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(f"{about}/METADATA", "\n".join([*lines, *(f"Requires-Dist: {n}" for n in needs)]))
        archive.writestr(f"{about}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}")
        for file in [f"{about}/RECORD", *files]:
            archive.writestr(file, "")
    return wheel
