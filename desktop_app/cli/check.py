"""`passe-darmes check FILE...`, which `import` also starts with."""

import sys
from argparse import Namespace

from desktop_app.campaign.notebook.transfer import read_pages
from desktop_app.cli.progress import ProgressBar
from desktop_app.core.base.errors import Refusal, placed
from desktop_app.core.base.text import phrase, tr
from desktop_app.exchange.arrivals import Holdings
from desktop_app.exchange.importing import Preview, read_files
from desktop_app.exchange.notebook import Tree, is_notebook, survey
from desktop_app.exchange.reading import find_encoding
from desktop_app.exchange.tables.choices import Options
from desktop_app.exchange.tables.guessing import find_game


def run(arguments: Namespace) -> None:
    tree, encoding = checked_tree(arguments)
    if tree:
        read_pages(tree, encoding)
    checked_preview(arguments)
    print(tr("No fault in %n file(s).", "", len(arguments.files)))


def checked_tree(arguments: Namespace) -> tuple[Tree | None, str]:
    """The pages and pictures among the files, once their notices are printed, and their encoding."""
    sources = [one for one in arguments.files if is_notebook(one)]
    tree = survey(sources) if sources else None
    for notice in tree.notices if tree else ():
        print(notice, file=sys.stderr)
    return tree, _encoding(arguments)


def _encoding(arguments: Namespace) -> str:
    with placed("--encoding"):
        return find_encoding(arguments.encoding) if arguments.encoding else ""


def checked_preview(arguments: Namespace, holdings: Holdings | None = None) -> Preview:
    """The preview, once its notices are printed. Raises its faults."""
    with placed("--system"):
        system = find_game(arguments.system).id if arguments.system else ""
    options = Options(
        encoding=_encoding(arguments),
        system=system,
        role=arguments.role or "",
        columns=dict(arguments.column),
        update=getattr(arguments, "update", False),
        strict=arguments.strict,
    )
    with ProgressBar(0) as bar:
        files = [one for one in arguments.files if not is_notebook(one)]
        preview = read_files(files, holdings, options, bar.show_share)
    for notice in preview.notices:
        print(*str(notice).splitlines(), file=sys.stderr)
    preview.check()
    if preview.namesakes and not options.update:
        doubles = phrase(
            "%n name(s) already in the campaign: --update would change them.", "", preview.namesakes
        )
        if options.strict:
            raise Refusal(doubles)
        print(doubles, file=sys.stderr)
    return preview
