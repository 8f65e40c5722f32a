"""Copies licence notices out of installed packages."""

from importlib.metadata import distribution


def package_file(package: str, name: str) -> str:
    """Returns a file from a package's metadata folder."""
    text = distribution(package).read_text(name)
    if text is None:
        raise FileNotFoundError(f"{package} has no {name}")
    return text


def description_part(package: str, start: str, end: str | None = None) -> str:
    """Returns a package's description from `start` to `end`, under its name and version."""
    text = package_file(package, "METADATA")
    part = text[text.index(start) : text.index(end) if end else None].strip()
    return f"From the package {package} {distribution(package).version}:\n\n{part}\n"


def wordfreq_notice() -> str:
    """Returns the terms of wordfreq's data, then those of its code."""
    data = description_part("wordfreq", "## License", "## Citing wordfreq")
    return f"{data}\n## LICENSE.txt\n\n{package_file('wordfreq', 'LICENSE.txt')}"
