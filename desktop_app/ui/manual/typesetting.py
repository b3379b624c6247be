"""A page as the HTML and CSS that Qt's text engine knows, in the theme's colours."""

from collections.abc import Sequence
from html import escape

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from PySide6.QtGui import QFontDatabase

from desktop_app.look.fonts import SANS, SERIF
from desktop_app.ui.manual.pages import MARKDOWN, Page
from desktop_app.ui.theme import colours, px


class _Renderer(RendererHTML):
    """Each method replaces the HTML of the token that it is named after."""

    def heading_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return f'<p class="{tokens[idx].tag}"><a name="{tokens[idx].attrs["id"]}"></a>'

    def heading_close(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return "</p>"

    def paragraph_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        # Line spacing is a proportion, which would leave a wide gap under a picture.
        if any(part.type == "image" for part in tokens[idx + 1].children or ()):
            return '<p class="picture">'
        return self.renderToken(tokens, idx, options, env)

    def table_open(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return '<table width="100%" cellspacing="0">'

    def fence(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        # Only a cell can have padding.
        code = escape(tokens[idx].content.rstrip())
        return f'<table width="100%" cellspacing="0"><tr><td class="code"><pre>{code}</pre></td></tr></table>'


def page_html(page: Page) -> str:
    return _Renderer().render(page.tokens, MARKDOWN.options, {})


def style_sheet() -> str:
    ink = colours()
    fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
    return f"""
        p, li {{ font-family: '{SANS}'; font-size: {px(16)}px; line-height: 118%; }}
        p {{ margin: {px(9)}px 0; }}
        li {{ margin-bottom: {px(4)}px; }}
        ul, ol {{ margin: {px(4)}px 0; }}
        .h1, .h2, .h3, .h4 {{ font-family: '{SERIF}'; font-weight: bold; line-height: 100%; }}
        .h1 {{ font-size: {px(32)}px; }}
        .h2 {{ font-size: {px(22)}px; color: {ink.accent}; margin: {px(26)}px 0 0 0; }}
        .h3, .h4 {{ font-size: {px(17)}px; margin: {px(18)}px 0 0 0; }}
        .picture {{ line-height: 100%; margin: {px(12)}px 0; }}
        a {{ color: {ink.defence}; }}
        code, pre {{ font-family: 'Consolas', 'Menlo', '{fixed}'; font-size: {px(13)}px; }}
        code {{ background-color: {ink.well}; }}
        pre {{ white-space: pre-wrap; margin: 0; }}
        table {{ border-collapse: collapse; margin: {px(8)}px 0; }}
        th, td {{ font-size: {px(15)}px; padding: {px(5)}px {px(8)}px; border-bottom: 1px solid {ink.line}; }}
        th {{ text-align: left; color: {ink.dim}; background-color: {ink.well}; }}
        td.code {{ background-color: {ink.well}; padding: {px(10)}px; border-bottom: none; }}
    """
