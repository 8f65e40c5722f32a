"""Rewrites the built-in word lists. Run it through `rebuild`, which installs the sources."""

import argparse
import gc
import shutil
import sys
from pathlib import Path

import en.build
import ru.build
from common.files import CorrectionError
from common.notices import wordfreq_notice

LANGUAGES = (ru.build.build, en.build.build)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("node_modules", type=Path, help="where the npm packages are installed")
    parser.add_argument("output", type=Path, help="the folder of the word lists")
    args = parser.parse_args()

    # Millions of long-lived tuples and no cycles: collecting would only cost time.
    gc.disable()
    licenses = args.output / "licenses"
    licenses.mkdir(parents=True, exist_ok=True)
    (licenses / "wordfreq.txt").write_text(wordfreq_notice(), encoding="utf-8")
    shutil.copyfile(args.node_modules / "emojibase-data/LICENSE", licenses / "emojibase.txt")
    try:
        for build in LANGUAGES:
            build(args.node_modules, args.output)
    except CorrectionError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
